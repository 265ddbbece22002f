"""How soon a document is named and understood: python -m benchmarks.papers_speed"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import psutil
from PIL import Image

from benchmarks.yardstick import data_folder, float_pass_seconds, median_seconds
from rig.pages.labels import printed
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.paper import KeyFacts
from seesay_engine.facts.picture import Overview
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.models.recent import forget_pixels
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.table import Purpose
from seesay_engine.scene.scene import Scene


def look_until(models: Models, path: Path, purpose: Purpose, wanted: type[Fact] | None) -> None:
    forget_pixels(models)
    for fact in look(Scene(models, load_picture(path)), purpose):
        if type(fact) is wanted:
            return


def scanned_pdf(path: Path, pages: int) -> None:
    sheets = [Image.new("RGB", (620, 440), "white") for _ in range(pages)]
    for number, sheet in enumerate(sheets):
        sheet.paste(
            printed([f"Delivery {number} came on time.", "Nothing was missing."]), (40, 150)
        )
    sheets[0].save(path, save_all=True, append_images=sheets[1:], resolution=150)


def reading_cost(path: Path) -> tuple[float, float]:
    """Seconds and the most megabytes, in a process of its own."""
    started, most = time.perf_counter(), 0
    command = [sys.executable, "-m", "seesay_app", "read", str(path)]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"{path.name} could not be read.")
    return time.perf_counter() - started, most / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--receipts", type=int, default=6)
    parser.add_argument("--pages", type=int, default=10, help="of the shorter PDF")
    options = parser.parse_args()
    models, unit = Models(), float_pass_seconds()
    passes, ratios = [], []
    for path in sorted((data_folder() / "real" / "receipts").glob("*.jpg"))[: options.receipts]:
        until = partial(partial, look_until, models, path)
        passes.append(median_seconds(until("describe", Overview), 3) / unit)
        reading = median_seconds(until("read", None), 1)
        ratios.append(median_seconds(until("describe", KeyFacts), 1) / reading)
    print(f"What it is: {statistics.median(passes):.2f} float passes")
    print(f"The key facts: {statistics.median(ratios):.2f} times a plain reading")
    with tempfile.TemporaryDirectory() as folder:
        for pages in (options.pages, 10 * options.pages):
            scanned_pdf(path := Path(folder, f"{pages}.pdf"), pages)
            seconds, megabytes = reading_cost(path)
            print(f"A scanned PDF of {pages} pages: {seconds:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
