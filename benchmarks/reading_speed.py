"""Reading beside RapidOCR and Tesseract, in time and words: python -m benchmarks.reading_speed

RapidOCR runs as it ships. Tesseract runs at its quickest: one single-threaded process for each
core, each given its share of the pictures at once. Seesay reads one picture at a time.
"""

import argparse
import json
import logging
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import ImageDraw, ImageFont

from benchmarks.reading_real import truth, word_f1
from benchmarks.yardstick import data_folder
from seesay_engine.cores import default_threads
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.jobs.pages import read_file
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene

Reader = Callable[[Sequence[Path]], list[str]]


def seesay() -> Reader:
    models = Models()
    return lambda paths: [text_of(read_file(models, path)) for path in paths]


def rapidocr() -> Reader:
    from rapidocr import RapidOCR

    logging.disable(logging.WARNING)
    engine = RapidOCR()
    return lambda paths: [" ".join(engine(str(path)).txts or ()) for path in paths]


def tesseract() -> Reader:
    def batch(paths: Sequence[Path]) -> list[str]:
        with tempfile.TemporaryDirectory() as folder:
            (listed := Path(folder, "list.txt")).write_text("\n".join(map(str, paths)))
            alone = os.environ | {"OMP_THREAD_LIMIT": "1"}
            command = ["tesseract", str(listed), "-"]
            done = subprocess.run(command, capture_output=True, check=True, env=alone)
        return done.stdout.decode().split("\f")[: len(paths)]

    def read(paths: Sequence[Path]) -> list[str]:
        cores, texts = min(default_threads(), len(paths)), [""] * len(paths)
        with ThreadPoolExecutor(cores) as pool:
            for core, own in enumerate(pool.map(batch, (paths[at::cores] for at in range(cores)))):
                texts[core::cores] = own
        return texts

    return read


def rows_of(name: str) -> list[tuple[Path, dict]]:
    folder = data_folder() / name
    rows = map(json.loads, (folder / "labels.jsonl").read_bytes().splitlines())
    return [(folder / row["file"], row) for row in rows]


def share_of_a_second_reading(models: Models, path: Path) -> float:
    """The time to read a screen again, with a few words added, over that of the first reading."""
    first = load_picture(path).image
    changed = first.copy()
    ImageDraw.Draw(changed).rectangle((20, 200, 200, 230), "white")
    ImageDraw.Draw(changed).text((24, 204), "2 new messages", "black", ImageFont.load_default(18))
    times = []
    for image in (first, changed):
        started = time.perf_counter()
        list(look(Scene(models, Picture.from_image(image, "screen")), "read"))
        times.append(time.perf_counter() - started)
    return times[1] / times[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=12, help="pictures of each set")
    count = parser.parse_args().count
    screens = [(path, row) for path, row in rows_of("daily") if row["side"] == "screen"]
    sets = {name: rows_of(f"real/{name}")[1::2][:count] for name in ("receipts", "forms")}
    sets["screens"] = screens[:: len(screens) // count][:count]
    totals = {}
    for make in (seesay, rapidocr, tesseract):
        read, name = make(), make.__name__
        read([sets["screens"][0][0]])
        totals[name] = 0.0
        for kind, rows in sets.items():
            started = time.perf_counter()
            texts = read([path for path, _ in rows])
            totals[name] += (seconds := time.perf_counter() - started)
            truths = [truth(row) for _, row in rows] if kind != "screens" else []
            score = f", word F1 {word_f1(texts, truths):.1%}" if truths else ""
            print(f"{name}, {kind}: {seconds / len(rows):.2f} s each{score}", flush=True)
        print(f"Seesay has {totals[name] / totals['seesay']:.2f} times the speed of {name}")
    models = Models()
    desktops = [path for path, row in screens if row["kind"] in ("desktop", "technical")]
    shares = [share_of_a_second_reading(models, path) for path in desktops][1:]
    print(f"A screen read again after a small change: {statistics.median(shares):.0%} of the time")


if __name__ == "__main__":
    main()
