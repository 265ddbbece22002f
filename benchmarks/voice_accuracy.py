"""How many spoken commands are recognised, and how often other sound is taken for one."""

import argparse
from collections.abc import Iterable

from benchmarks.voice_clips import Clip, commands, foreign_talk, negatives
from rig.clips import as_audio, recogniser_store
from seesay_engine.jobs.listening.understand import understand
from seesay_engine.models.listening.package import PACKAGES
from seesay_engine.models.loaded import Models


def report(title: str, models: Models, language: str, clips: Iterable[Clip]) -> None:
    right = wrong = count = 0
    for clip in clips:
        heard = understand(models, as_audio(clip.samples), language=language)
        count += 1
        right += heard == clip.command
        wrong += heard not in (None, clip.command)
        if heard != clip.command:
            print(f'  "{clip.said}" ({clip.voice}) gave {heard}')
    print(f"{title}: {right} of {count} right, {wrong} wrong actions", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tune", action="store_true", help="use the tuning voices and talk")
    parser.add_argument("--size", type=int, default=100, help="English clips of each sort")
    options = parser.parse_args()
    split = "tune" if options.tune else "test"
    models = Models(recogniser_store(PACKAGES))
    report("English commands", models, "en", commands(split, "en", options.size))
    report("Silence, noise and talk", models, "en", negatives(split, options.size))
    for language in ("es", "fr", "de", "tr"):
        clips = commands(split, language, options.size // 2)
        report(f"Commands in {language}", models, language, clips)
    for language in ("fr", "de"):
        report(f"Other talk in {language}", models, language, foreign_talk(split, language))


if __name__ == "__main__":
    main()
