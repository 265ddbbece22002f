"""How many people a photograph is of, where its caption does not say."""

from collections.abc import Iterator
from dataclasses import dataclass

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.recognisers.caption.caption import photo_caption
from seesay_engine.scene.flaws import is_spoilt
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.glance import chance_of_subjects, glance
from seesay_engine.scene.scene import Scene

MANY = 5  # the encoder does not count further
# Chances, chosen on 400 COCO photographs.
_LEAST_OF_PEOPLE, _LEAST_OF_COUNT = 0.7, 0.8
_SAID_AS = {2: ("two", "couple", " and a "), 3: ("three",), 4: ("four",), MANY: ()}


@dataclass(frozen=True)
class People(Fact):
    count: int
    hedged: bool


def claim(scene: Scene) -> float:
    chance = chance_of_subjects(scene, "people")
    return 0.02 if chance > _LEAST_OF_PEOPLE and not (genre_of(scene) or is_spoilt(scene)) else 0.0


def recognise(scene: Scene) -> Iterator[People]:
    best = glance(scene, "people").ranked()[0]
    if best.name != "other" and best.chance > _LEAST_OF_COUNT:
        count = int(best.name)
        if not any(words in photo_caption(scene).text for words in _SAID_AS[count]):
            yield People(count, hedged=not is_plain("count of people"))
