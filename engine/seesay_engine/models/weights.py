"""Reads and writes our own trained files. Each records its format and the encoder that it fits."""

import json
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

import seesay_resources
from seesay_engine.errors import SeesayError
from seesay_engine.models import wording as words
from seesay_engine.models.encoder.package import CHECKPOINT
from seesay_engine.models.sessions import LOAD_ERRORS, Session, open_session

FORMAT = 2
SHIPPED = seesay_resources.FOLDER / "models"

Arrays = dict[str, NDArray[Any]]


def save_weights(path: Path, facts: dict[str, Any], **arrays: NDArray[Any]) -> None:
    """Write arrays, and `facts` that JSON can hold, as one .npz file."""
    header = json.dumps({"format": FORMAT, "encoder": CHECKPOINT} | facts)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not compressed, since weights hardly shrink and every start would pay to unpack them.
    np.savez(path, allow_pickle=False, facts=np.frombuffer(header.encode(), np.uint8), **arrays)


def packed(vectors: NDArray[Any]) -> Arrays:
    """Rows of floats as int8 `vectors` and their `scales`, which multiply to give them back."""
    from seesay_engine.models.graph import quantise

    return dict(zip(("vectors", "scales"), quantise(vectors, 1, 127), strict=True))


def _unusable(path: Path) -> SeesayError:
    say = words.shipped_model_unusable if path.is_relative_to(SHIPPED) else words.not_loadable
    return SeesayError(say(str(path.parent)))


def load_weights(path: Path) -> tuple[dict[str, Any], Arrays]:
    try:
        with np.load(path) as file:
            arrays = dict(file)
        facts = json.loads(arrays.pop("facts").tobytes())
    except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
        raise _unusable(path) from error
    if facts["format"] > FORMAT:
        raise _unusable(path)
    if facts["encoder"] != CHECKPOINT:
        raise SeesayError(words.wrong_encoder(str(path.parent), facts["encoder"], CHECKPOINT))
    return facts, arrays


def load_graph(path: Path, threads: int | None = None, *, arena: bool = True) -> Session:
    try:
        return open_session(path, threads, arena=arena)
    except LOAD_ERRORS as error:
        raise _unusable(path) from error
