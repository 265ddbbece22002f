"""Asks the encoder what type of chart this is."""

import numpy as np

from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, Arrays, load_weights
from seesay_engine.scene.scene import Scene, shared

VECTORS = SHIPPED / "charts" / "types.npz"
_SHARPNESS = 117  # the encoder's own


def _vectors(_store: Store) -> Arrays:
    return load_weights(VECTORS)[1]


@shared
def type_chances(scene: Scene) -> dict[str, float]:
    vectors = scene.models.get(_vectors)
    odds = np.exp([_SHARPNESS * float(each @ scene.encoding.vector) for each in vectors.values()])
    return dict(zip(vectors, (odds / odds.sum()).tolist(), strict=True))
