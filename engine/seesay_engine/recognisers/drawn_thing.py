"""Names the thing that a drawing, a painting or a meme shows, from the captioner's bank."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from seesay_engine.facts.fact import Fact
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED
from seesay_engine.recognisers.caption.concepts import ConceptBank
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

_LEAST_CHANCE = 0.6  # lower, and a joke's words are taken for what it shows


@dataclass(frozen=True)
class DrawnThing(Fact):
    """Always hedged, since the bank was fitted to photographs."""

    english: ClassVar[bool] = True

    phrase: str


def _bank(_store: Store) -> ConceptBank:
    return ConceptBank(SHIPPED / "captioner" / "concepts.npz")


def claim(scene: Scene) -> float:
    genre = genre_of(scene)
    drawn = genre and not genre.claim and kind_of(scene)[0] == "drawing"
    return float(bool(drawn or (genre and genre.group in ("art", "logo", "meme"))))


def recognise(scene: Scene) -> Iterator[DrawnThing]:
    seen = scene.models.get(_bank).best(scene.encoding.vector)
    concept, genre = seen.concept, genre_of(scene)
    if seen.chance < _LEAST_CHANCE and concept.general:
        concept = concept.broader
    named = genre and concept.name in genre.name
    if seen.general_chance > _LEAST_CHANCE and concept.family != "scene" and not named:
        yield DrawnThing(concept.phrase)
