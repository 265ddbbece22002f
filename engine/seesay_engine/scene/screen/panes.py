"""The rectangles on a screen that have a plain ground and straight sides, as a dialog has."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.pictures.picture import Box

_WORKING_PIXELS = 2_200_000
_STEP = 3  # grey levels; less is a gradient or noise
_SMALLEST, _LOWEST_PART = (80, 50), 30
_MOST = 30
_STRAIGHT = 0.7  # of a side, which round corners and buttons interrupt
_CORNER, _GAP = 14, 6


def panes_in(image: Image.Image) -> list[Box]:
    import cv2

    factor = 1 + image.width * image.height // _WORKING_PIXELS // 2
    if min(image.size) < _SMALLEST[1] * factor:
        return []
    grey = np.asarray(image.convert("L").reduce(factor))
    across = cv2.absdiff(grey[1:, 1:], grey[1:, :-1]) >= _STEP
    down = cv2.absdiff(grey[1:, 1:], grey[:-1, 1:]) >= _STEP
    plain = (~(across | down)).view(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(plain, connectivity=4)
    large = np.flatnonzero((stats[:, 2] >= _SMALLEST[0]) & (stats[:, 3] >= _LOWEST_PART))
    panes: dict[Box, None] = {}
    for label in sorted(large[large > 0], key=lambda label: -stats[label, 4])[:_MOST]:
        left, top, width, height = map(int, stats[label, :4])
        part = labels[top : top + height, left : left + width]
        sides = (part[:4], part[-4:], part.T[:4], part.T[-4:])
        if all((side == label).any(0).mean() > _STRAIGHT for side in sides):
            box = _with_bands(across, down, Box(left, top, left + width, top + height))
            if box.height >= _SMALLEST[1]:
                panes[Box(*((edge + 1) * factor for edge in box))] = None
    return list(panes)


def _with_bands(across: NDArray[np.bool_], down: NDArray[np.bool_], box: Box) -> Box:
    """A heading or a row of buttons may have a ground of its own, between the same two sides."""
    left = across[:, max(0, box.left - 3) : box.left + 2].any(1)
    sided = np.asarray(left & across[:, box.right - 2 : box.right + 3].any(1))
    ruled = np.asarray(down[:, box.left : box.right].mean(1) > _STRAIGHT)

    def reach(sided: NDArray[np.bool_], ruled: NDArray[np.bool_]) -> int:
        # Either side may be lost for a few rows against what is behind it.
        lost = np.convolve(np.append(~sided, [True] * _GAP), np.ones(_GAP), "valid") == _GAP
        length = int(np.flatnonzero(ruled[: lost.argmax() + _GAP]).max(initial=0))
        return length if _CORNER < length < 2 * box.height + 60 else 0

    up = reach(sided[: box.top][::-1], ruled[: box.top][::-1])
    under = reach(sided[box.bottom :], ruled[box.bottom :])
    return box._replace(top=box.top - up, bottom=box.bottom + under)
