"""Finds the rows of segment or dot digits in a picture. Ordinary print is passed over."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.models.displays.rows import STRIDE, DigitRow
from seesay_engine.models.loaded import Models
from seesay_engine.models.sessions import Session, open_session
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED

_MULTIPLE = 32
_EDGE, _AGAIN, _FIRST = -0.5, 1.5, 3.7  # logits: of a row's rim, and of its core at each look
_FEWEST_CELLS, _MOST = 3, 10
_BEST_HEIGHT = 28
_LONG = 4
_GAP = 1.3  # heights, within which two pieces are one row


def _network(_store: Store) -> Session:
    return open_session(SHIPPED / "displays" / "finder.onnx", threads=1, arena=False)


def find_rows(models: Models, image: Image.Image, sizes: Sequence[int]) -> list[DigitRow]:
    """At one of `sizes`, in pixels of the whole picture, digits must be 9 to 56 high."""
    scales = {min(2, (pixels / (image.width * image.height)) ** 0.5) for pixels in sizes}
    rough = [row for scale in scales for row in _rows_at(models, image, scale, _FIRST)]
    rows: list[DigitRow] = []
    for guess in sorted(rough, key=lambda row: -row.length * row.height)[:_MOST]:
        if not any(row.holds(guess.x, guess.y) for row in rows):
            closer = _looked_at(models, image, guess)
            rows += [new for new in closer if not any(_overlap(row, new) for row in rows)]
    return rows


def _overlap(one: DigitRow, other: DigitRow) -> bool:
    return one.holds(other.x, other.y) or other.holds(one.x, one.y)


def _looked_at(models: Models, image: Image.Image, guess: DigitRow) -> list[DigitRow]:
    """The row and its neighbours, at the size that is seen best. A false one seldom lasts."""
    corners = guess._replace(height=7 * guess.height).corners(1.5).clip(0, image.size)
    left, top, right, bottom = (*map(int, corners.min(0)), *map(int, np.ceil(corners.max(0))))
    if right <= left or bottom <= top:
        return []
    part = image.crop((left, top, right, bottom))
    near = _rows_at(models, part, _BEST_HEIGHT / guess.height, _AGAIN)
    rows = [row._replace(x=row.x + left, y=row.y + top) for row in near]
    return rows if any(_overlap(row, guess) for row in rows) else []


def _rows_at(models: Models, image: Image.Image, scale: float, core: float) -> list[DigitRow]:
    width, height = (max(1, round(side * scale)) for side in image.size)
    small = np.asarray(image.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2))
    room = ((0, -height % _MULTIPLE), (0, -width % _MULTIPLE), (0, 0))
    maps = models.get(_network).run(None, {"pixels": np.pad(small, room, "edge")[None]})[0][0]
    maps = maps[:, : -(-height // STRIDE), : -(-width // STRIDE)]
    if maps[0].max() < core:
        return []
    import cv2

    count, labels = cv2.connectedComponents((maps[0] > _EDGE).astype(np.uint8))
    pieces = [np.asarray(labels == label) for label in range(1, count)]
    rows: list[NDArray[np.bool_]] = []
    for piece in sorted(pieces, key=lambda each: -each.sum()):
        if host := [row for row in rows if _continues(_row(maps, row), _row(maps, piece))]:
            host[0] |= piece
        elif piece.sum() >= _FEWEST_CELLS and maps[0][piece].max() > core:
            rows.append(piece)
    return [_row(maps, cells).scaled(1 / scale) for cells in rows]


def _row(maps: NDArray[np.float32], cells: NDArray[np.bool_]) -> DigitRow:
    weights = 1 / (1 + np.exp(-maps[0][cells]))
    log_height, cos, sin = np.average(maps[1:, cells], 1, weights)
    height, angle = 32 * float(np.exp(log_height)), float(np.arctan2(sin, cos) / 2)
    points = (np.argwhere(cells)[:, ::-1] + 0.5) * STRIDE
    middle = np.average(points, 0, weights)
    spread, axes = np.linalg.eigh((points - middle).T * weights @ (points - middle))
    if spread[1] > _LONG**2 * spread[0] > 0:  # then its shape tells the angle better
        angle = float(np.arctan2(*axes[::-1, 1]) + np.pi / 2) % np.pi - np.pi / 2
    along = np.array([np.cos(angle), np.sin(angle)])
    reach = (points - middle) @ along
    x, y = middle + along * (reach.max() + reach.min()) / 2
    return DigitRow(float(x), float(y), float(np.ptp(reach)) + 1, height, angle)


def _continues(row: DigitRow, piece: DigitRow) -> bool:
    along, down = row.offset(piece.x, piece.y)
    gap = abs(along) - (row.length + piece.length) / 2
    return abs(down) < 0.35 * row.height and gap < _GAP * row.height
