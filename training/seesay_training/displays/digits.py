"""Draws what a display shows, in a style of segments or dots that is chosen by chance."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.uint8]

HEIGHT = 64
_PAD = 16
# Segments a to g run clockwise from the top, then the middle. The first form is the usual one.
_SEGMENTS = {
    **{"0": ["abcdef"], "1": ["bc"], "2": ["abged"], "3": ["abgcd"], "4": ["fgbc"]},
    **{"5": ["afgcd"], "6": ["afgecd", "fgecd"], "7": ["abc", "fabc"], "8": ["abcdefg"]},
    **{"9": ["abcdfg", "abcfg"], "-": ["g"], "°": ["abgf"], "A": ["abcefg"], "C": ["afed"]},
    **{"E": ["afged"], "F": ["afge"], "H": ["fbgec"], "L": ["fed"], "P": ["abgfe"]},
    **{"n": ["egc"], "o": ["gcde"], "r": ["eg"]},
}
_ENDS = {"a": "0010", "b": "1011", "c": "1112", "d": "0212", "e": "0102", "f": "0001", "g": "0111"}
# Seven rows of five dots, each row a number in base 32.
_DOTS = {
    **{"0": ["ehjlphe", "ehhhhhe"], "1": ["4c4444e", "4c44444"], "2": ["eh1248v", "eh1eggv"]},
    **{"3": ["v2421he", "eh161he"], "4": ["26aiv22"], "5": ["vgu11he"], "6": ["68guhhe"]},
    **{"7": ["v124888", "v124444"], "8": ["ehhehhe"], "9": ["ehhf12c"], "-": ["000v000"]},
}
_WORDS = ("Err", "H1", "Lo", "L0", "0FF", "oFF", "0n", "on", "Error", "----", "--.-", "CAL", "0L")


@dataclass(frozen=True)
class Drawn:
    text: str
    lit: Mask
    unlit: Mask  # every segment, which shows faintly on many displays
    spans: list[tuple[float, float]]  # from left to right, for each sign of `text`
    top: int = _PAD


def some_text(chance: Random) -> str:
    def figures(count: int) -> str:
        return "".join(chance.choices("01234567890011", k=count))

    kind = chance.random()
    if kind < 0.05:
        return chance.choice((*_WORDS, *(start + figures(1) for start in ("E", "E-", "F", "P"))))
    if kind < 0.15:
        return ":".join([figures(chance.randint(1, 2))] + [figures(2)] * chance.choice((1, 1, 2)))
    text = figures(chance.choice((1, 1, 2, 2, 2, 3, 3, 3, 4, 5)))
    if chance.random() < 0.6:
        text += "." + figures(chance.choice((1, 1, 2, 2, 3)))
    elif chance.random() < 0.04:
        text += " " + figures(chance.randint(1, 2))
    if chance.random() < 0.03:
        text += chance.choice(("°C", "°F", "C", "F", "°"))
    return "-" * (chance.random() < 0.12) + text


class _Style:
    def __init__(self, chance: Random) -> None:
        self.width = HEIGHT * chance.uniform(0.36, 0.64)
        self.thick = min(HEIGHT * chance.uniform(0.055, 0.19), self.width * 0.3)
        self.gap = chance.uniform(-0.3, 2.6)
        self.space = HEIGHT * chance.uniform(0.1, 0.34)
        self.shape = chance.choice(("pointed", "pointed", "mitred", "mitred", "round", "square"))
        self.form = {sign: int(chance.random() < 0.25) for sign in _SEGMENTS}
        self.dot = chance.uniform(0.3, 0.48)

    def segment(self, mask: Mask, name: str, left: float, scale: float, top: float) -> None:
        half = self.thick * scale / 2
        size = np.array([self.width * scale - 2 * half, HEIGHT * scale / 2 - half])
        ends = np.array(list(map(int, _ENDS[name]))).reshape(2, 2) * size
        start, end = ends + np.array([left + half, top + half])
        along = np.sign(end - start)
        across = along[::-1] * half * (-1 if name in "afe" else 1)  # points outwards
        start, end, step = start + along * self.gap, end - along * self.gap, along * half
        if self.shape == "round":
            points = (np.array([start + step, end - step]) * 8).astype(int).tolist()
            cv2.line(mask, points[0], points[1], 255, max(2, round(2 * half) - 1), cv2.LINE_AA, 3)
            return
        inner = [end - step - across, start + step - across]
        outer = [start + step + across, end - step + across]
        if self.shape == "mitred" and name != "g":
            outer[0] = outer[0] - step * (1 if name in "ce" else 1.8)
            outer[1] = outer[1] + step * (1 if name in "bf" else 1.8)
        corners = [*outer, *inner] if self.shape == "square" else [start, *outer, end, *inner]
        cv2.fillPoly(mask, [(np.array(corners) * 8).astype(np.int32)], 255, cv2.LINE_AA, 3)

    def dots(self, mask: Mask, rows: str, left: float) -> None:
        for row, bits in enumerate(rows):
            for column in range(5):
                if int(bits, 32) >> (4 - column) & 1:
                    x, y = left + (column + 0.5) * self.width / 5, _PAD + (row + 0.5) * HEIGHT / 7
                    self.spot(mask, x, y, self.dot * self.width / 5)

    def spot(self, mask: Mask, x: float, y: float, radius: float) -> None:
        if self.shape in ("round", "pointed"):
            cv2.circle(mask, (int(x * 8), int(y * 8)), int(radius * 8), 255, -1, cv2.LINE_AA, 3)
        else:
            mask[round(y - radius) : round(y + radius), round(x - radius) : round(x + radius)] = 255


def draw(text: str, chance: Random) -> Drawn:
    style = _Style(chance)
    dotted = chance.random() < 0.12 and set(text) <= {*_DOTS, ".", ":"}
    if dotted:
        style.width = HEIGHT * chance.uniform(0.55, 0.74)
    radius = max(2.2, style.thick * chance.uniform(0.42, 0.7))
    blanks = chance.choice((0, 0, 0, 1, 1, 2))
    lit, unlit = np.zeros((2, HEIGHT + 2 * _PAD, 110 * (len(text) + blanks + 1)), np.uint8)
    left, scale, top, spans = 2.0 * _PAD, 1.0, float(_PAD), []
    shrinks, roomy = chance.random() < 0.12, chance.random() < 0.3
    far_minus = text[0] == "-" and text[1].isdecimal() and chance.random() < 0.4
    for sign in text[:far_minus] + "_" * blanks + text[far_minus:]:
        start = left
        if sign in ".:":
            room = max(0, 2 * radius + 2 - style.space) + roomy * chance.uniform(0, 0.3) * HEIGHT
            x = left + (room - style.space) / 2
            low = _PAD + HEIGHT - radius + chance.choice((0, 0, 1, 2)) * radius * chance.random()
            for y in [low] if sign == "." else [_PAD + HEIGHT * 0.3, _PAD + HEIGHT * 0.7]:
                style.spot(lit, x, y, radius)
            if sign == "." and chance.random() < 0.1:  # a decimal comma
                cv2.line(lit, (int(x + 1), int(low)), (int(x - 2), int(low + 2.2 * radius)), 255, 2)
            left += room
            spans.append((x - radius, x + radius))
        elif sign == " ":
            spans.append((left, left))
        if sign == " " or (sign == "." and shrinks and not dotted):
            scale = chance.uniform(0.5, 0.72)
            top = _PAD + HEIGHT * (1 - scale) * (sign == "." or chance.random() < 0.6)
        if sign in ".: ":
            continue
        forms = (_DOTS if dotted else _SEGMENTS).get(sign, [""])
        form = forms[style.form.get(sign, 0) % len(forms)]
        if dotted:
            style.dots(lit, form, left)
            style.dots(unlit, "vvvvvvv", left)
        else:
            for name in _ENDS:
                style.segment(lit if name in form else unlit, name, left, scale, top)
            style.spot(unlit, left - style.space / 2, _PAD + HEIGHT - radius, radius)
        left += style.width * scale
        if sign != "_":
            spans.append((left - style.thick if sign == "1" and not dotted else start, left))
        left += style.space * scale
    slant = 0 if dotted or chance.random() < 0.35 else chance.uniform(0, 0.2)
    shear = np.array([[1, -slant, slant * (_PAD + HEIGHT / 2)], [0, 1, 0]])
    size = (int(left) + _PAD, lit.shape[0])
    lit, unlit = (np.asarray(cv2.warpAffine(each, shear, size), np.uint8) for each in (lit, unlit))
    return Drawn(text, lit, unlit, spans)
