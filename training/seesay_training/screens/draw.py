"""Draws labelled panels with one toolkit and style, into one archive.

python -m seesay_training.screens.draw WORK TOOLKIT STYLE COUNT COCO/train.jsonl
"""

import importlib
import io
import json
import os
import random
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from seesay_training.screens.plans import Mark, Node, Planner
from seesay_training.screens.sheet import read_icons
from seesay_training.screens.web_theme import FONTS


def _gtk(
    plans: Sequence[Node], chance: random.Random, style: str, out: Path
) -> Iterator[tuple[Image.Image, list[Mark]]]:
    command = ["xvfb-run", "-a", "/usr/bin/python3", "-I", str(Path(__file__).with_name("gtk.py"))]
    environment = os.environ | {"GTK_THEME": style, "NO_AT_BRIDGE": "1"}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True
    ) as child:
        assert child.stdin and child.stdout
        for plan in plans:
            font = f"{chance.choice(FONTS)} {chance.randint(9, 11)}"
            more = {"font": font, "out": str(out), "behind": chance.random() < 0.15}
            print(json.dumps(plan | more), file=child.stdin, flush=True)
            marks = json.loads(child.stdout.readline())
            yield Image.open(out).convert("RGB"), marks


def draw_panels(work: Path, toolkit: str, style: str, count: int, sentences: Sequence[str]) -> None:
    name = re.sub(r"\W+", "-", f"{toolkit} {style} {count}")
    chance = random.Random(name)
    for folder in ("inked", "panels"):
        (work / folder).mkdir(exist_ok=True)
    planner = Planner(chance, sentences, read_icons(work / "icons"), work / "inked")
    either = toolkit in ("web", "qt") or style in ("Material", "Universal")
    plans = []
    for _ in range(count):
        planner.dark = chance.random() < 0.35 if either else "dark" in style.lower()
        plans.append(planner.plan())
    if toolkit == "gtk":
        drawn = _gtk(plans, chance, style, work / "inked" / f"{name}.bmp")
    else:
        drawn = importlib.import_module(f"{__package__}.{toolkit}").draw(plans, chance, style)
    with zipfile.ZipFile(work / "panels" / f"{name}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        labels = []
        for index, (plan, (image, marks)) in enumerate(zip(plans, drawn, strict=True)):
            packed = io.BytesIO()
            image.save(packed, "webp", lossless=True, method=1, quality=30)
            archive.writestr(f"{index}.webp", packed.getvalue())
            labels.append([plan["purpose"], [[role, *map(round, rest)] for role, *rest in marks]])
        archive.writestr("labels.json", json.dumps(labels))


if __name__ == "__main__":
    _work, _toolkit, _style, _count, _captions = sys.argv[1:]
    _lines = Path(_captions).read_bytes().splitlines()[:4000]
    _sentences = [
        " ".join(re.findall(r"\w[\w,']*", json.loads(line)["captions"][0])) for line in _lines
    ]
    with zipfile.ZipFile(Path(_work) / "photos.zip", "w") as _photos:
        for _picture in (json.loads(line)["picture"] for line in _lines[:100]):
            _photos.write(Path(_captions).parent / _picture, _picture)
    draw_panels(Path(_work), _toolkit, _style, int(_count), _sentences)
