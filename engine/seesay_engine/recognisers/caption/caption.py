"""Gives a photograph its sentence, and says how far to trust it."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from seesay_engine.facts.picture import Caption, Certainty
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.own import folder_with
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import load_weights
from seesay_engine.recognisers.caption.captioner import Captioner
from seesay_engine.recognisers.caption.choice import choose
from seesay_engine.scene.flaws import flaws_of, is_featureless, is_spoilt
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of, shows_a_screen
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.upright import upright

SURE = 0.76
PROBABLE = 0.5
# Nothing is sure in a flawed frame.
_DOUBT = 0.7
# Below this, it may well be a screen or a page, and a scene would be an invention.
_SURELY_A_PHOTO = 0.8
_DESPITE_NO_OUTLINES = 0.93 * _DOUBT
_CLEARLY = 0.9
_PEOPLE = re.compile(r"\b(?:person|people|(?:wo)?m[ae]n|lady|boys?|girls?|child(?:ren)?|couple)\b")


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

    def chance_of(self, noun: str, vector: Floats) -> float:
        probe = self._captioner.nouns
        return float(probe.chances(vector)[probe.nouns[noun]]) if noun in probe.nouns else 0.0


def _load(store: Store) -> CalibratedCaptioner:
    return CalibratedCaptioner(folder_with(store, "captioner") / "captioner")


def caption_of(scene: Scene, *, doubtful: bool = False) -> Caption:
    captioner, vector = scene.models.get(_load, keep=True), scene.encoding.vector
    found = captioner.caption(vector, doubtful=doubtful)
    if doubtful and is_spoilt(scene):
        # A guess at a bad frame only distracts from the advice to take it again.
        if found.confidence < (_DESPITE_NO_OUTLINES if is_featureless(scene) else PROBABLE):
            return Caption("", 0.0, "unsure")
    elif doubtful and found.certainty == "unsure" and shows_a_screen(scene):
        return Caption("a screen", PROBABLE, "probable")
    # Its figures pass for living people, even in a sentence that names the statue too.
    living = _PEOPLE.search(found.text.partition("statue of")[0])
    if living and captioner.chance_of("statue", vector) > _CLEARLY and _is_statue(scene):
        return Caption("a statue", PROBABLE, "probable")
    return found


def _is_statue(photo: Scene) -> bool:
    return glance(photo, "statue").chances()["statue"] > _CLEARLY


@shared
def photo_caption(photo: Scene) -> Caption:
    doubtful = bool(flaws_of(photo)) or kind_of(photo)[1] < _SURELY_A_PHOTO
    return caption_of(upright(photo), doubtful=doubtful)


def claim(scene: Scene) -> float:
    """Low, since a recogniser that knows the thing says it better.

    For a photographed screen, page or painting it would invent a scene.
    """
    if kind_of(scene)[0] != "photo":
        return 0.0
    genre = genre_of(scene)
    clear = not genre or (genre.group == "meme" and photo_caption(scene).certainty != "unsure")
    return 0.1 * clear


def recognise(scene: Scene) -> Iterator[Caption]:
    yield photo_caption(scene)
