"""Tells from the encoder's patches whether a photograph has words, so that most can skip OCR."""

import numpy as np

from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, Arrays, load_weights
from seesay_engine.scene.scene import Scene


def _probe(_store: Store) -> Arrays:
    return load_weights(SHIPPED / "signs" / "probe.npz")[1]


def may_hold_words(photo: Scene) -> bool:
    """Whether any patch is more likely than not to have words in it."""
    probe, tokens = photo.models.get(_probe, keep=True), photo.encoding.tokens
    # Not a BLAS call, whose idle threads would spin on the cores that OCR needs next.
    return bool(np.einsum("pw,w->p", tokens, probe["weights"]).max() + probe["offset"] > 0)
