"""What translating adds to a description, and how soon a command is understood."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.yardstick import float_pass_seconds
from rig.built_packs import install_pack
from rig.clips import as_audio, in_a_room, recogniser_store, spoken
from seesay_engine.facts.picture import Caption
from seesay_engine.jobs.listening.phrases import all_phrases
from seesay_engine.jobs.listening.understand import understand
from seesay_engine.models.listening.spectrum import RATE
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.telling.narration import Narrator

# All different, so that the cache of repeats never helps.
_CAPTIONS = [
    f"{who} {doing}"
    for doing in ("sitting on a bench in a park", "standing next to a red car", "in a kitchen")
    for who in ("a man", "two young women", "a dog", "a group of people")
]


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def translating(count: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        install_pack(Path(home))
        narrator = Narrator(Models(Store(Path(home, "models"))), "de")
        cold = _seconds(partial(narrator.fact, Caption("a cat on a bed", 0.5, "probable")))
        facts = [Caption(text, 0.5, "probable") for text in _CAPTIONS[:count]]
        times = [_seconds(partial(narrator.fact, fact)) for fact in facts]
    unit, median = float_pass_seconds(), statistics.median(times)
    print(f"Translating a description, warm: median {median * 1000:.0f} ms")
    print(f"  in float passes: median {median / unit:.2f}, worst {max(times) / unit:.2f} (goal: 1)")
    print(f"  the first, with loading: {cold / unit:.2f} float passes")


def listening(count: int) -> None:
    models = Models(recogniser_store())
    understand(models, as_audio(in_a_room(spoken("hello"))))
    times, ratios = [], []
    for phrases in list(all_phrases().values())[:count]:
        speech = spoken(phrases[0])
        sounding = np.flatnonzero(np.abs(speech) > 0.01)
        times.append(_seconds(partial(understand, models, as_audio(in_a_room(speech)))))
        ratios.append(times[-1] / (np.ptp(sounding) / RATE))
    print(f"Understanding a command, warm: median {statistics.median(times) * 1000:.0f} ms")
    median = statistics.median(ratios)
    print(f"  over the time to say it: median {median:.2f}, worst {max(ratios):.2f} (goal: 1)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=12, help="descriptions and commands to time")
    size = parser.parse_args().size
    translating(size)
    listening(size)


if __name__ == "__main__":
    main()
