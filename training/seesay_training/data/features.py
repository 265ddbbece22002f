"""Caches what an encoder sees in each picture of a split, and resumes after a kill."""

import hashlib
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seesay_engine.errors import SeesayError
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_training.data.rows import Row

FORMAT = 1
_CHUNK = 16
_SAVE_EVERY = 16 * _CHUNK

# From rows to their vectors (rows, width) and their regions (rows, regions, width).
Encode = Callable[[Sequence[Row]], tuple[Floats, Floats]]


@dataclass(frozen=True)
class Features:
    vectors: Floats
    regions: NDArray[np.float16]  # mapped from the disk, since full COCO's take 17 GB


def _state(rows: Sequence[Row], encoder: str) -> dict[str, Any]:
    names = json.dumps([(row.id, row.picture.name) for row in rows])
    return {
        "format": FORMAT,
        "encoder": encoder,
        "pictures": hashlib.sha256(names.encode()).hexdigest(),
    }


def _done(folder: Path, state: dict[str, Any]) -> int:
    record = folder / "progress.json"
    stored = json.loads(record.read_bytes()) if record.exists() else {}
    done: int = stored.pop("done", 0)
    return done if stored == state else 0


def cache_features(rows: Sequence[Row], folder: Path, encoder: str, encode: Encode) -> Features:
    folder.mkdir(parents=True, exist_ok=True)
    state = _state(rows, encoder)
    arrays: list[np.memmap[Any, Any]] = []
    for start in range(_done(folder, state), len(rows), _CHUNK):
        found = encode(rows[start : start + _CHUNK])
        if not start:
            (folder / "progress.json").unlink(missing_ok=True)
        arrays = arrays or [
            np.lib.format.open_memmap(
                folder / name, "r+" if start else "w+", kind, (len(rows), *sample.shape[1:])
            )
            for name, kind, sample in zip(
                ("vectors.npy", "regions.npy"), (np.float32, np.float16), found, strict=True
            )
        ]
        done = start + len(found[0])
        arrays[0][start:done], arrays[1][start:done] = found
        if done % _SAVE_EVERY == 0 or done == len(rows):
            for array in arrays:
                array.flush()
            draft = folder / "progress.new"
            draft.write_text(json.dumps(state | {"done": done}), "utf-8")
            draft.replace(folder / "progress.json")
            print(f"{folder.name}: encoded {done} of {len(rows)}", file=sys.stderr, flush=True)
    return load_features(rows, folder, encoder)


def load_features(rows: Sequence[Row], folder: Path, encoder: str) -> Features:
    if _done(folder, _state(rows, encoder)) < len(rows):
        raise SeesayError(f'{folder} holds no features of this data. Run "seesay-train prepare".')
    return Features(np.load(folder / "vectors.npy"), np.load(folder / "regions.npy", mmap_mode="r"))
