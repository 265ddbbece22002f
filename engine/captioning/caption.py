"""Gives a photograph its sentence, and says how far to trust it."""

import math
from functools import partial

from engine.captioning.beam import BeamSearch
from engine.captioning.gru import Gru
from engine.describing.facts import Caption
from engine.encoding.encode import encode_picture
from engine.models import Models
from engine.pictures.picture import Picture
from engine.store.store import Store
from engine.store.weights import SHIPPED


def _load(_store: Store) -> tuple[Gru, BeamSearch]:
    gru = Gru(SHIPPED / "captioner")
    return gru, BeamSearch(gru.vocabulary)


def caption_of(models: Models, picture: Picture, *, doubtful: bool = False) -> Caption:
    gru, beam = models.get(_load, keep=True)
    found = beam.search(partial(gru.step, encode_picture(models, picture).vector), gru.start())
    return Caption(
        " ".join(gru.vocabulary.decode(found.ids)),
        math.exp(found.mean_score),
        "probable" if doubtful else "sure",
    )
