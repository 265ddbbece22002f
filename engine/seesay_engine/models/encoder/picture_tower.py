"""The picture half of the encoder: one pass gives all that later steps need."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.models.sessions import open_session

Floats = NDArray[np.float32]

SIDE = 224
WIDTH = 768
PATCHES = 14
GRID = 6


def unit(vectors: Floats) -> Floats:
    """Scale each row to length one."""
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def _adaptive_average() -> Floats:
    """The (36, 196) matrix that does what PyTorch's AdaptiveAvgPool2d does."""
    line = np.zeros((GRID, PATCHES), np.float32)
    for cell in range(GRID):
        start, stop = cell * PATCHES // GRID, -(-(cell + 1) * PATCHES // GRID)
        line[cell, start:stop] = 1 / (stop - start)
    return np.kron(line, line).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Encoding:
    """What the encoder saw in one picture."""

    vector: Floats  # (768,), length one, in the space shared with text
    tokens: Floats  # (196, 768)

    @cached_property
    def regions(self) -> Floats:
        """A 6 x 6 grid, as (36, 768)."""
        return _adaptive_average() @ self.tokens


class StoredEncoding(Encoding):
    """A vector from an earlier pass. The encoder runs again only if the tokens are wanted."""

    def __init__(self, vector: Floats, encode: Callable[[], Encoding]) -> None:
        object.__setattr__(self, "vector", vector)
        self._encode = encode

    @cached_property
    def tokens(self) -> Floats:
        return self._encode().tokens


def prepare(image: Image.Image) -> NDArray[np.uint8]:
    """Squash to the square that SigLIP was trained on."""
    return np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BICUBIC, reducing_gap=3))


class PictureTower:
    def __init__(self, path: Path, threads: int | None = None, *, one_off: bool = False) -> None:
        self._session = open_session(path, threads, one_off=one_off)

    def encode(self, image: Image.Image) -> Encoding:
        pooled, tokens = self._session.run(None, {"pixels": prepare(image)})
        return Encoding(unit(pooled[0]), tokens[0])
