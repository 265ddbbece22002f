"""Reads the published bottom-up features (Anderson et al.), one line at a time."""

import base64
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from seesay_engine.errors import SeesayError
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_training.data.rows import Row

REGIONS, WIDTH = 36, 2048
_COLUMNS = "image_id, image_w, image_h, num_boxes, boxes, features"


class BottomUp:
    """The .tsv files of some folders. The last column holds float32 values in base64."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._paths = sorted(path for folder in folders for path in folder.rglob("*.tsv*"))

    @cached_property
    def _places(self) -> dict[bytes, tuple[Path, int]]:
        places = {}
        for path in self._paths:
            with path.open("rb") as file:
                offset = 0
                for line in file:
                    places[line[:20].partition(b"\t")[0]] = (path, offset)
                    offset += len(line)
        return places

    def _regions(self, row: Row) -> Floats:
        if (key := str(row.id).encode()) not in self._places:
            raise SeesayError(
                f"No .tsv file in the data folder has picture {row.id}. Put the bottom-up "
                "features there, or use --set data.encoder=detector."
            )
        path, offset = self._places[key]
        with path.open("rb") as file:
            file.seek(offset)
            line = file.readline()
        try:
            *_, features = line.split(b"\t")
            return np.frombuffer(base64.b64decode(features), "<f4").reshape(REGIONS, WIDTH)
        except ValueError as error:
            raise SeesayError(
                f"{path}, picture {row.id}: expected {_COLUMNS}, with {REGIONS} regions of "
                f"{WIDTH}. Get the set with 36 features for each picture, not the adaptive one."
            ) from error

    def __call__(self, rows: Sequence[Row]) -> tuple[Floats, Floats]:
        regions = np.stack([self._regions(row) for row in rows])
        return regions.mean(1), regions
