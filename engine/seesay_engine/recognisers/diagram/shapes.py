"""Finds a diagram's boxes: closed, convex outlines with words in the middle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from seesay_engine.pictures.picture import Box, around

Mask = NDArray[np.uint8]

_LEAST_SOLIDITY = 0.85  # the space between links is bitten into by the boxes at its corners
_MOST_OFF_CENTRE = 0.25  # of the box's side
_MOST_AREA, _MOST_AREA_OF_ANY_FORM = 40, 5  # times that of its words
_LEAST_WORDS_FILL = 0.3  # of the box around them; scattered words are those of several things
_MOST_DIAMOND_FILL = 0.62  # of its bounding box; an ellipse fills 0.79
_MOST_PIECE_RATIO = 4  # between the areas of two pieces of one box
_LEAST_FILL_CONTRAST, _LEAST_BORDER_CONTRAST = 8, 25
_MOST_BORDER = 0.6  # line heights, with its shadow


@dataclass(frozen=True, eq=False)
class Shape:
    outline: NDArray[np.int32]
    texts: list[int]  # the indexes of the lines in it

    @property
    def box(self) -> Box:
        left, top, width, height = cv2.boundingRect(self.outline)
        return Box(left, top, left + width, top + height)


def window(box: Box, margin: int = 0) -> tuple[slice, slice]:
    rows = slice(max(0, box.top - margin), max(0, box.bottom + margin))
    return rows, slice(max(0, box.left - margin), max(0, box.right + margin))


def strokes_in(pixels: Mask, texts: Sequence[Box], contrast: int) -> Mask:
    """Where the colour changes, so that lines and the edges of fills count alike. No letters."""
    change = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    strokes = (np.maximum.reduce(cv2.split(change)) > contrast).astype(np.uint8)
    strokes = np.asarray(cv2.morphologyEx(strokes, cv2.MORPH_CLOSE, np.ones((2, 2), np.uint8)))
    written = np.zeros(strokes.shape, bool)
    for box in texts:
        written[window(box, 2)] = True
    count, parts = cv2.connectedComponents(strokes)
    reaches_out = np.bincount(parts[~written & (strokes > 0)], minlength=count) > 0
    return np.asarray(reaches_out[np.asarray(parts, np.int32)], np.uint8)


def shapes_in(strokes: Mask, texts: Sequence[Box]) -> list[Shape]:
    _, regions, stats, _ = cv2.connectedComponentsWithStats(1 - strokes, connectivity=4)
    candidates: dict[frozenset[int], Shape | None] = {}
    for text in texts:
        counts = np.bincount(regions[window(text, -(text.height // 6))].ravel(), minlength=2)
        main = int(counts[1:].argmax()) + 1
        if counts[main] <= 0.02 * counts.sum():
            continue
        # Words that touch the border cut the inside into pieces.
        near = (at for at in np.flatnonzero(counts > 0.02 * counts.sum()).tolist() if at)
        pieces = [at for at in near if stats[at, 4] <= _MOST_PIECE_RATIO * stats[main, 4]]
        pieces = [at for at in pieces if stats[at, 4] > text.height**2 / 4 or at == main]
        for own in filter(None, map(frozenset, (pieces, [main]))):
            if own not in candidates:
                candidates[own] = _shape_of(own, regions, stats, texts)
            if candidates[own]:
                break
    whole = {own: shape for own, shape in candidates.items() if shape}
    found = [shape for own, shape in whole.items() if not any(own < other for other in whole)]
    return [_with_lid(shape, stats) for shape in found if not _is_between(shape, found)]


def _shape_of(
    pieces: frozenset[int], regions: NDArray[Any], stats: NDArray[Any], texts: Sequence[Box]
) -> Shape | None:
    box = around(Box(x, y, x + w, y + h) for x, y, w, h in stats[list(pieces), :4].tolist())
    if not 0 < box.width * box.height < 0.6 * regions.size:
        return None
    own = np.isin(regions[window(box)], list(pieces)).astype(np.uint8)
    hull = np.asarray(cv2.convexHull(cv2.findNonZero(own)) + box[:2], np.int32)
    middles = (((x.left + x.right) / 2, (x.top + x.bottom) / 2) for x in texts)
    inside = [at for at, point in enumerate(middles) if _holds(hull, point)]
    if not inside:
        return None
    words, area = around(texts[at] for at in inside), cv2.contourArea(hull)
    written = sum(texts[at].width * texts[at].height for at in inside)
    for at in inside:
        left, top, right, bottom = np.subtract(texts[at], box[:2] * 2).tolist()
        own[window(Box(left, top, right, bottom))] = 1
    edges = cv2.findContours(own, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    solid = sum(map(cv2.contourArea, edges)) > _LEAST_SOLIDITY * area
    off = np.abs(np.add(box[:2], box[2:]) - np.add(words[:2], words[2:])) / (box.width, box.height)
    snug = area < (_MOST_AREA if solid else _MOST_AREA_OF_ANY_FORM * (len(pieces) == 1)) * written
    compact = written > _LEAST_WORDS_FILL * words.width * words.height
    centred = off.max() / 2 < _MOST_OFF_CENTRE
    return Shape(hull, inside) if snug and compact and centred and area > written / 2 else None


def _with_lid(shape: Shape, stats: NDArray[Any]) -> Shape:
    """The top of a cylinder is a flat region of its own."""
    box, (left, top, width, height, area) = shape.box, stats.T
    as_wide = (abs(left - box.left) < 0.1 * box.width) & (abs(width - box.width) < 0.1 * box.width)
    flat = (height < 0.5 * box.width) & (area < 0.9 * width * height)
    lids = top[as_wide & flat & (top < box.top) & (top + height > box.top)]
    if not len(lids):
        return shape
    corners = [[[box.left + share * box.width, lids.min()]] for share in (0.25, 0.75)]
    outline = cv2.convexHull(np.vstack([shape.outline, corners]).astype(np.int32))
    return Shape(np.asarray(outline, np.int32), shape.texts)


def _holds(outline: NDArray[np.int32], point: Sequence[float]) -> bool:
    return cv2.pointPolygonTest(outline, point, measureDist=False) > 0


def _is_between(shape: Shape, shapes: Sequence[Shape]) -> bool:
    """A frame around boxes, or the space that links and boxes close in, is no box."""
    box = shape.box
    for other in shapes:
        at = other.box
        if other is shape or at.width * at.height > box.width * box.height:
            continue
        points = [*other.outline[:, 0].tolist(), other.outline[:, 0].mean(axis=0).tolist()]
        if any(_holds(shape.outline, point) for point in points):
            return True
    return False


def with_pale_shapes(shapes: list[Shape], pale: Sequence[Shape], pixels: Mask) -> list[Shape]:
    """Of those with the faintest edges, only the filled ones: the rest are squares of a grid."""
    taken, ground = {at for x in shapes for at in x.texts}, np.median(pixels[::8, ::8], axis=(0, 1))

    def is_filled(shape: Shape) -> bool:
        fill = np.median(pixels[window(shape.box, -(shape.box.height // 4))], axis=(0, 1))
        return bool(np.abs(fill - ground).max() > _LEAST_FILL_CONTRAST)

    return shapes + [shape for shape in pale if taken.isdisjoint(shape.texts) and is_filled(shape)]


def is_tag(shape: Shape, texts: Sequence[Box], pixels: Mask) -> bool:
    """A link's label may have a ground of its own, with no border and no room around its words."""
    box, words = shape.box, around(texts[at] for at in shape.texts)
    size = texts[shape.texts[0]].height
    if box.height >= words.height + size / 4 or box.width >= words.width + size / 2:
        return False
    edge = pixels[max(0, box.top - 8) : box.top + 2, box.left : box.right]
    shades = np.median(edge.mean(axis=2), axis=1)
    ends = shades[[0, -1]]
    return bool(np.ptp(shades) < np.ptp(ends) + _LEAST_BORDER_CONTRAST)


def filled(strokes: Mask, shapes: Sequence[Shape], line_height: float) -> NDArray[np.int32]:
    """Each shape with its border, painted in its number counted from 1."""
    painted = np.zeros(strokes.shape, np.int32)
    most = max(4, round(_MOST_BORDER * line_height))
    for number, shape in enumerate(shapes, 1):
        rows, columns = view = window(shape.box, most + 3)
        outside = np.ones_like(strokes[view])
        cv2.fillConvexPoly(outside, shape.outline - (columns.start, rows.start), (0,))
        away = np.ceil(cv2.distanceTransform(outside, cv2.DIST_L2, 3)).astype(int)
        inked = np.bincount(away.ravel(), strokes[view].ravel()) / np.bincount(away.ravel()).clip(1)
        rings = np.flatnonzero(inked[: most + 1] > 0.3)
        border = (rings.max() if len(rings) else 1) + 1
        painted[view][away <= border] = number
        box = shape.box
        if cv2.contourArea(shape.outline) < _MOST_DIAMOND_FILL * box.width * box.height:
            # The border of a diamond runs out into points, which would pass for arrowheads.
            middle = np.add(box[:2], box[2:]) / 2
            scale = 1 + 2 * (border + 1) * np.hypot(1 / box.width, 1 / box.height)
            wider = np.rint(middle + (shape.outline - middle) * scale).astype(np.int32)
            cv2.fillConvexPoly(painted, wider, (number,))
    return painted
