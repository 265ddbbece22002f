"""Gives a photograph its sentence, and says how far to trust it."""

import math
from pathlib import Path

from engine.captioning.captioner import Captioner
from engine.captioning.choice import choose
from engine.describing.facts import Caption, Certainty
from engine.encoding.encode import encode_picture
from engine.encoding.picture_tower import Floats
from engine.models import Models
from engine.pictures.picture import Picture
from engine.store.own_model import folder_with
from engine.store.store import Store
from engine.store.weights import load_weights

SURE = 0.76
PROBABLE = 0.5
# Nothing is sure in a flawed frame.
_DOUBT = 0.7


class CalibratedCaptioner:
    def __init__(self, folder: Path) -> None:
        self._captioner = Captioner(folder)
        facts, _ = load_weights(folder / "confidence.npz")
        self._weights, self._offset = facts["weights"], facts["offset"]

    def caption(self, vector: Floats, *, doubtful: bool = False) -> Caption:
        draft = self._captioner.draft(vector)
        odds = self._offset + sum(
            weight * value for weight, value in zip(self._weights, draft.evidence, strict=True)
        )
        text, confidence = choose(self._captioner, draft, 1 / (1 + math.exp(-odds)))
        confidence *= _DOUBT if doubtful else 1
        certainty: Certainty = (
            "sure" if confidence >= SURE else "probable" if confidence >= PROBABLE else "unsure"
        )
        if doubtful and certainty == "unsure" and text == " ".join(draft.words):
            text = ""  # such a sentence is nearly always made up
        return Caption(text, confidence, certainty)


def _load(store: Store) -> CalibratedCaptioner:
    return CalibratedCaptioner(folder_with(store, "captioner") / "captioner")


def caption_of(models: Models, picture: Picture, *, doubtful: bool = False) -> Caption:
    return models.get(_load, keep=True).caption(
        encode_picture(models, picture).vector, doubtful=doubtful
    )
