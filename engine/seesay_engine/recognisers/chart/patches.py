"""Finds a chart's patches of one colour: its bars, and the swatches of its legend."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.cores import side_by_side
from seesay_engine.pictures.picture import Box

_ALIKE = 22  # the most that JPEG moves a channel within a flat patch
_MOST_COLOURS = 24


@dataclass(frozen=True)
class Patch:
    box: Box
    colour: int  # the same number for the same paint
    paint: tuple[int, ...]
    fill: float  # the share of its box that it, and any words on it, cover


def patches_in(image: Image.Image, words: Sequence[Box]) -> list[Patch]:
    import cv2

    pixels = np.array(cv2.medianBlur(np.asarray(image), 3), np.uint8)
    ground, *paints = _paints(pixels) or [np.zeros(3, np.int64)]
    written = np.zeros(pixels.shape[:2], bool)
    for box in words:
        written[box.top : box.bottom, box.left : box.right] = True
        _paint_over(pixels, box, ground)

    def painted(number: int) -> list[Patch]:
        paint = paints[number]
        mask = cv2.inRange(pixels, paint - _ALIKE, paint + _ALIKE)
        mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        x, y, width, height = cv2.boundingRect(mask)
        if not width:
            return []
        own = np.s_[y : y + height, x : x + width]
        _, parts, stats, _ = cv2.connectedComponentsWithStats(mask[own], connectivity=4)
        found = []
        for part, (left, top, width, height, area) in enumerate(stats[1:].tolist(), 1):
            view = slice(top, top + height), slice(left, left + width)
            if area >= 25 and (area > 0.7 * width * height or not written[own][view].all()):
                fill = float(((parts[view] == part) | written[own][view]).mean())
                box = Box(x + left, y + top, x + left + width, y + top + height)
                found.append(Patch(box, number, tuple(paint.tolist()), fill))
        return found

    return [patch for found in side_by_side(painted, range(len(paints))) for patch in found]


def _paint_over(pixels: NDArray[np.uint8], word: Box, ground: NDArray[np.int64]) -> None:
    """A figure that is as wide as its bar would cut the bar in two."""
    margin = word.height // 6
    word = word._replace(top=word.top + margin, bottom=word.bottom - margin)
    columns = slice(word.left, word.right)
    above, below = pixels[[word.top, min(word.bottom, len(pixels) - 1)], columns].astype(np.int64)
    alike = np.abs(above - below).max(axis=1) < _ALIKE
    on_bar = alike & (np.abs(above - ground).max(axis=1) > _ALIKE)
    pixels[word.top : word.bottom, columns][:, on_bar] = above[on_bar]


def is_bare(image: Image.Image, box: Box) -> bool:
    """Whether nearly all of a box has the colour of the chart's ground."""
    grey = image.convert("L")
    ground, shades = int(np.argmax(grey.histogram())), np.asarray(grey.crop(box), np.int64)
    return bool(shades.size and (np.abs(shades - ground) < _ALIKE).mean() > 0.75)


def _paints(pixels: NDArray[np.uint8]) -> list[NDArray[np.int64]]:
    """The colours of flat areas, commonest first."""
    import cv2

    flat = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    level = cv2.inRange(flat, np.zeros(3), np.full(3, 9.0))
    counts = cv2.calcHist([pixels], (0, 1, 2), level, (32,) * 3, (0, 256) * 3).ravel()
    paints: list[NDArray[np.int64]] = []
    for index in np.argsort(-counts)[:150]:
        if counts[index] < 30 or len(paints) > _MOST_COLOURS:
            break
        paint = np.array(np.unravel_index(index, (32, 32, 32))) * 8 + 4
        if all(np.abs(paint - known).max() > 1.5 * _ALIKE for known in paints):
            paints.append(paint)
    return paints
