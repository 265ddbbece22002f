"""Draws one care symbol, in proportions that are chosen by chance, as makers' own are."""

from collections.abc import Sequence
from random import Random

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFont

Mask = NDArray[np.uint8]

CANVAS, UNIT = 112, 32  # pixels across the mask, and from a symbol's middle to its side
_DOTS = {"any": 0, "low": 1, "medium": 2, "high": 3, "30": 1, "40": 2, "50": 3, "60": 4}


def lettering(text: str, font: ImageFont.FreeTypeFont) -> Mask:
    image = Image.new("L", (int(font.getlength(text)) + 40, 100))
    ImageDraw.Draw(image).text((20, 15), text, 255, font)
    return np.asarray(image.crop(image.getbbox()))


class _Pen:
    """Coordinates run from -1 to 1 across the symbol, and down it."""

    def __init__(self, chance: Random, fonts: Sequence[ImageFont.FreeTypeFont]) -> None:
        self.chance, self.any, self.fonts = chance, chance.uniform, fonts
        self.mask: Mask = np.zeros((CANVAS, CANVAS), np.uint8)
        self.width = chance.choice((1, 1, 2, 2, 2, 2, 2, 3, 4, 5))

    def line(self, points: ArrayLike, *, fill: int | None = None, thin: bool = False) -> None:
        at = [((np.asarray(points) * UNIT + CANVAS / 2) * 8).astype(np.int32)]
        if fill is not None:
            cv2.fillPoly(self.mask, at, fill, cv2.LINE_AA, 3)
        cv2.polylines(self.mask, at, False, 255, min(self.width, 9 - 7 * thin), cv2.LINE_AA, 3)

    def circle(self, radius: float, x: float = 0, y: float = 0, fill: int | None = None) -> None:
        turn = np.linspace(0, 2 * np.pi, 33)
        points = np.c_[np.cos(turn), np.sin(turn)] * radius + (x, y)
        self.line(points, fill=fill, thin=radius < 0.3)

    def dots(self, count: int, x: float, y: float, room: float) -> None:
        gap = min(self.any(0.3, 0.55), room / max(count, 1))
        radius = gap * self.any(0.17, 0.34) if count > 1 else self.any(0.06, 0.2)
        for at in range(count):
            self.circle(radius, x + (at - (count - 1) / 2) * gap, y, 255)

    def write(self, text: str, x: float, y: float, wide: float, high: float) -> None:
        size = (round(wide * UNIT), round(high * UNIT))
        ink = lettering(text, self.chance.choice(self.fonts))
        left, top = (
            round(CANVAS / 2 + a * UNIT - b / 2) for a, b in zip((x, y), size, strict=True)
        )
        place = self.mask[top : top + size[1], left : left + size[0]]
        np.maximum(place, cv2.resize(ink, size, interpolation=cv2.INTER_AREA), out=place)

    def cross(self, wide: float, high: float, y: float = 0) -> None:
        self.line([(-wide, y - high), (wide, y + high)])
        self.line([(wide, y - high), (-wide, y + high)])

    def bars(self, mark: str, wide: float, y: float) -> None:
        gap = self.any(0.1, 0.2) + self.width / UNIT
        if mark == "very mild" and self.chance.random() < 0.15:  # the older, broken bar
            self.line([(-wide, y + gap), (-0.2, y + gap)])
            self.line([(0.2, y + gap), (wide, y + gap)])
            return
        for row in range({"mild": 1, "very mild": 2}.get(mark, 0)):
            level = y + gap * (row + 1)
            self.line([(-wide, level), (wide, level)])


def _wash(pen: _Pen, how: str, mark: str) -> None:
    high, foot, chance = pen.any(0.52, 0.88), pen.any(0.62, 0.86), pen.chance
    water = -high + pen.any(0.08, 0.4)
    pen.line([(-1, -high), (-foot, high), (foot, high), (1, -high)])
    across = np.linspace(-1, 1, 40)
    phase = across * np.pi * chance.choice((2, 3, 3, 3, 4, 5)) + np.pi * chance.choice((0, 1, 0.5))
    wave = chance.choice((np.cos(phase), 2 * np.abs(np.cos(phase / 2)) - 1)) * pen.any(0.03, 0.12)
    pen.line(np.c_[across * (0.85 + 0.12 * foot), water + wave])
    pen.bars(mark, foot * pen.any(0.9, 1.25), high)
    middle, room = (water + high) / 2 + 0.04, high - water
    if how == "no":
        pen.cross(pen.any(0.8, 1.25), high * pen.any(0.7, 1.3))
    elif how == "hand":
        _hand(pen, high)
    elif how in _DOTS and (how == "any" or chance.random() < 0.2):
        pen.dots(_DOTS[how], 0, middle, 1.4)
    else:
        unit = chance.choice(("", "", "", "", "°", "°", "°C", "C"))
        wide = min(pen.any(0.75, 1.2) + 0.17 * len(unit), 1.75 * foot)
        dotted = how in _DOTS and chance.random() < 0.15
        tall = room * pen.any(0.45, 0.72) * (0.75 if dotted else 1)
        pen.write(how + unit, 0.04 * len(unit), middle - 0.14 * room * dotted, wide, tall)
        pen.dots(_DOTS[how] if dotted else 0, 0, high - 0.18 * room, 0.9)


def _hand(pen: _Pen, high: float) -> None:
    chance, wide, reach = pen.chance, pen.any(0.28, 0.45), pen.any(0.45, 0.8) * high
    angle = chance.choice((0, 1, 1)) * pen.any(-0.9, 0.9)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    turn *= [[chance.choice((-1, 1))], [1]]
    top, knuckle = -high - pen.any(0, 0.35), pen.any(-0.25, 0.1)
    wrist, edges = wide * pen.any(0.5, 1), np.linspace(-wide, wide, 5)
    tips = [reach - abs(at - 1.4) * 0.09 for at in range(4)]
    fingers = [
        point
        for left, right, tip in zip(edges, edges[1:], tips, strict=False)
        for point in (
            (left, knuckle),
            (left, tip - 0.06),
            ((left + right) / 2, tip),
            (right, tip - 0.06),
        )
    ]
    thumb = [(-wide - 0.3, knuckle - 0.05), (-wide - 0.22, knuckle + 0.12), (-wide, knuckle - 0.2)]
    outline = [(-wrist, top), (-wrist, -0.55), *thumb, *fingers, (wide, -0.35), (wrist, top)]
    pen.line(
        np.array(outline) @ turn, fill=chance.choice((0, 0, 0, 255)), thin=chance.random() < 0.7
    )


def _bleach(pen: _Pen, how: str, _mark: str) -> None:
    high, chance = pen.any(0.72, 1), pen.chance
    filled = how == "no" and chance.random() < 0.25
    pen.line([(0, -high), (1, high), (-1, high), (0, -high)], fill=255 if filled else None)
    if how == "oxygen":
        first, gap, side = pen.any(0.2, 0.36), pen.any(0.2, 0.3), chance.choice((1, 1, 1, -1))
        for share in first + gap * np.arange(2 + (first + 2 * gap < 0.75)):
            pen.line([(side * share, (2 * share - 1) * high), (side * (2 * share - 1), high)])
    elif not filled and chance.random() < (0.4 if how == "any" else 0.08):
        pen.write(chance.choice(("Cl", "CL")), 0, 0.42 * high, pen.any(0.6, 0.8), 0.7 * high)
    if how == "no":
        pen.cross(pen.any(0.7, 1.2), high * pen.any(0.55, 1.05), pen.any(0, 0.25))


def _square(pen: _Pen) -> float:
    side = pen.any(0.82, 0.97)
    pen.line(np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * side)
    return side


def _tumble(pen: _Pen, how: str, mark: str) -> None:
    side = _square(pen)
    radius = side * pen.chance.choice((1, pen.any(0.68, 1)))
    pen.circle(radius, fill=255 if how == "cold" else None)
    pen.dots(_DOTS.get(how, 0), 0, 0, 1.6 * radius)
    pen.bars(mark, side, side)
    if how == "no":
        reach = side * pen.any(1, 1.3)
        pen.cross(reach, reach * pen.chance.choice((1, pen.any(0.65, 1))))


def _dry(pen: _Pen, how: str, mark: str) -> None:
    side, reach, gap = _square(pen), pen.any(0.45, 0.7), pen.any(0.3, 0.45)
    if how == "flat":
        pen.line([(-reach, 0), (reach, 0)])
    elif how == "line" and pen.chance.random() < 0.4:
        across = np.linspace(-1, 1, 15)
        pen.line(np.c_[across * side, reach * (1 - across**2) - side])
    elif how != "any":
        count = 1 if how == "line" else pen.chance.choice((2, 3))
        for x in (np.arange(count) - (count - 1) / 2) * gap:
            pen.line([(x, -reach), (x, reach)])
    if mark == "shade":
        for cut in pen.chance.choice(([pen.any(0.6, 0.95)], [0.5, 0.9])):
            pen.line([(-side, cut - side), (cut - side, -side)])


def _iron(pen: _Pen, how: str, mark: str) -> None:
    high, back, chance = pen.any(0.48, 0.78), pen.any(0.6, 1), pen.chance
    deck, nose = -high * pen.any(0.1, 0.5), pen.any(-0.7, -0.1)
    bend, turn = chance.choice((0.7, 1, 1, 1.4, 2)), np.linspace(0, np.pi / 2, 9)
    front = np.c_[
        nose - (1 + nose) * np.cos(turn) ** bend, high - (high - deck) * np.sin(turn) ** bend
    ]
    heel = back + (1 - back) * (deck + high) / (2 * high)
    pen.line([(1, high), *front, (heel, deck)])
    pen.line(
        [(1, high), (back + 0.02, 0.1 - high), (back - 0.08, -high), (pen.any(-0.55, 0.1), -high)]
    )
    pen.dots(_DOTS.get(how, 0), pen.any(0, 0.2), (deck + high) / 2, 1.15)
    if how == "no":
        pen.cross(pen.any(0.7, 1.15), high * pen.any(0.9, 1.45))
    if mark == "no steam":
        for x in (-0.2, 0.2):
            pen.line([(x, high), (2 * x, high + 0.55)], thin=True)
        pen.cross(pen.any(0.35, 0.6), 0.2, high + 0.35)
    if chance.random() < 0.15:
        pen.mask = pen.mask[:, ::-1].copy()


def _clean(pen: _Pen, how: str, mark: str) -> None:
    radius = pen.any(0.78, 1) if how == "no" else pen.any(0.88, 1)
    pen.circle(radius)
    pen.bars(mark, radius * pen.any(0.7, 1), radius)
    if how == "no":
        reach = radius * pen.any(0.7, 1.25)
        pen.cross(reach, reach * pen.any(0.65, 1.05))
    elif how != "any":
        high = pen.any(0.8, 1.25)
        wide = high * pen.any(0.6, 0.85) * (1.35 if how in "AW" else 1)
        pen.write(how, pen.any(0, 0.08), 0, wide, high)


def _wet(pen: _Pen, _how: str, _mark: str) -> None:
    _clean(pen, "W", "")
    pen.cross(pen.any(0.8, 1.15), pen.any(0.7, 1.1))


def _wring(pen: _Pen, _how: str, _mark: str) -> None:
    high, waist = pen.any(0.3, 0.45), pen.any(0.5, 0.65)
    for side in (-1, 1):
        half = [
            (0, high),
            (0.35, high),
            (waist, 0),
            (1, -high),
            (1, high),
            (waist, 0),
            (0.35, -high),
        ]
        pen.line(np.array([*half, (0, -high)]) * (side, 1))
        pen.line([(side * 0.15 - 0.15, high), (side * 0.15 + 0.15, -high)])
    pen.cross(pen.any(0.6, 0.9), pen.any(0.6, 0.9))


_SHAPES = {
    **{"wash": _wash, "bleach": _bleach, "tumble": _tumble, "dry": _dry},
    **{"iron": _iron, "clean": _clean, "wet": _wet, "wring": _wring},
}


def draw(name: str, chance: Random, fonts: Sequence[ImageFont.FreeTypeFont]) -> tuple[Mask, str]:
    """The symbol, with a mark that suits it."""
    shape, how = name.split()
    bars = ("", "", "", "mild", "mild", "very mild")
    marks = {"wash": bars, "tumble": ("", *bars), "clean": ("", *bars), "dry": ("", "", "shade")}
    usual = marks.get(shape, ("",) * 7 + ("no steam",) * (shape == "iron"))
    mark, pen = "" if how in ("no", "hand") else chance.choice(usual), _Pen(chance, fonts)
    _SHAPES[shape](pen, how, mark)
    return pen.mask, mark
