"""Finds the lines of a screen from those of a recent capture, looking only at what has changed."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.models.loaded import Models
from seesay_engine.models.recent import last_screens
from seesay_engine.pictures.boxes import area, common
from seesay_engine.pictures.picture import Box, around
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.small_print import find_all_lines
from seesay_engine.reading.recognition.transcript import Transcript

_CELL = 8  # pixels
_REACH = 5  # cells around a change, in which a line may join it
_MOST_CHANGED = 0.3  # of the screen; beyond this, one pass over all of it is as quick


class _Capture(NamedTuple):
    grey: NDArray[np.uint8]
    strips: list[Strip]
    read: dict[Strip, Transcript]


def lines_on_screen(
    models: Models,
    image: Image.Image,
    read: dict[Strip, Transcript],
    afresh: Callable[[], list[Strip]],
) -> list[Strip]:
    """`read` gains the lines that are as they were."""
    recent, grey = last_screens(models, "captures"), np.asarray(image.convert("L"))
    alike = [
        (_changes(one.grey, grey), one) for one in list(recent) if one.grey.shape == grey.shape
    ]
    boxes, last = min(alike, key=lambda pair: sum(map(area, pair[0])), default=([], None))
    if not last or sum(map(area, boxes)) > _MOST_CHANGED * grey.size:
        strips = afresh()
    else:
        strips = last.strips
        for box in boxes:
            strips = _found_again(models, image, strips, box)
        same = (s for s in strips if not any(area(common(s.box(image.size), b)) for b in boxes))
        read.update({strip: last.read[strip] for strip in same if strip in last.read})
    recent.append(_Capture(grey, strips, read))
    return list(strips)


def _changes(before: NDArray[np.uint8], now: NDArray[np.uint8]) -> list[Box]:
    import cv2

    changed = cv2.dilate((before != now).view(np.uint8), np.ones((_CELL, _CELL), np.uint8))
    cells = np.ascontiguousarray(changed[::_CELL, ::_CELL])
    near = cv2.dilate(cells, np.ones((3, _REACH), np.uint8))
    stats = cv2.connectedComponentsWithStats(near)[2][1:, :4] * _CELL
    return [Box(x, y, x + width, y + height) for x, y, width, height in stats.tolist()]


def _found_again(models: Models, image: Image.Image, strips: list[Strip], box: Box) -> list[Strip]:
    kept = [strip for strip in strips if not area(common(strip.box(image.size), box))]
    whole = around([box, *(strip.box(image.size) for strip in strips if strip not in kept)])
    x, y = (whole.left + whole.right) / 2, (whole.top + whole.bottom) / 2
    view = Strip(x, y, whole.width + 2 * _CELL, whole.height + 2 * _CELL).box(image.size)
    found = find_all_lines(models, image.crop(view), thorough=False)
    moved = (strip._replace(x=strip.x + view.left, y=strip.y + view.top) for strip in found)
    taken = [strip.box(image.size) for strip in kept]
    return kept + [new for new in moved if new.lies_in(whole) and not any(map(new.lies_in, taken))]
