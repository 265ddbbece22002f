"""The time to read a full screen, beside Tesseract: python -m benchmarks.reading_speed"""

import argparse
import statistics
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.yardstick import SAMPLE, float_pass_seconds, median_seconds
from rig.pages.articles import articles
from seesay_engine.jobs.pages import read_file
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.text.main_words import main_words, read_signs
from seesay_engine.scene.scene import Scene


def first_and_all(models: Models, path: Path) -> tuple[float, float]:
    started = time.perf_counter()
    facts = read_file(models, path)
    times = [time.perf_counter() - started for fact in facts if fact.plain_text()]
    return times[0], time.perf_counter() - started


def glance_at(models: Models, picture: Picture, *, photo: bool) -> None:
    scene = Scene(models, picture)
    read_signs(scene) if photo else main_words(scene.page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screens", type=int, default=4)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    models = Models()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "screen.png")
        for sample in articles("test", "en", options.screens, 1900):
            sample.image.save(path)
            command = ["tesseract", str(path), "-"]
            rival = median_seconds(
                partial(subprocess.run, command, capture_output=True, check=True), options.repeats
            )
            runs = [first_and_all(models, path) for _ in range(options.repeats + 1)][1:]
            first, whole = map(statistics.median, zip(*runs, strict=True))
            print(
                f"{sample.name}, {len(sample.text)} characters: {whole:.2f} s, "
                f"{whole / rival:.2f} times Tesseract; first text after {first / whole:.0%} of it"
            )
        screen, photo = load_picture(path), load_picture(SAMPLE)
    unit = float_pass_seconds()
    for name, picture in (("a screen", screen), ("a photograph without text", photo)):
        look = partial(glance_at, models, picture, photo=picture is photo)
        seconds = median_seconds(look, options.repeats)
        print(f"A glance at {name}: {seconds * 1000:.0f} ms, {seconds / unit:.2f} float passes")


if __name__ == "__main__":
    main()
