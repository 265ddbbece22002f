"""Decides what kind of picture this is, from the encoder's vector."""

from pathlib import Path

import numpy as np

from engine.describing.facts import Kind
from engine.encoding.encode import encode_picture
from engine.encoding.picture_tower import Floats
from engine.models import Models
from engine.pictures.picture import Picture
from engine.store.store import Store
from engine.store.weights import SHIPPED, load_weights


class KindProbe:
    """Each kind has several directions, since screens, say, do not all look alike."""

    def __init__(self, path: Path) -> None:
        facts, arrays = load_weights(path)
        self._kinds: list[Kind] = facts["kinds"]
        self._weights, self._offsets, self._owners = (
            arrays[name] for name in ("weights", "offsets", "owners")
        )

    def decide(self, vector: Floats) -> tuple[Kind, float]:
        logits = self._weights @ vector + self._offsets
        chances = np.bincount(self._owners, np.exp(logits - logits.max()))
        best = int(chances.argmax())
        return self._kinds[best], float(chances[best] / chances.sum())


def _load(_store: Store) -> KindProbe:
    return KindProbe(SHIPPED / "kinds" / "probe.npz")


def kind_of(models: Models, picture: Picture) -> tuple[Kind, float]:
    """The likeliest kind, and its chance."""
    return models.get(_load, keep=True).decide(encode_picture(models, picture).vector)
