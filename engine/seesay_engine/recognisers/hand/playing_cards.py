"""A playing card, named only where one of the 52 stands out."""

from collections.abc import Iterator
from dataclasses import dataclass

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.hedges import certainty_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

CARD = "playing card"
_LEAST_CARD, _LEAST_NAME = 0.85, 0.5  # the second is more than all other cards together


@dataclass(frozen=True)
class PlayingCard(Fact):
    rank: str = ""  # empty if it is unclear
    suit: str = ""
    hedged: bool = True

    def subject(self) -> str:
        return "playing card"


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("card")
    return chance if chance > _LEAST_CARD else 0.0


def recognise(scene: Scene) -> Iterator[PlayingCard]:
    best, certainty = glance(scene, "card").ranked()[0], certainty_of(CARD)
    named = best.chance > _LEAST_NAME and certainty != "unsure"
    yield PlayingCard(best.name, best.group, certainty != "sure") if named else PlayingCard()
