"""Finds the small print that the detector lost or cut short, and looks at it again, alone."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from PIL import Image

from seesay_engine.cores import Task, side_by_side
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.detector import heat_map, trace
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.boxes import middle
from seesay_engine.pictures.picture import Box, around
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.finding import find_lines
from seesay_engine.reading.detection.fitting import fit_to_ink
from seesay_engine.reading.detection.scale import reading_scale

_MOST_PIXELS = 4_200_000
_EDGE = 28  # shades of grey
_SMALL = 16  # pixels of ink, as the detector saw them
_SAMPLE = 6  # line heights
_SEEN_AT = 14
_BUDGET = 250_000  # pixels more for the detector


def find_all_lines(models: Models, image: Image.Image, *, thorough: bool = True) -> list[Strip]:
    scale = reading_scale(image)
    marks = Task(partial(_rows_of_marks, image, scale))
    strips = find_lines(models, image, scale, thorough=thorough)
    rows = sorted(_missed(marks.result(), strips, image.size), key=lambda row: -row.width)
    views = list(_close_views(rows, strips, image.size))
    for (row, _), found in zip(
        views, side_by_side(partial(_look, models, image), views), strict=True
    ):
        pieces = [one for one in strips if _overlaps(one, row)]
        if sum(one.length for one in found) > sum(one.length for one in pieces) + row.height:
            strips = [one for one in strips if one not in pieces] + found
    return strips


def _close_views(
    rows: Sequence[Box], strips: Sequence[Strip], size: tuple[int, int]
) -> Iterator[tuple[Box, Box]]:
    """Each row, as long as the lines that it touches, and what to show the detector of it."""
    budget = _BUDGET
    for row in rows:
        pieces = [one for one in strips if _overlaps(one, row)]
        if any(one.height > 3.5 * row.height for one in pieces):
            continue
        whole = around([row, *(one.box(size) for one in pieces)])
        row, pad = row._replace(left=whole.left, right=whole.right), row.height
        view = Strip(*middle(row), row.width + 2 * pad, 3 * pad).box(size)
        budget -= round(view.width * _SEEN_AT / row.height + 64) * 96
        if budget < 0:
            return
        yield row, view


def _look(models: Models, image: Image.Image, boxes: tuple[Box, Box]) -> list[Strip]:
    row, view = boxes
    heat = heat_map(models, image.crop(view), _SEEN_AT / row.height)
    traced = trace(heat, (view.width, view.height))
    moved = (one._replace(x=one.x + view.left, y=one.y + view.top) for one in traced)
    found = [one for one in moved if one.lies_in(row) and one.height < 3.5 * row.height]
    return [one for one in fit_to_ink(found, image) if _has_words(models, image, one)]


def _overlaps(strip: Strip, row: Box) -> bool:
    left, top, right, bottom = strip.box((math.inf, math.inf))
    return left < row.right and row.left < right and top < (row.top + row.bottom) / 2 < bottom


def _has_words(models: Models, image: Image.Image, strip: Strip) -> bool:
    """From so close, the detector takes dashed rules and torn edges for lines too."""
    start = strip.part(0, min(1, _SAMPLE * strip.height / strip.length)).cut(image)
    if min(start.size) < 2:
        return False
    reading = recognise(models, start)
    return len({x.text for x in reading.letters if x.text.isalnum()}) >= min(5, reading.length)


def _shrinking(size: tuple[int, int]) -> int:
    return 1 + int((size[0] * size[1] / _MOST_PIXELS) ** 0.5)


def _rows_of_marks(image: Image.Image, scale: float) -> list[Box]:
    """Level rows of small marks, in the shrunk picture."""
    import cv2

    factor = _shrinking(image.size)
    grey = np.asarray(image.convert("L").reduce(factor))
    if grey.shape[1] < 3:
        return []
    # Only short upright edges, so that an underline or a frame joins nothing.
    edges = (cv2.absdiff(grey[:, 2:], grey[:, :-2]) > _EDGE).view(np.uint8)
    rule = np.ones((round(3 * _SMALL / (factor * scale)) | 1, 1), np.uint8)
    short = cv2.morphologyEx(edges, cv2.MORPH_TOPHAT, rule)
    rows = cv2.morphologyEx(short, cv2.MORPH_CLOSE, np.ones((1, 11), np.uint8))
    outlines = cv2.findContours(rows, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    return [
        Box(left, top, left + width, top + height)
        for left, top, width, height in map(cv2.boundingRect, outlines)
        if 6 <= height <= min(_SMALL / (factor * scale), width / 2.5)
        and edges[top : top + height, left : left + width].mean() > 0.2
    ]


def _missed(rows: Sequence[Box], strips: Sequence[Strip], size: tuple[int, int]) -> Iterator[Box]:
    """Those of which the length of a word or more lies in no line."""
    import cv2

    factor = _shrinking(size)
    covered = np.zeros([side // factor + 1 for side in size[::-1]], np.uint8)
    for strip in strips if rows else ():
        cv2.fillConvexPoly(covered, (np.array(strip.corners()) / factor).astype(np.int32), (1,))
    for row in rows:
        third = row.height // 3
        missed = ~covered[row.top + third : row.bottom - third, row.left : row.right].any(axis=0)
        if missed.sum() > (2.5 if missed.all() else 1) * row.height:
            yield Box(*(factor * side for side in row._replace(right=row.right + 2)))
