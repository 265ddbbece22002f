"""Caches features with the very encoder that users run."""

import sys
from collections.abc import Sequence
from pathlib import Path

from engine.encoding.encode import encode_picture
from engine.encoding.package import CHECKPOINT
from engine.encoding.picture_tower import Floats
from engine.errors import SeesayError
from engine.models import Models
from engine.pictures.files import load_picture
from training.features import Features, cache_features, load_features


def cache_pictures(models: Models, pictures: Sequence[Path], folder: Path) -> Features:
    def encode(path: Path) -> tuple[Floats, Floats]:
        try:
            picture = load_picture(path)
        except SeesayError as error:
            raise SeesayError(f"{path}: {error}") from error
        encoding = encode_picture(models, picture)
        return encoding.vector, encoding.regions

    def progress(done: int, total: int) -> None:
        print(f"{folder.name}: encoded {done} of {total}", file=sys.stderr, flush=True)

    cache_features(pictures, folder, CHECKPOINT, encode, progress)
    return load_features(folder)
