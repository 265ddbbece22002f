"""Decides what kind of picture this is, from the encoder's vector."""

from pathlib import Path

import numpy as np

from seesay_engine.facts.picture import Kind
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, load_weights
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.flaws import is_blank
from seesay_engine.scene.scene import Scene, shared

# The encoder reads, and takes a few printed words for the scene that they name.
_FLAT, _AGAINST_FLAT = 0.8, 6.0


def is_flat(picture: Picture) -> bool:
    """Whether nearly all of it is one exact shade, as a camera hardly ever gives."""
    counts = picture.preview.convert("L").histogram()
    return max(counts) > _FLAT * sum(counts)


class KindProbe:
    """Each kind has several directions, since screens, say, do not all look alike."""

    def __init__(self, path: Path) -> None:
        facts, arrays = load_weights(path)
        self._kinds: list[Kind] = facts["kinds"]
        self._weights, self._offsets, self._owners = (
            arrays[name] for name in ("weights", "offsets", "owners")
        )

    def decide(self, vector: Floats, *, flat: bool = False) -> tuple[Kind, float]:
        logits = self._weights @ vector + self._offsets
        logits[self._owners == self._kinds.index("photo")] -= _AGAINST_FLAT * flat
        chances = np.bincount(self._owners, np.exp(logits - logits.max()))
        best = int(chances.argmax())
        return self._kinds[best], float(chances[best] / chances.sum())


def _load(_store: Store) -> KindProbe:
    return KindProbe(SHIPPED / "kinds" / "probe.npz")


@shared
def kind_of(scene: Scene) -> tuple[Kind, float]:
    """The likeliest kind, and its chance."""
    if is_blank(scene):
        return "blank", 1.0
    probe = scene.models.get(_load, keep=True)
    return probe.decide(scene.encoding.vector, flat=is_flat(scene.picture))
