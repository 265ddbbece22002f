"""Finds the strokes that cross text out. A rule that runs on past the text is not one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.models.ocr.line_reader import Letter, Reading
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.recognition.ink import HEIGHT, Ink

Span = tuple[float, float]  # fractions of a line's length

# In line heights.
_OVERRUN = 1.0
_BAND = 0.15  # either side of the middle
_CONTRAST = 40
_BARRED = set("4AHeft")  # their own bars can join into one
_SHORTEST = 25  # pixels of `Ink`


def spans(marked: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The start and stop of each run of true values."""
    padded = np.concatenate(([False], marked, [False]))
    return np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2)


def bare_strokes(strip: Strip, backdrop: Image.Image) -> list[Span]:
    """Thin level strokes through the middle of a line, in a picture without its letters."""
    wide = strip._replace(
        length=strip.length + 2 * _OVERRUN * strip.height, height=0.6 * strip.height
    )
    # Turning the piece, rather than cropping it, keeps its size at the page's edge.
    piece = wide._replace(angle=wide.angle or 1e-9).cut(backdrop)
    grey = np.asarray(piece.convert("L"), np.int16)
    if len(grey) < 5 or np.ptp(grey) < _CONTRAST:
        return []
    reach = max(1, round(_BAND * strip.height))
    middle = grey[max(1, len(grey) // 2 - reach) : len(grey) // 2 + reach + 1]
    edges = grey[0], grey[-1]
    stroke = np.maximum(np.minimum(*edges) - middle, middle - np.maximum(*edges)) > _CONTRAST
    # A letter's shadow has level strokes too, but upright ones as well.
    thin = (np.abs(grey - np.median(grey)) > _CONTRAST / 2).sum(axis=0) <= 2 + strip.height / 7
    extra = (grey.shape[1] - strip.length) / 2
    return [
        ((start - extra) / strip.length, (stop - extra) / strip.length)
        for start, stop in {(int(a), int(b)) for row in stroke for a, b in spans(row)}
        if stop - start > strip.height / 4
        and extra / 4 < start < stop < len(thin) - extra / 4
        and thin[start:stop].mean() > 0.9
    ]


def inked_strokes(ink: Ink) -> list[Span]:
    """Thin level strokes through a line's letters, where only pixels show them."""
    import cv2

    band = ink.mask[ink.line.top :][HEIGHT // 3 : 2 * HEIGHT // 3].astype(np.uint8)
    if not band.size:
        return []
    level = cv2.morphologyEx(band, cv2.MORPH_OPEN, np.ones((1, _SHORTEST), np.uint8))
    found: list[Span] = []
    if not level.any():
        return found
    for left, top, width, height, _ in cv2.connectedComponentsWithStats(level)[2][1:].tolist():
        # The longest run in one row.
        runs = (
            (y, *run)
            for y in range(top, top + height)
            for run in spans(level[y, left : left + width] > 0)
        )
        row, start, stop = max(runs, key=lambda run: run[2] - run[1])
        start, stop = left + start, left + stop
        strength = ink.strength[ink.line.top : ink.line.bottom, start:stop]
        if start > 0 and stop < level.shape[1] and _crosses(strength, row + HEIGHT // 3):
            found.append((ink.place(start), ink.place(stop)))
    return found


def _crosses(strength: NDArray[np.float32], row: int) -> bool:
    """Letters stand out on both sides of a stroke, and it alone bridges the gaps between them."""
    along = np.sort(strength[:, 2:-2], axis=1)[:, (strength.shape[1] - 4) // 10]
    row += int(along[row - 3 : row + 6].argmax()) - 3
    first, last = next(span for span in spans(along >= along[row] / 2) if span[1] > row)
    if last - first > HEIGHT / 5 or first < 5 or last > len(strength) - 5:
        return False
    over, under = strength[first - 2 :: -1], strength[last + 1 :]
    reach = [int(spans(side.max(axis=1) > 0.4)[:1, 1].sum()) for side in (over, under)]
    beside = [side[: HEIGHT // 10].max(axis=0) for side in (over, under)]
    bare = np.maximum(*beside)[2:-2] < 0.45 * along[row]
    heights = strength.shape[1] / (sum(reach) + last - first + 2)
    # Blurred letters run together too, but faintly, and not for long.
    firm = along[row] > 0.75 and (heights < 2 or len(spans(bare)) >= 2)
    return bool(
        min(reach) > 0.36 * max(reach)
        and min((side > 0.4).mean() for side in beside) > 0.2
        and heights > 1.25
        and bare.mean() > 0.07
        and (firm or len(spans(bare)) >= 4)
    )


def crossing(strokes: Sequence[Span], reading: Reading) -> list[Span]:
    """Those that go through a figure, or through a whole word."""
    slack = 0.1 / reading.length
    found = []
    for start, stop in strokes:
        for word in reading.words:
            own = [letter for letter in word if letter.text.isalnum()]
            hit = "".join(x.text for x in own if start - slack < x.place < stop + slack)
            whole = len(hit) == len(own) > (1 if hit.isdecimal() else 2)
            if set(hit) - _BARRED and (whole or sum(map(str.isdecimal, hit)) > 2):
                found.append((start, stop))
                break
    return found


def without_stroke(reading: Reading, strokes: Sequence[Span]) -> Reading:
    """Between two words, a stroke passes for a dash."""

    def is_stroke(letter: Letter) -> bool:
        return letter.text in "-–—" and any(a < letter.place < b for a, b in strokes)

    runs = (run for word in reading.words for run in groupby(word, is_stroke))
    return replace(reading, words=tuple(tuple(run) for stroke, run in runs if not stroke))
