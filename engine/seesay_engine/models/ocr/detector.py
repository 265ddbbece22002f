"""Finds the lines of text in a picture, with PP-OCR's detector."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.cores import side_by_side
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.shipped import as_input
from seesay_engine.models.sessions import Session
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, load_graph
from seesay_engine.pictures.strips import Strip

Heat = NDArray[np.uint8]

NETWORK = SHIPPED / "text" / "detector.onnx"
_STEP = 32  # the network halves its input five times
_TILE_WIDTH = 704
TILE = 250_000  # pixels; a larger tile outgrows the processor's cache, and is slower
_OVERLAP = 32
_MARGIN = 16
_FAINT = 6
_WARM = 64
_LIKELY = 110
_SURE = 185
_THICK = 20
_UNSHRINK = 1.5


def _session(_store: Store) -> Session:
    return load_graph(NETWORK, threads=1, arena=False)


def heat_map(models: Models, image: Image.Image, scale: float, tile: int = TILE) -> Heat:
    """For each pixel of the scaled picture, how likely it is in the core of a line, to 255."""
    import cv2

    width, height = (max(1, round(side * scale)) for side in image.size)
    scaled = np.asarray(image.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=1.5))
    heat = np.zeros(scaled.shape[:2], np.uint8)
    # Most of a screen or a page is blank, and the network need not see that part.
    grey = np.asarray(cv2.cvtColor(scaled, cv2.COLOR_RGB2GRAY), np.int16)
    rows, columns = _busy_rows(grey, 0), _busy_rows(grey, 1)
    if rows.all() and columns.all():
        return _run_in_tiles(models.get(_session), scaled, tile)
    if rows.any() and columns.any():
        part = np.zeros((rows.sum(), len(columns)), np.uint8)
        pixels = scaled[rows].compress(columns, 1)
        part[:, columns] = _run_in_tiles(models.get(_session), pixels, tile)
        heat[rows] = part
    return heat


def _busy_rows(grey: NDArray[np.int16], axis: int) -> NDArray[np.bool_]:
    changes = np.r_[False, np.abs(np.diff(grey, axis=axis)).max(axis=1 - axis) > _FAINT]
    return np.convolve(changes, np.ones(2 * _MARGIN + 1))[_MARGIN:-_MARGIN] > 0


def _run_in_tiles(session: Session, pixels: NDArray[np.uint8], tile: int) -> Heat:
    """Tiles bound the memory. Their maps are joined before lines are traced, so none is cut."""
    import cv2

    height, width, _ = pixels.shape
    # The network misses a line that fills its picture, so a thin one gets a margin.
    margin = _MARGIN if min(height, width) < 4 * _STEP else 0
    shape = [math.ceil((side + 2 * margin) / _STEP) * _STEP for side in (height, width)]
    ground = np.median(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), 0)
    around = (margin, shape[0] - height - margin, margin, shape[1] - width - margin)
    padded = np.asarray(
        cv2.copyMakeBorder(pixels, *around, cv2.BORDER_CONSTANT, value=ground // 1), np.uint8
    )
    heat = np.zeros(shape, np.uint8)

    def run(spans: Sequence[tuple[slice, slice]]) -> None:
        seen, kept = zip(*spans, strict=True)
        heat[seen][kept] = session.run(None, as_input(padded[seen]))[0][0, 0][kept] * 255

    rows = _spans(shape[0], tile // min(shape[1], _TILE_WIDTH))
    side_by_side(run, product(rows, _spans(shape[1], _TILE_WIDTH)))
    return heat[margin : margin + height, margin : margin + width]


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
        (x, y), (length, thickness), degrees = cv2.minAreaRect(outline)
        # A thing in a photograph can pass for a large letter, though less surely than one.
        needed = _SURE if min(length, thickness) > _THICK else _LIKELY
        if area < 6 or weights.sum() < needed * area:
            continue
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
