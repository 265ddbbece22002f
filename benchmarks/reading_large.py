"""Time and peak memory of `seesay read` on long input: python -m benchmarks.reading_large"""

import argparse
import os
import subprocess
import sys
import tempfile
import textwrap
import time
from multiprocessing import get_context
from pathlib import Path

from PIL import Image

from rig.pages.articles import SENTENCES
from rig.pages.labels import printed

_TALL = 40_000


def _make(folder: Path, pages: int) -> None:
    sentences = SENTENCES["test"]["en"]

    def page(number: int) -> Image.Image:
        sheet = Image.new("L", (1240, 1754), "white")
        sheet.paste(
            printed([f"Sheet {number}", sentences[number % len(sentences)]], size=22), (80, 200)
        )
        return sheet

    for count in (pages // 10, pages):
        first, *rest = map(page, range(count))
        first.save(folder / f"{count} pages.pdf", save_all=True, append_images=rest, resolution=150)
    lines = textwrap.wrap(" ".join(sentences * 3).replace(".", "").lower(), 30)[:20]
    block, tall = printed(lines, size=24), Image.new("RGB", (1920, _TALL), "white")
    for top in range(0, _TALL - block.height, block.height - 36):
        tall.paste(block.crop((0, 18, block.width, block.height - 18)), (300, top))
    tall.save(folder / "40,000 pixels with no full stop.png", compress_level=1)


def _read(path: Path, *, whole: bool) -> None:
    started = time.perf_counter()
    command = [sys.executable, "-m", "seesay_app", "read", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        lines = [process.stdout.readline()]
        first = time.perf_counter() - started
        lines += process.stdout if whole else []
        if not whole:
            process.kill()
        _, _, usage = os.wait4(process.pid, 0)
    print(
        f"{path.name}: first text after {first:.1f} s, {len(lines)} lines in "
        f"{time.perf_counter() - started:.1f} s ({usage.ru_utime + usage.ru_stime:.1f} s of "
        f"processor), peak {usage.ru_maxrss * 1024 / 1e6:.0f} MB",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=100)
    with tempfile.TemporaryDirectory() as name:
        # Made in another process, because a child's peak starts from its parent's.
        maker = get_context("spawn").Process(
            target=_make, args=(Path(name), parser.parse_args().pages)
        )
        maker.start()
        maker.join()
        for path in sorted(Path(name).iterdir()):
            _read(path, whole=path.suffix == ".pdf")


if __name__ == "__main__":
    main()
