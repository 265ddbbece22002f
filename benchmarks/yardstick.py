"""One float pass: a picture through the float encoder, the unit that other times are given in."""

import json
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from seesay_engine.home import cache_folder
from seesay_engine.models.encoder.package import ENCODER, WEIGHTS
from seesay_engine.models.encoder.picture_tower import PictureTower
from seesay_engine.models.encoder.siglip import build_picture_tower
from seesay_engine.models.store.download import download
from seesay_engine.pictures.files import load_picture

SAMPLE = Path(__file__).parent.parent / "tests" / "samples" / "coffee.jpg"


def data_folder() -> Path:
    if "SEESAY_TEST_DATA" not in os.environ:
        raise SystemExit("Set SEESAY_TEST_DATA to the folder of public data.")
    return Path(os.environ["SEESAY_TEST_DATA"])


def full_size_photos() -> dict[Path, list[str]]:
    """Untouched COCO photographs, each with its captions."""
    folder = data_folder() / "coco"
    rows = map(json.loads, (folder / "full-size.jsonl").read_bytes().splitlines())
    return {folder / row["picture"]: row["captions"] for row in rows}


def median_seconds(work: Callable[[], object], repeats: int) -> float:
    """The median time of `work`, after one run to warm it."""
    work()
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def float_encoder() -> Path:
    """The float graph, built on first use from a download that is then deleted."""
    graph = cache_folder() / "float-encoder.onnx"
    if not graph.exists():
        graph.parent.mkdir(parents=True, exist_ok=True)
        weights = next(file for file in ENCODER.files if file.name == WEIGHTS)
        download(weights, graph.parent, lambda _done, _total: None)
        build_picture_tower(graph.parent / WEIGHTS, graph, quantised=False)
        (graph.parent / WEIGHTS).unlink()
    return graph


def float_pass_seconds() -> float:
    tower = PictureTower(float_encoder())
    return median_seconds(lambda: tower.encode(load_picture(SAMPLE).preview), 9)
