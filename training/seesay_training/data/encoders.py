"""The encoders that a preset can name."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from seesay_engine.models.encoder.encode import encode_picture
from seesay_engine.models.encoder.package import CHECKPOINT
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.loaded import Models
from seesay_training.data.bottom_up import BottomUp
from seesay_training.data.features import Encode, Features, cache_features
from seesay_training.data.rows import Row
from seesay_training.preset import Data
from seesay_training.world import World


def checkpoint_of(data: Data) -> str:
    """What weights and features record, so that a mismatch can be refused."""
    if data.encoder == "seesay":
        return CHECKPOINT
    return data.encoder if data.pretrained else f"untrained-{data.encoder}"


def open_encoder(data: Data, folders: Sequence[Path], work: Path, world: World) -> Encode:
    if data.encoder == "seesay":
        return _own(Models())
    if data.encoder == "bottom-up":
        return BottomUp(folders)
    from seesay_training.data import imagenet

    kind = imagenet.Detector if data.encoder == "detector" else imagenet.Classifier
    return kind(data, work, world)


def _own(models: Models) -> Encode:
    """The very encoder that users run."""

    def encode(rows: Sequence[Row]) -> tuple[Floats, Floats]:
        seen = [encode_picture(models, row.load()) for row in rows]
        return np.stack([each.vector for each in seen]), np.stack([each.regions for each in seen])

    return encode


def cache_pictures(models: Models, pictures: Sequence[Path], folder: Path) -> Features:
    rows = [Row(path.name, path, ()) for path in pictures]
    return cache_features(rows, folder, CHECKPOINT, _own(models))
