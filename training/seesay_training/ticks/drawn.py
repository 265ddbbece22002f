"""Draws tick boxes, radio buttons, and the letters and icons that look like them."""

import io
import math
import random
import re
import string
import subprocess
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from seesay_engine.errors import SeesayError
from seesay_engine.pictures.picture import Box

_SIZE = 48  # of a mark as it is drawn, before the picture is shrunk
_CANVAS = (288, 144)
_MARK = Box(96, 48, 96 + _SIZE, 48 + _SIZE)
_TEXT = ("DejaVu", "Liberation", "Nimbus", "URW", "C059", "P052", "Noto Sans:", "Noto Serif:")
_ICONS = ("Material Icons", "FontAwesome")
# Icons that are, or cannot be told from, a box or a ring.
_LIKE_MARKS = {
    *(0xF046, 0xF096, 0xF0C8, 0xF10C, 0xF14A, 0xF192, 0xF1DB, 0xF22D, 0xF2D3, 0xF2D4),
    *(0xE834, 0xE835, 0xE836, 0xE837, 0xE3C1, 0xE3C2, 0xE3C5, 0xE3C6, 0xE40C, 0xE39E, 0xE57B),
}
_LETTERS = string.ascii_letters + string.digits + "OOOQQDDCGUo0000@©®&%#[]()ØÖБПДΩΘ"


@cache
def _font_files(families: tuple[str, ...]) -> list[str]:
    listed = subprocess.run(["fc-list"], capture_output=True, text=True, check=True).stdout
    lines = (line.split(": ", 1) for line in listed.splitlines())
    files = [f for f, name in lines if name.startswith(families) and f.endswith((".ttf", ".otf"))]
    if not files:
        raise SeesayError(f"Install one of these fonts: {', '.join(families)}.")
    return sorted(files)


@cache
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _icons(file: str) -> list[str]:
    font = _font(file, 16)
    missing = bytes(font.getmask("\uf8ff"))
    private = (chr(code) for code in range(0xE000, 0xF300) if code not in _LIKE_MARKS)
    return [icon for icon in private if bytes(font.getmask(icon)) != missing]


def sample(kind: int, chance: random.Random) -> tuple[np.typing.NDArray[np.uint8], Box]:
    """A picture of one of the network's classes, and where its mark would be."""
    paper = chance.choice([255, 255, chance.randint(200, 255), chance.randint(0, 70)])
    ink = abs(
        paper - chance.choice([paper if paper > 127 else 255 - paper, chance.randint(55, 185)])
    )
    ink = ink if paper > 127 else paper + max(55, min(ink, 255 - paper))
    image = Image.new("L", _CANVAS, paper)
    pen = ImageDraw.Draw(image)
    dark = 0 if paper > 127 else 255
    if kind:
        (_radio if kind > 2 else _box)(pen, ink, paper, chance, ticked=kind in (2, 4))
        _label(pen, dark, chance)
    elif chance.random() < 0.5:
        _words(pen, ink, chance)
    else:
        (_icon if chance.random() < 0.8 else _shape)(pen, ink, paper, chance)
        _label(pen, dark, chance)
    if chance.random() < 0.15:
        y = chance.choice([_MARK.top - chance.randint(6, 20), _MARK.bottom + chance.randint(6, 20)])
        pen.line([0, y, _CANVAS[0], y], ink, chance.randint(2, 4))
    scale = chance.choice([chance.uniform(9, 18), chance.uniform(12, 40)]) / _SIZE
    return _worn(image, scale, paper, ink, chance), Box(*(round(edge * scale) for edge in _MARK))


def _box(
    pen: ImageDraw.ImageDraw, ink: int, paper: int, chance: random.Random, *, ticked: bool
) -> None:
    wide = chance.choice([0, 0, 0, chance.randint(-3, 7)])
    box = (_MARK.left - wide, _MARK.top, _MARK.right + wide, _MARK.bottom)
    radius, filled = chance.choice([0, 0, chance.randint(2, 11)]), ticked and chance.random() < 0.4
    pale = paper + round((ink - paper) * chance.choice([0, 0, 0, chance.uniform(-0.1, 0.2)]))
    edge = ink if filled or chance.random() < 0.7 else (ink + paper) // 2
    pen.rounded_rectangle(
        box, radius, ink if filled else min(255, max(0, pale)), edge, chance.randint(2, 6)
    )
    if not filled and chance.random() < 0.12:  # a shadow, as in word processors' symbols
        pen.line([box[0] + 5, box[3] + 2, box[2] + 2, box[3] + 2, box[2] + 2, box[1] + 5], ink, 5)
    if not ticked:
        return
    by_hand = not filled and chance.random() < 0.45
    shake, reach = (
        (0.08, chance.uniform(0.9, 1.7)) if by_hand else (0.03, chance.uniform(0.8, 1.15))
    )
    if filled or chance.random() < 0.55:
        way = -1 if chance.random() < 0.2 else 1  # by a left hand, or on a mirrored page
        strokes = [[(-0.28 * way, 0.02), (-0.08 * way, 0.24), (0.3 * way, -0.26)]]
    else:
        strokes = [[(-0.3, -0.3), (0.3, 0.3)], [(-0.3, 0.3), (0.3, -0.3)]]
        reach = chance.uniform(0.7, 1.7)
    width = chance.randint(3, 8)
    for stroke in strokes:
        points = [
            (
                _MARK.left + _SIZE * (0.5 + reach * x + chance.gauss(0, shake)),
                _MARK.top + _SIZE * (0.5 + reach * y + chance.gauss(0, shake)),
            )
            for x, y in stroke
        ]
        pen.line(points, paper if filled else ink, width, "curve")


def _radio(
    pen: ImageDraw.ImageDraw, ink: int, paper: int, chance: random.Random, *, ticked: bool
) -> None:
    thick = ticked and chance.random() < 0.25
    pen.ellipse(_MARK, paper, ink, chance.randint(11, 17) if thick else chance.randint(2, 5))
    if ticked and not thick:
        by = chance.randint(8, 16)
        pen.ellipse([_MARK.left + by, _MARK.top + by, _MARK.right - by, _MARK.bottom - by], ink)


def _word(chance: random.Random) -> str:
    return "".join(chance.choices(_LETTERS, k=chance.randint(1, 7)))


def _text_font(chance: random.Random) -> ImageFont.FreeTypeFont:
    return _font(chance.choice(_font_files(_TEXT)), chance.randrange(44, 77, 8))


def _label(pen: ImageDraw.ImageDraw, ink: int, chance: random.Random) -> None:
    font, y = _text_font(chance), _CANVAS[1] / 2 + chance.randint(-5, 8)
    if chance.random() < 0.8:
        pen.text((_MARK.right + chance.randint(8, 36), y), _word(chance), ink, font, "lm")
    if chance.random() < 0.25:
        pen.text((_MARK.left - chance.randint(10, 36), y), _word(chance), ink, font, "rm")


def _words(pen: ImageDraw.ImageDraw, ink: int, chance: random.Random) -> None:
    font, pitch = _text_font(chance), chance.randint(62, 100)
    for row in chance.choice([[0], [0], [-1, 0, 1]]):
        text = " ".join(_word(chance) + chance.choice(_LETTERS) for _ in range(3))
        pen.text((chance.randint(0, 60), _CANVAS[1] / 2 + row * pitch), text, ink, font, "lm")


def _icon(pen: ImageDraw.ImageDraw, ink: int, _paper: int, chance: random.Random) -> None:
    file = chance.choice(_font_files(_ICONS))
    middle = _MARK.left + _SIZE / 2, _CANVAS[1] / 2
    pen.text(middle, chance.choice(_icons(file)), ink, _font(file, 58), "mm")


def _shape(pen: ImageDraw.ImageDraw, ink: int, paper: int, chance: random.Random) -> None:
    """A bullet, a legend's swatch, or a badge with a letter in it."""
    lettered = chance.random() < 0.7
    filled = not lettered or chance.random() < 0.6
    pen.rounded_rectangle(
        _MARK, chance.choice([0, 8, _SIZE // 2]), ink if filled else paper, ink, 3
    )
    if lettered:
        letter = chance.choice(
            re.sub("[xXvVyYoO0]", "", string.ascii_letters + string.digits + "?!+")
        )
        font = _font(chance.choice(_font_files(_TEXT)), 36)
        pen.text(
            (_MARK.left + _SIZE / 2, _CANVAS[1] / 2), letter, paper if filled else ink, font, "mm"
        )


def _worn(
    image: Image.Image, scale: float, paper: int, ink: int, chance: random.Random
) -> np.typing.NDArray[np.uint8]:
    """As a screen, a scanner or a fax would give it."""
    scanned = chance.random() < 0.35
    if scanned:
        image = image.rotate(chance.gauss(0, 1.5), Image.Resampling.BILINEAR, fillcolor=paper)
    way = chance.choice([Image.Resampling.BOX, Image.Resampling.LANCZOS])
    image = image.resize((math.ceil(image.width * scale), math.ceil(image.height * scale)), way)
    if scanned:
        image = image.filter(ImageFilter.GaussianBlur(chance.uniform(0, 0.7)))
        noise = np.random.default_rng(chance.getrandbits(32)).normal(0, 0.05, image.size[::-1])
        share = (np.asarray(image, float) - paper) / (ink - paper) + noise
        share = ((share - 0.35) * 4 + 0.5).clip(0, 1) if chance.random() < 0.5 else share
        image = Image.fromarray((paper + share * (ink - paper)).clip(0, 255).astype(np.uint8))
    if chance.random() < 0.4:
        image.save(saved := io.BytesIO(), "JPEG", quality=chance.randint(45, 90))
        image = Image.open(saved)
    return np.asarray(image)
