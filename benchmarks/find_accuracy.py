"""Finding COCO pictures by a person's caption: how often, and how fast, in processor time."""

import argparse
import json
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks.yardstick import SAMPLE, data_folder
from seesay_engine.jobs.look import look
from seesay_engine.jobs.search.index import open_index
from seesay_engine.jobs.search.indexing import update_index
from seesay_engine.jobs.search.search import CLOSE, scores_of, search
from seesay_engine.models.encoder.encode import encode_picture
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene

_LIBRARY = 50_000


def seconds(work: Callable[[], object]) -> float:
    work()
    started = time.process_time()
    for _ in range(3):
        work()
    return (time.process_time() - started) / 3


def accuracy(models: Models, split: str) -> None:
    coco = data_folder().resolve() / "coco"
    rows = list(map(json.loads, (coco / f"{split}.jsonl").read_bytes().splitlines()))
    times = [time.process_time() for _ in update_index(models, coco / split)]
    with open_index(coco / split) as index:
        entries = index.entries()
    plain = np.diff(times)[[not text for text in entries.texts]].mean()
    some = [coco / row["picture"] for row in rows[:10]]
    alone = seconds(lambda: [encode_picture(models, load_picture(path)) for path in some]) / 10
    print(f"Indexing pictures with no text: {alone / plain:.0%} of the encoder's rate")
    ranks, right, others = [], [], []
    for row in rows:
        scores = scores_of(models, entries, row["captions"][0])
        own = scores[entries.paths.index(os.fsencode(coco / row["picture"]))]
        ranks.append((scores > own).sum())
        right.append(own >= CLOSE)
        others.append((scores >= CLOSE).mean())
    print(f"First: {np.mean(np.less(ranks, 1)):.1%}. In five: {np.mean(np.less(ranks, 5)):.1%}")
    print(f"Close: {np.mean(right):.1%} of the right pictures, and {np.mean(others):.1%} of all")


def speed(models: Models, folder: Path) -> None:
    """The library is links to one photograph, entered in the index without encoding each."""
    vector = encode_picture(models, load_picture(SAMPLE)).vector
    status = (first := Path(shutil.copy(SAMPLE, folder.parent))).stat()
    with open_index(folder) as index:
        for number in range(_LIBRARY):
            (path := folder / str(number // 500) / f"{number}.jpg").parent.mkdir(exist_ok=True)
            path.hardlink_to(first)
            text = "" if number % 5 else "Harbour Bakery\nOpen from nine to five"
            index.add(
                os.fsencode(path),
                f"{status.st_size} {status.st_mtime_ns}",
                text,
                vector,
                upright=True,
            )
    plain = seconds(lambda: list(look(Scene(models, load_picture(SAMPLE)), "describe")))
    for name, work in (
        ("Checking for changes", lambda: list(update_index(models, folder))),
        ("Searching", lambda: list(search(models, folder, "a cup of coffee"))),
    ):
        print(f"{name} among {_LIBRARY}: {seconds(work) / plain:.1f} plain descriptions")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("dev", "test", "speed"))
    part, models = parser.parse_args().part, Models()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SEESAY_HOME"] = scratch  # for the index; the models are found already
        if part == "speed":
            (folder := Path(scratch, "library").resolve()).mkdir()
            speed(models, folder)
        else:
            accuracy(models, part)


if __name__ == "__main__":
    main()
