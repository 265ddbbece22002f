"""Names a famous landmark or painting, a flag, or the region on a map."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

# For a genre, the bank that names its famous members, and the least cosine and chance of a name.
# They lie above those of the look-alikes among 400 COCO photographs and the daily pictures.
_BANKS = {
    "places": ("landmark", 0.095, 0.9),
    "a painting": ("painting", 0.115, 0.85),
    "a flag": ("flag", 0.11, 0.9),
    "a map": ("region", 0.09, 0.7),
}


@dataclass(frozen=True)
class Famous(Fact):
    english: ClassVar[bool] = True

    name: str
    genre: str
    hedged: bool

    def subject(self) -> str:
        return self.genre


def _genre(scene: Scene) -> str:
    if genre := genre_of(scene):
        return genre.name
    return next(iter(glance(scene).chances("photo"))) if glance(scene).chance("photo") > 0.5 else ""


def claim(scene: Scene) -> float:
    """Just above the genre, which it makes more exact."""
    return 0.02 if _genre(scene) in _BANKS else 0.0


def recognise(scene: Scene) -> Iterator[Famous]:
    bank, least_fit, least_chance = _BANKS[_genre(scene)]
    best = glance(scene, bank).ranked()[0]
    if best.name != "other" and best.chance > least_chance and best.fit > least_fit:
        genre = "map" if bank == "region" else bank
        yield Famous(best.name, genre, hedged=not is_plain(f"name of a {bank}"))
