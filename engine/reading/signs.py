"""Tells from the encoder's patches whether a photograph has words, so that most can skip OCR."""

import numpy as np

from engine.encoding.encode import encode_picture
from engine.models import Models
from engine.pictures.picture import Picture
from engine.store.store import Store
from engine.store.weights import SHIPPED, Arrays, load_weights


def _probe(_store: Store) -> Arrays:
    return load_weights(SHIPPED / "signs" / "probe.npz")[1]


def may_hold_words(models: Models, photo: Picture) -> bool:
    """Whether any patch is more likely than not to have words in it."""
    probe, tokens = models.get(_probe, keep=True), encode_picture(models, photo).tokens
    # Not a BLAS call, whose idle threads would spin on the cores that OCR needs next.
    return bool(np.einsum("pw,w->p", tokens, probe["weights"]).max() + probe["offset"] > 0)
