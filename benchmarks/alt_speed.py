"""Times `seesay alt check` on small and large sites, and again with nothing changed."""

import argparse
import html
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from benchmarks.yardstick import data_folder, float_pass_seconds
from seesay_engine.alt_text.audit import audit
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.encoder.picture_tower import PictureTower
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store

PARAGRAPH = (
    '<p>The harbour is <em>busy</em> in summer, as <a href="/more">this page</a> tells.</p>\n'
)


def build_site(folder: Path, pages: int, pictures: int, paragraphs: int = 30) -> None:
    """Each page has three of the photographs, one of them with no alt text."""
    coco = data_folder() / "coco"
    rows = [json.loads(line) for line in (coco / "dev.jsonl").read_text("utf-8").splitlines()]
    folder.mkdir()
    for number, row in enumerate(rows[:pictures]):
        shutil.copyfile(coco / row["picture"], folder / f"{number}.jpg")
    for page in range(pages):
        bare, *named = ((page + step) % pictures for step in range(3))
        tags = [
            f'<img src="{one}.jpg" alt="{html.escape(rows[one]["captions"][0])}">' for one in named
        ]
        body = f'<h1>Page {page}</h1>{PARAGRAPH * paragraphs}<img src="{bare}.jpg">{"".join(tags)}'
        (folder / f"{page}.html").write_text(f'<html lang="en"><body>{body}</body></html>', "utf-8")


def new_home(folder: Path) -> dict[str, str]:
    """An environment with the encoder and an empty cache."""
    (folder / "models").mkdir(parents=True)
    (folder / "models" / ENCODER.name).symlink_to(Store().folder(ENCODER))
    return {"SEESAY_HOME": str(folder)}


def check_seconds(site: Path, home: dict[str, str], findings: int) -> float:
    command = [sys.executable, "-m", "seesay_app", "alt", "check", "--json", str(site)]
    started = time.perf_counter()
    done = subprocess.run(command, env=os.environ | home, capture_output=True, text=True)
    if done.stdout.count("missing-alt") != findings or "not fully checked" in done.stderr:
        raise SystemExit(f"The check went wrong:\n{done.stderr}")
    return time.perf_counter() - started


def encoder_passes(site: Path, home: dict[str, str]) -> int:
    with (
        patch.dict(os.environ, home),
        patch.object(
            PictureTower, "encode", autospec=True, side_effect=PictureTower.encode
        ) as encode,
    ):
        audit(Models(), [site])
    return encode.call_count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=100, help="in the smaller site")
    parser.add_argument("--pictures", type=int, default=40)
    options = parser.parse_args()
    unit, times = float_pass_seconds(), []
    with tempfile.TemporaryDirectory() as scratch:
        for pages in (options.pages, 10 * options.pages):
            build_site(site := Path(scratch, f"site-{pages}"), pages, options.pictures)
            home = new_home(Path(scratch, f"home-{pages}"))
            first, second = (check_seconds(site, home, pages) for _ in range(2))
            times.append((first, second))
            print(
                f"{pages} pages sharing {options.pictures} pictures: {first:.1f} s, "
                f"{first / unit:.0f} float passes; again {second:.2f} s, ratio {second / first:.3f}"
            )
        first, second = (large / small for small, large in zip(*times, strict=True))
        print(f"Ten times the pages: {first:.1f} times as long; on a second run {second:.1f} times")
        build_site(site := Path(scratch, "shared"), options.pages, 3)
        passes = encoder_passes(site, new_home(Path(scratch, "home")))
        print(f"Encoder passes for 3 pictures, each on {options.pages} pages: {passes}")


if __name__ == "__main__":
    main()
