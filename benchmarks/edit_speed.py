"""The time of one warm edit, with opening and encoding the picture, in float passes."""

from itertools import cycle

import seesay
from benchmarks.yardstick import float_pass_seconds, full_size_photos, median_seconds


def main() -> None:
    photos = full_size_photos()
    yardstick = float_pass_seconds()
    for name, ending, options in (
        ("A right caption", "", {}),
        ("With a wrong noun", " with a zebra", {}),
        ("With --ocr", " on the bcach", {"ocr": True}),
        ("With --rewrite", "", {"rewrite": True}),
    ):
        jobs = cycle([(path, texts[0].rstrip(". ") + ending) for path, texts in photos.items()])
        seconds = median_seconds(
            lambda jobs=jobs, options=options: seesay.edit(*next(jobs), **options), 20
        )
        print(f"{name}: {seconds * 1000:.0f} ms, {seconds / yardstick:.2f} float passes")


if __name__ == "__main__":
    main()
