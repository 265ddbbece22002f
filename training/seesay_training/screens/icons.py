"""Gathers icons from Iconify's sets and from desktop themes into one sheet, with their names."""

import io
import json
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import resvg_py
from PIL import Image

from seesay_training.screens.sheet import ACROSS, SIDE

_OTHERS = 330  # of each set
_STYLE = re.compile(
    r"^(baseline|outline|round|sharp)-|(-(16|20|24))?"
    r"(-(fill|filled|line|outline|regular|solid|bold|light|thin|sharp|symbolic))?$"
)
_RULES = Path(__file__).with_name("icon_names.txt").read_text(encoding="utf-8").splitlines()
NAMES = dict(rule.split(" = ") for rule in _RULES)
# An icon such as "home-plus" is neither a plain example of a name nor a safe example of none.
_KIN = re.compile(rf"({'|'.join(NAMES.values())})(-.*|\d)")


def _name(file: str) -> str | None:
    plain = _STYLE.sub("", file)
    name = next((name for name, rule in NAMES.items() if re.fullmatch(rule, plain)), "")
    return None if not name and _KIN.fullmatch(plain) else name


def _of_iconify(path: Path) -> Iterator[tuple[str, str]]:
    found = json.loads(path.read_bytes())
    for file, icon in found["icons"].items():
        if not re.search("duotone|twotone|color", file):
            size = (icon.get(side, found.get(side, 16)) for side in ("width", "height"))
            start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">'.format(*size)
            yield file, f"{start}{icon['body']}</svg>"


def _drawn(source: str | Path) -> Image.Image:
    if isinstance(source, Path) and source.suffix == ".png":
        image = Image.open(source).convert("RGBA")
    else:
        svg = source if isinstance(source, str) else source.read_text(encoding="utf-8")
        png = resvg_py.svg_to_bytes(svg_string=svg, height=SIDE, skip_system_fonts=True)
        alpha = Image.open(io.BytesIO(bytes(png))).convert("RGBA").getchannel("A")
        image = Image.new("RGBA", alpha.size)
        image.putalpha(alpha.point(lambda value: value // 17 * 17))
    scale = SIDE / max(image.size)
    image = image.resize((max(1, round(image.width * scale)), max(1, round(image.height * scale))))
    square = Image.new("RGBA", (SIDE, SIDE))
    square.paste(image, ((SIDE - image.width) // 2, (SIDE - image.height) // 2))
    return square


def gather(sets: list[Path], out: Path) -> None:
    """Each of `sets` is an Iconify icons.json, or a folder of a desktop theme's icons."""
    chance = random.Random(0)
    names, images = [], []
    for path in sets:
        every: list[tuple[str, str | Path]] = [*_of_iconify(path)] if path.is_file() else []
        every += [(file.stem, file) for file in sorted(path.rglob("*.[ps][nv]g"))]
        named = [(_name(file), source) for file, source in every]
        others = [
            (n, s) for n, s in named if n == "" and not (isinstance(s, Path) and s.is_symlink())
        ]
        chosen = chance.sample(others, min(_OTHERS, len(others)))
        for name, source in [*chosen, *(each for each in named if each[0])]:
            names.append(name)
            images.append(_drawn(source))
    sheet = Image.new("RGBA", (ACROSS * SIDE, (len(images) // ACROSS + 1) * SIDE))
    for index, image in enumerate(images):
        sheet.paste(image, (index % ACROSS * SIDE, index // ACROSS * SIDE))
    sheet.save(out.with_suffix(".webp"), lossless=True, method=2)
    out.with_suffix(".json").write_text(json.dumps(names), encoding="utf-8")


if __name__ == "__main__":
    _work, *_sets = map(Path, sys.argv[1:])
    gather(_sets, _work / "icons")
