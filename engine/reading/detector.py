"""Finds the lines of text in a picture, with PP-OCR's detector."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.models import Models
from engine.reading.shipped import DETECTOR, open_shipped
from engine.reading.strips import Strip
from engine.sessions import Session
from engine.store.store import Store

Heat = NDArray[np.uint8]

_STEP = 32  # the network halves its input five times
_TILE = 1024
_TILE_PIXELS = 600_000
_OVERLAP = 32
_WARM = 64
_SURE = 128
_UNSHRINK = 1.5


def _session(_store: Store) -> Session:
    return open_shipped(DETECTOR)


def heat_map(models: Models, image: Image.Image, scale: float) -> Heat:
    """For each pixel of the scaled picture, how likely it is in the core of a line, to 255."""
    width, height = (max(1, round(side * scale)) for side in image.size)
    scaled = image.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=3)
    pixels = np.asarray(scaled)[:, :, ::-1]
    padding = ((0, -height % _STEP), (0, -width % _STEP), (0, 0))
    pixels = np.pad(pixels, padding, mode="edge")
    heat = np.zeros(pixels.shape[:2], np.uint8)
    session = models.get(_session)
    # Tiles bound the memory. Their maps are joined before lines are traced, so none is cut.
    tallest = _TILE_PIXELS // min(heat.shape[1], _TILE)
    for rows, kept_rows in _spans(heat.shape[0], tallest):
        for columns, kept_columns in _spans(heat.shape[1], _TILE):
            tile = pixels[rows, columns].transpose(2, 0, 1)[None].astype(np.float32)
            found = session.run(None, {"x": tile / 127.5 - 1})[0][0, 0]
            kept = kept_rows, kept_columns
            heat[rows, columns][kept] = found[kept] * 255
    return heat[:height, :width]


def _spans(size: int, most: int) -> Iterator[tuple[slice, slice]]:
    """Overlapping pieces of one side, each with the part of it that is away from its edges."""
    step = math.ceil(size / math.ceil(size / most) / _STEP) * _STEP
    for start in range(0, size, step):
        before = min(start, _OVERLAP)
        yield slice(start - before, start + step + _OVERLAP), slice(before, before + step)


def trace(heat: Heat, size: tuple[int, int]) -> list[Strip]:
    """The lines in a heat map, in the pixels of a picture of `size`."""
    import cv2

    scale = np.array(heat.shape[::-1], np.float32) / np.array(size, np.float32)
    warm = (heat > _WARM).astype(np.uint8)
    strips = []
    for outline in cv2.findContours(warm, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, width, height = cv2.boundingRect(outline)
        inside = np.zeros((height, width), np.uint8)
        cv2.drawContours(inside, [outline], 0, (1,), cv2.FILLED, offset=(-left, -top))
        weights = heat[top : top + height, left : left + width] * inside
        area = int(inside.sum())
        if area < 6 or weights.sum() < _SURE * area:
            continue
        (x, y), (length, thickness), degrees = cv2.minAreaRect(outline)
        core = Strip(x + 0.5, y + 0.5, length + 1, thickness + 1, math.radians(degrees))
        core = core.turned(-round(degrees / 90))
        if abs(math.sin(core.angle)) * max(length, thickness) < 0.35 * min(core[2:4]):
            core = Strip(left + width / 2, top + height / 2, width, height)
        # The network is trained to mark each line shrunk by this distance.
        grow = _UNSHRINK * core.length * core.height / (core.length + core.height)
        x, y = map(float, (core.x, core.y) / scale)
        length, thickness = ((side + grow) / float(scale.max()) for side in core[2:4])
        strips.append(Strip(x, y, length, thickness, core.angle))
    return strips
