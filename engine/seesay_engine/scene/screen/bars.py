"""Long controls, which the network sees a piece at a time: how far they run, and how full."""

import numpy as np
from numpy.typing import NDArray

from seesay_engine.pictures.picture import Box

_STEP = 4  # grey levels
_REACH = 5  # pixels by which the network may miss an edge
_GAP = 3
_OTHER_COLOUR, _COLOURED = 60, 50


def full_length(grey: NDArray[np.uint8], box: Box) -> Box | None:
    """The box, for as far as its upper and lower edges both run on. None if it has no edges."""
    framed = np.ones(grey.shape[1], bool)
    for edge in (box.top, box.bottom):
        rows = grey[max(0, edge - _REACH) : edge + _REACH + 1].astype(np.int16)
        steps = np.abs(np.diff(rows, axis=0)) >= _STEP
        straight = steps[:, box.left : box.right].mean(1)
        if straight.max(initial=0) < 0.8:
            return None
        framed &= steps[straight >= 0.8].any(0)
    middle = (box.left + box.right) // 2

    def reach(run: NDArray[np.bool_]) -> int:
        lost = np.convolve(np.append(~run, [True] * _GAP), np.ones(_GAP), "valid") == _GAP
        return int(lost.argmax())

    left, right = middle - reach(framed[:middle][::-1]), middle + reach(framed[middle:])
    return box._replace(left=min(box.left, left), right=max(box.right, right))


def filled(pixels: NDArray[np.uint8]) -> int | None:
    """The percentage, to the nearest five, if one colour runs from the left end and then stops."""
    core = pixels[len(pixels) // 4 : len(pixels) - len(pixels) // 4].astype(np.float32)
    colours = np.median(core, axis=0)
    end = max(1, min(8, len(colours) // 20))
    first, last = (np.abs(colours - colours[at]).sum(1) for at in (end, -1 - end))
    full = (first < last)[end:-end]
    if not full.any() or first[-1 - end] < _OTHER_COLOUR or full[: full.sum()].mean() < 0.95:
        return None
    return int(5 * round(20 * (full.sum() + end) / len(colours)))


def is_painted_bar(pixels: NDArray[np.uint8]) -> bool:
    """Whether it starts with a colour that has nothing written on it, as selected text has."""
    if not (share := filled(pixels)):
        return False
    row = pixels[len(pixels) // 2, 8 : pixels.shape[1] * (share - 3) // 100].astype(np.int16)
    return len(row) > 8 and bool(np.ptp(row[0]) > _COLOURED > np.ptp(row, axis=0).max())
