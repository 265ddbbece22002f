"""Finds the four corners of a sheet of paper that lies on something else."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Grey = NDArray[Any]
Corners = NDArray[np.float32]  # (4, 2), clockwise from the top left

_SIDE = 400
_LEAST_SHARE, _MOST_SHARE = 0.06, 0.92
_FILLED = 0.93
_STEP = 14  # grey levels, from the paper to what is just outside it
_PROBE = 5  # pixels


def find_corners(image: Image.Image) -> Corners | None:
    """As fractions of the picture. A sheet that runs out of the frame has none."""
    import cv2

    small = image.copy()
    small.thumbnail((_SIDE, _SIDE), Image.Resampling.BOX)
    if min(small.size) < _SIDE / 8:
        return None
    # Paper is bright in every colour, which wood and skin are not. Closing wipes the print off it.
    whiteness = np.asarray(small).min(axis=2)
    blank = cv2.medianBlur(cv2.morphologyEx(whiteness, cv2.MORPH_CLOSE, np.ones((7, 7))), 5)
    sheets = [found for mask in _masks(blank) if (found := _sheet_in(mask, blank)) is not None]
    if not sheets:
        return None
    return np.asarray(max(sheets, key=cv2.contourArea) / small.size, np.float32)


def _masks(blank: Grey) -> Iterator[Grey]:
    """Ways to part paper from table: by brightness, and by outline for when a shadow crosses it."""
    import cv2

    level, _ = cv2.threshold(blank, 0, 255, cv2.THRESH_OTSU)
    for cut in (level, level * 0.7, (level + float(blank.max())) / 2):
        yield cv2.threshold(blank, cut, 255, cv2.THRESH_BINARY)[1]
    yield 255 - cv2.dilate(cv2.Canny(blank, 20, 60), np.ones((3, 3)))


def _sheet_in(mask: Grey, blank: Grey) -> Corners | None:
    import cv2

    solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((9, 9)))
    outlines = cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    for outline in sorted(outlines, key=cv2.contourArea, reverse=True)[:4]:
        hull, area = cv2.convexHull(outline), cv2.contourArea(outline)
        if not _LEAST_SHARE < area / mask.size < _MOST_SHARE or len(hull) < 4:
            continue
        corners = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2).astype(np.float32)
        inside = (corners > 1).all() and (corners < np.array(mask.shape[::-1]) - 2).all()
        if inside and area > _FILLED * cv2.contourArea(corners) and _stands_out(corners, blank):
            turn = np.arctan2(*(corners - corners.mean(axis=0)).T[::-1])
            return np.asarray(corners[np.argsort(turn)], np.float32)
    return None


def _stands_out(corners: Corners, blank: Grey) -> bool:
    """Whether every side has darker ground beyond it. A frame printed on a page has not."""
    for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        points = np.linspace(start, end, 22)[1:-1]
        outward = points - corners.mean(axis=0)
        outward *= _PROBE / np.linalg.norm(outward, axis=1, keepdims=True)
        within, beyond = (_shades(blank, points + way * outward) for way in (-1, 1))
        if np.median(within - beyond) < _STEP:
            return False
    return True


def _shades(blank: Grey, points: Corners) -> NDArray[np.float32]:
    across, down = points.round().clip(0, np.array(blank.shape[::-1]) - 1).astype(int).T
    return blank[down, across].astype(np.float32)
