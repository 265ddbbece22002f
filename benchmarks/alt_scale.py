"""The time and the peak memory of `seesay alt check` on 1,000 pages, and on ten times as many."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.alt_speed import build_site, new_home


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=1000, help="in the smaller site")
    smaller, measured = parser.parse_args().pages, []
    with tempfile.TemporaryDirectory() as scratch:
        for pages in (smaller, 10 * smaller):
            build_site(site := Path(scratch, f"site-{pages}"), pages, pictures=5, paragraphs=5)
            home = os.environ | new_home(Path(scratch, f"home-{pages}"))
            command = [sys.executable, "-m", "seesay_app", "alt", "check", "--json", str(site)]
            started = time.perf_counter()
            child = subprocess.Popen(command, env=home, stdout=subprocess.PIPE, text=True)
            if sum("missing-alt" in line for line in child.stdout) != pages:
                raise SystemExit("The check went wrong.")
            used = os.wait4(child.pid, 0)[2]
            figures = (time.perf_counter() - started, used.ru_utime + used.ru_stime)
            measured.append((*figures, used.ru_maxrss / 1024))
            print("{} pages: {:.1f} s, {:.1f} s of CPU, {:.0f} MB".format(pages, *measured[-1]))
    ratios = (large / small for small, large in zip(*measured, strict=True))
    print(
        "Ten times the pages: {:.1f} times the time, {:.1f} the CPU, {:.2f} the memory".format(
            *ratios
        )
    )


if __name__ == "__main__":
    main()
