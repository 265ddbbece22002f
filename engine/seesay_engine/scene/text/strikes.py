"""Finds the strokes that cross text out. A rule that runs on past the text is not one."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.pictures.strips import Strip

Span = tuple[float, float]  # fractions of a line's length

# In line heights.
_OVERRUN = 1.0
_BAND = 0.15  # either side of the middle
_CONTRAST = 40


def spans(marked: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The start and stop of each run of true values."""
    return np.flatnonzero(np.diff(marked, prepend=False, append=False)).reshape(-1, 2)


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
