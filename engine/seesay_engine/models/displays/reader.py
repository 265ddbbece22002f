"""Spells out a row of digits, with a chance that holds only if several cuts of it agree."""

from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from seesay_engine.models.ctc import spelling_chances
from seesay_engine.models.displays.rows import SIGNS, STRIDE, DigitRow, Pixels
from seesay_engine.models.loaded import Models
from seesay_engine.models.sessions import Session, open_session
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED

# How much higher, how many heights longer, and how many heights lower than the row was found.
_CUTS = ((1.05, 0, 0), (0.97, 0.2, 0.04), (1.15, 0.2, -0.03), (1.05, 0.7, 0))
_PRINT = 0.6


class Spelling(NamedTuple):
    text: str  # empty for what is no display
    chance: float
    row: DigitRow  # from its first sign to its last


def _network(_store: Store) -> Session:
    return open_session(SHIPPED / "displays" / "reader.onnx", threads=1)


def pointed(models: Models, pixels: Pixels, row: DigitRow, digits: str) -> str:
    """These digits, with a point where one is likeliest, or with none."""
    logs = models.get(_network).run(None, {"pixels": row.cut(pixels)[None]})[0][0]
    texts = [digits, *(f"{digits[:at]}.{digits[at:]}" for at in range(1, len(digits)))]
    spellings = [[SIGNS.index(sign) + 1 for sign in text] for text in texts]
    return texts[spelling_chances(np.exp(logs), spellings).argmax()]


def spell(models: Models, pixels: Pixels, row: DigitRow) -> Spelling:
    views: list[NDArray[np.float32]] = []
    guesses: dict[tuple[int, ...], DigitRow] = {}
    for higher, longer, lower in _CUTS:
        length, y = row.length + longer * row.height, row.y + lower * row.height
        tried = row._replace(y=y, length=length, height=row.height * higher)
        logs = models.get(_network).run(None, {"pixels": tried.cut(pixels)[None]})[0][0]
        views.append(np.exp(logs))
        if (blank := float(views[0][:, 0].prod())) > _PRINT:
            return Spelling("", blank, row)
        path = logs.argmax(1)
        columns = (np.flatnonzero(path) + 0.5) * STRIDE
        # The finder's row may run on over a unit or the edge of the glass.
        snug = tried.between(columns[0], columns[-1]) if columns.size else row
        guesses.setdefault(tuple(sign for sign, _ in groupby(path) if sign), snug)
    chances = np.mean([spelling_chances(view, list(guesses)) for view in views], 0)
    chance, best = max(zip(chances, guesses, strict=True))
    text = "".join(SIGNS[sign - 1] for sign in best).strip()
    return Spelling(text, float(chance), guesses[best]._replace(height=row.height))
