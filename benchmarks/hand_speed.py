"""What looking for things in the hand costs photographs that have none.

python -m benchmarks.hand_speed

Each photograph is described by turns with all of the recognisers, and without those.
"""

import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.yardstick import full_size_photos
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.caption.caption import caption
from seesay_engine.recognisers.hand.codes import other_codes
from seesay_engine.recognisers.hand.groceries import caption_or_grocery
from seesay_engine.recognisers.hand.held import held
from seesay_engine.recognisers.hand.packages import package
from seesay_engine.recognisers.overview import overview
from seesay_engine.recognisers.table import TABLE
from seesay_engine.scene.displays import Panel
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

_PLAIN = {held: overview, caption_or_grocery: caption}
_WITHOUT = [
    replace(row, recognise=_PLAIN.get(row.recognise, row.recognise))
    for row in TABLE
    if row.recognise not in (package, other_codes)
]


def _seconds(models: Models, path: Path, *, hand: bool) -> tuple[float, float]:
    """To the first sentence, and to the end."""
    with ExitStack() as changes:
        if not hand:
            changes.enter_context(patch("seesay_engine.jobs.look.TABLE", _WITHOUT))
            changes.enter_context(patch.object(Scene, "panel", Panel()))
        started = time.perf_counter()
        facts = look(Scene(models, load_picture(path)), "describe")
        spoken = [time.perf_counter() for fact in facts if not fact.on_request and tell(fact)]
        return spoken[0] - started, time.perf_counter() - started


def main() -> None:
    models, photos = Models(), list(full_size_photos())
    for path in photos:
        _seconds(models, path, hand=True)
    times = [[_seconds(models, path, hand=hand) for hand in (False, True)] for path in photos * 2]
    without, now = np.mean(times, 0) * 1000
    for name, before, after in zip(("first sentence", "whole answer"), without, now, strict=True):
        print(f"{name}: {after:.0f} ms, against {before:.0f} ms without ({after / before:.3f})")


if __name__ == "__main__":
    main()
