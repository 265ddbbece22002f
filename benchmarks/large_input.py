"""Time and peak memory of `seesay describe` on very large pictures and very many files (Linux)."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from multiprocessing import get_context
from pathlib import Path

from PIL import Image

from benchmarks.yardstick import data_folder

_CAP = 2 * 2**30
_SAMPLE = Path(__file__).parent.parent / "tests" / "samples" / "cat.jpg"


def _describe(label: str, *paths: Path) -> bytes:
    """Run under a cap on memory and processor time."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (_CAP, _CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (60 + len(paths),) * 2)

    started = time.perf_counter()
    command = [sys.executable, "-m", "seesay_app", "describe", "--json", *paths]
    with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=cap) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    print(
        f"{label}: {time.perf_counter() - started:.1f} s, "
        f"peak {usage.ru_maxrss * 1024 / 1e6:.0f} MB, "
        f"exit status {os.waitstatus_to_exitcode(status)}",
        flush=True,
    )
    return output


def _make(folder: Path) -> None:
    large = Image.open(_SAMPLE).resize((12_240, 8_170), Image.Resampling.BILINEAR)
    large.save(folder / "100-megapixels.jpg")
    large.save(folder / "100-megapixels.png", compress_level=1)
    Image.new("1", (20_000, 20_000)).save(folder / "400-megapixels.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # Made in another process, because a child's peak starts from its parent's.
        maker = get_context("spawn").Process(target=_make, args=(Path(scratch),))
        maker.start()
        maker.join()
        for path in sorted(Path(scratch).iterdir()):
            print(_describe(path.name, path).decode())
    pictures = sorted((data_folder() / "coco" / "test").iterdir())
    _describe("100 files", *pictures[::10])
    _describe("The same 100, ten times", *pictures[::10] * 10)
    output = _describe("1,000 files", *pictures)
    if sys.argv[1:]:
        Path(sys.argv[1]).write_bytes(output)


if __name__ == "__main__":
    main()
