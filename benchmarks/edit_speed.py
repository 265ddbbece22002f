"""The time of one warm edit, with opening and encoding the picture, in float passes."""

from itertools import cycle

import seesay
from benchmarks.yardstick import data_folder, float_pass_seconds, median_seconds
from training.coco import read_split


def main() -> None:
    rows = read_split(data_folder() / "coco", "full-size")
    yardstick = float_pass_seconds()
    for name, ending, options in (
        ("A right caption", "", {}),
        ("With a wrong noun", " with a zebra", {}),
        ("With --ocr", " on the bcach", {"ocr": True}),
        ("With --rewrite", "", {"rewrite": True}),
    ):
        jobs = cycle([(row.picture, row.captions[0].rstrip(". ") + ending) for row in rows])
        seconds = median_seconds(
            lambda jobs=jobs, options=options: seesay.edit(*next(jobs), **options), 20
        )
        print(f"{name}: {seconds * 1000:.0f} ms, {seconds / yardstick:.2f} float passes")


if __name__ == "__main__":
    main()
