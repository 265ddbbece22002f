"""Runs the three networks that were trained on drawn screens."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.cores import side_by_side
from seesay_engine.models.loaded import Models
from seesay_engine.models.recent import recalled
from seesay_engine.models.sessions import Session, open_session
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED
from seesay_engine.pictures.picture import Box

Maps = NDArray[np.float32]

FOLDER = SHIPPED / "screens"
STRIDE = 4
_STEP = 64  # the networks halve their input six times
_BAND_PIXELS, _OVERLAP = 250_000, 64
_MOST_RECALLED = 10  # bands: a full HD screen, and its dialog
_ICON = 32
_SURE_ICON = 0.8


def _session(_store: Store, name: str) -> Session:
    return open_session(FOLDER / f"{name}.onnx", threads=1, arena=False)


def _run(session: Session, pixels: NDArray[Any]) -> Maps:
    maps: Maps = session.run(None, {"pixels": pixels.transpose(0, 3, 1, 2).astype(np.float32)})[0]
    return maps


def maps_of(models: Models, name: str, image: Image.Image, scale: float) -> Maps:
    """(channels, rows, columns), with a cell for every fourth pixel of the scaled picture."""
    width, height = (max(1, round(side * scale)) for side in image.size)
    way = Image.Resampling.BOX if scale < 1 else Image.Resampling.BICUBIC
    pixels = np.asarray(image.resize((width, height), way))
    pixels = np.pad(pixels, ((0, -height % _STEP), (0, -width % _STEP), (0, 0)), "edge")
    # Bands bound the memory.
    step = max(4, _BAND_PIXELS // pixels.shape[1] // _STEP) * _STEP

    def band(top: int) -> NDArray[np.float16]:
        before = min(top, _OVERLAP)
        seen = pixels[None, top - before : top + step + _OVERLAP]
        kept = slice(before // STRIDE, (before + step) // STRIDE)

        def run() -> NDArray[np.float16]:
            return _run(models.get(_session, name), seen)[0, :, kept].astype(np.float16)

        return recalled(models, name, _MOST_RECALLED, (seen.shape, seen.tobytes(), top), run)

    bands = side_by_side(band, range(0, len(pixels), step))
    return np.concatenate(bands, 1, dtype=np.float32)[
        :, : -(-height // STRIDE), : -(-width // STRIDE)
    ]


def softmax(logits: Maps) -> Maps:
    """Over the first axis."""
    powers = np.exp(logits - logits.max(0))
    chances: Maps = powers / powers.sum(0)
    return chances


def icon_names(models: Models, image: Image.Image, boxes: Sequence[Box]) -> list[str]:
    """An English word for each, or "" for one that is not surely a common icon."""
    if not boxes:
        return []
    session = models.get(_session, "icons")
    names = json.loads(session.get_modelmeta().custom_metadata_map["names"])
    cuts = []
    for box in boxes:
        x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
        half = 0.65 * max(box.width, box.height)
        square = (max(0, x - half), max(0, y - half), x + half, y + half)
        inside = (*square[:2], min(image.width, square[2]), min(image.height, square[3]))
        cuts.append(np.asarray(image.resize((_ICON, _ICON), Image.Resampling.BICUBIC, inside)))
    chances = softmax(_run(session, np.stack(cuts)).T).T
    return [names[row.argmax()] if row.max() > _SURE_ICON else "" for row in chances]
