"""Fits the probe that says which way up a photograph lies."""

import random
from pathlib import Path

import numpy as np

from seesay_engine.models.encoder.encode import encode_picture
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import save_weights
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.upright import TURNS, layout_of
from seesay_training.dataset import Dataset

_PHOTOS = 160
_DECAY = 0.5


def fit_likeness(models: Models, dataset: Dataset, path: Path) -> None:
    weights, offsets = _fit_turns(_turned_photos(models, dataset))
    save_weights(path, {}, weights=weights, offsets=offsets)


def _turned_photos(models: Models, dataset: Dataset) -> Floats:
    """The layouts of some photographs, each at every turn."""
    images = (row.load().image for row in random.Random(0).sample(dataset.rows("train"), _PHOTOS))
    turned = (image.rotate(turn, expand=True) for image in images for turn in TURNS)
    return np.array(
        [layout_of(encode_picture(models, Picture.from_image(each))) for each in turned]
    )


def _fit_turns(layouts: Floats) -> tuple[Floats, Floats]:
    """Ridge regression, in the form that suits fewer pictures than features."""
    mean, spread = layouts.mean(0), layouts.std(0) * layouts.shape[1] ** 0.5
    seen = (layouts - mean) / spread
    wanted = np.tile(np.eye(len(TURNS)), (_PHOTOS, 1)) - 1 / len(TURNS)
    shares = np.linalg.solve(seen @ seen.T + _DECAY * np.eye(len(seen)), wanted)
    weights = (shares.T @ seen / spread).astype(np.float32)
    return weights, -weights @ mean
