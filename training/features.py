"""Caches what the encoder sees in each picture of a split, and resumes after a kill."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.encoding.picture_tower import Floats
from engine.errors import SeesayError

FORMAT = 1


@dataclass(frozen=True)
class Features:
    vectors: Floats  # (pictures, width)
    regions: NDArray[np.float16]  # (pictures, 36, width), mapped from the disk
    encoder: str


def cache_features(
    pictures: Sequence[Path],
    folder: Path,
    encoder: str,
    encode: Callable[[Path], tuple[Floats, Floats]],
    progress: Callable[[int, int], None],
) -> None:
    """Write one vector and one grid of regions for each picture."""
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / "progress.json"
    state = {"format": FORMAT, "encoder": encoder, "pictures": len(pictures)}
    stored = json.loads(record.read_text("utf-8")) if record.exists() else {}
    done = stored.pop("done", 0)
    if stored != state:
        done = 0
    arrays = [
        np.lib.format.open_memmap(
            folder / name, "r+" if done else "w+", kind, (len(pictures), *sample.shape)
        )
        for name, kind, sample in zip(
            ("vectors.npy", "regions.npy"),
            (np.float32, np.float16),
            encode(pictures[0]),
            strict=True,
        )
    ]
    for index in range(done, len(pictures)):
        arrays[0][index], arrays[1][index] = encode(pictures[index])
        if (index + 1) % 200 == 0 or index + 1 == len(pictures):
            for array in arrays:
                array.flush()
            draft = record.with_suffix(".new")
            draft.write_text(json.dumps(state | {"done": index + 1}), "utf-8")
            draft.replace(record)
            progress(index + 1, len(pictures))


def load_features(folder: Path) -> Features:
    record = folder / "progress.json"
    stored = json.loads(record.read_text("utf-8")) if record.exists() else {}
    if stored.get("format") != FORMAT or stored["done"] < stored["pictures"]:
        raise SeesayError(f'{folder} holds no finished features. Run "seesay-train prepare" first.')
    regions = np.load(folder / "regions.npy", mmap_mode="r")
    return Features(np.load(folder / "vectors.npy"), regions, stored["encoder"])
