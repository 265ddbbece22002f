"""Finds a minus sign that stands apart from its amount. The networks drop it, or read it as 1."""

import re
from collections.abc import Sequence

import numpy as np
from PIL import Image

from seesay_engine.facts.amounts import CURRENCY
from seesay_engine.facts.reading import Word
from seesay_engine.pictures.strips import Strip

# In line heights. A dash that is further off, or nearer to other print, belongs to something else.
_REACH, _ROOM, _LONGEST = 1.7, 1.0, 0.7
_LEAST_CONTRAST = 60  # grey levels
_AMOUNT = rf"(?:{CURRENCY}\.? ?\d[\d.,]*|\d[\d.,]*[.,]\d\d(?: ?{CURRENCY})?)"


def with_minus(image: Image.Image, strip: Strip, words: tuple[Word, ...]) -> tuple[Word, ...]:
    text = " ".join(word.text for word in words)
    if re.match(rf"{_AMOUNT}(?!\S)", text) and (dash := _dash_beside(image, strip, -1)):
        return (Word("-", dash.box(image.size)), *words)
    if re.search(rf"(?<!\S){_AMOUNT}$", text) and (dash := _dash_beside(image, strip, 1)):
        return (*words, Word("-", dash.box(image.size)))
    return words


def is_taken(strip: Strip, beside: Sequence[Word]) -> bool:
    """Whether a strip holds only the sign that a line beside it has been given."""
    ends = (*beside[:1], *beside[-1:])
    return any(word.text == "-" and strip.lies_in(word.box) for word in ends)


def _dash_beside(image: Image.Image, line: Strip, way: int) -> Strip | None:
    """`way` is -1 for before the line, and 1 for after it."""
    length = (_REACH + _LONGEST + _ROOM) * line.height
    x, y = line.point(way * (line.length + length) / 2, 0)
    view = Strip(x, y, length, 0.8 * line.height, line.angle)
    grey = np.asarray(view.cut(image).convert("L"), np.int16)[:, ::way]
    if min(grey.shape) < 6 or (apart := np.abs(grey - np.median(grey))).max() < _LEAST_CONTRAST:
        return None
    ink = apart > apart.max() / 2
    columns = np.flatnonzero(ink.any(axis=0))
    first, last = columns[0], columns[np.argmax(np.diff(columns, append=len(ink.T) + 1) > 1)]
    rows = np.flatnonzero(ink[:, first : last + 1].any(axis=1))
    start, wide, high = first / line.height, last + 1 - first, rows[-1] + 1 - rows[0]
    alone = not ink[:, last + 1 : last + 1 + round(_ROOM * line.height)].any()
    level = 0.3 < rows.mean() / len(ink) < 0.8 and wide > 1.7 * high
    if not (alone and level and 0 < start < _REACH and 0.15 < wide / line.height < _LONGEST):
        return None
    x, y = line.point(way * (line.length + first + last + 1) / 2, 0)
    return Strip(x, y, max(wide, 0.6 * line.height), line.height, line.angle)
