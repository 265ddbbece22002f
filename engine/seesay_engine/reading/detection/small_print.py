"""Finds the small print that the detector lost or cut short, and looks at it again, alone."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.detector import heat_map, trace
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.picture import Box, around
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.fitting import fit_to_ink

_MOST_PIXELS = 4_200_000
_EDGE = 28  # shades of grey
_SMALL = 16  # pixels of ink, as the detector saw them
_SAMPLE = 6  # line heights
_SEEN_AT = 14
_BUDGET = 250_000  # pixels more for the detector


def with_small_print(
    models: Models, image: Image.Image, strips: list[Strip], scale: float
) -> list[Strip]:
    budget = _BUDGET
    for row in sorted(_missed_rows(image, strips, scale), key=lambda row: -row.width):
        pieces = [one for one in strips if _overlaps(one, row)]
        if any(one.height > 3.5 * row.height for one in pieces):
            continue
        whole = around([row, *(one.box(image.size) for one in pieces)])
        row, pad = row._replace(left=whole.left, right=whole.right), row.height
        view = (
            Strip(0, 0, row.width + 2 * pad, 3 * pad)
            ._replace(x=(row.left + row.right) / 2, y=(row.top + row.bottom) / 2)
            .box(image.size)
        )
        zoom = _SEEN_AT / row.height
        budget -= round(view.width * zoom + 64) * 96
        if budget < 0:
            break
        traced = trace(heat_map(models, image.crop(view), zoom), (view.width, view.height))
        moved = (one._replace(x=one.x + view.left, y=one.y + view.top) for one in traced)
        found = [one for one in moved if one.lies_in(row) and one.height < 3.5 * row.height]
        found = [one for one in fit_to_ink(found, image) if _has_words(models, image, one)]
        if sum(one.length for one in found) > sum(one.length for one in pieces) + row.height:
            strips = [one for one in strips if one not in pieces] + found
    return strips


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


def _missed_rows(image: Image.Image, strips: Sequence[Strip], scale: float) -> Iterator[Box]:
    """Level rows of small marks, of which the length of a word or more lies in no line."""
    import cv2

    factor = 1 + int((image.width * image.height / _MOST_PIXELS) ** 0.5)
    grey = np.asarray(image.convert("L").reduce(factor))
    if grey.shape[1] < 3:
        return
    # Only short upright edges, so that an underline or a frame joins nothing.
    edges = (cv2.absdiff(grey[:, 2:], grey[:, :-2]) > _EDGE).view(np.uint8)
    rule = np.ones((round(3 * _SMALL / (factor * scale)) | 1, 1), np.uint8)
    edges[cv2.morphologyEx(edges, cv2.MORPH_OPEN, rule) > 0] = 0
    rows = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((1, 11), np.uint8))
    covered = np.zeros_like(edges)
    for strip in strips:
        cv2.fillConvexPoly(covered, (np.array(strip.corners()) / factor).astype(np.int32), (1,))
    for outline in cv2.findContours(rows, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, width, height = cv2.boundingRect(outline)
        if height < 6 or height * factor * scale > _SMALL or width < 2.5 * height:
            continue
        area = np.s_[top : top + height, left : left + width]
        missed = ~covered[area][height // 3 : -(height // 3)].any(axis=0)
        if missed.sum() > (2.5 if missed.all() else 1) * height and edges[area].mean() > 0.2:
            yield Box(*(factor * side for side in (left, top, left + width + 2, top + height)))
