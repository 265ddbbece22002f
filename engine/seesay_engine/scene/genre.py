"""The genre of a picture that is no ordinary photograph, as finely as the glance is sure of it."""

from typing import NamedTuple

from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared

# The groups of prompts.txt whose names are spoken.
GROUPS = tuple(
    "chat inbox post terminal source notice boot program web game meme comic art logo slide poster "
    "cover page handwriting formula paper table chart diagram plan map scan".split()
)
_LEAST_PLAIN, _LEAST_HEDGED = 0.8, 0.5
_LEAST_IN_A_PHOTO = 0.9


class FoundGenre(NamedTuple):
    group: str
    name: str
    sure: bool


_OF_KIND = {
    "screenshot": FoundGenre("program", "a screenshot", True),
    "document": FoundGenre("page", "a document", True),
    "chart": FoundGenre("diagram", "a diagram", False),
    "drawing": FoundGenre("art", "a drawing", False),
    "logo": FoundGenre("logo", "a logo or icon", True),
}


@shared
def genre_of(scene: Scene) -> FoundGenre | None:
    kind = kind_of(scene)[0]
    scores = glance(scene)
    if kind == "blank" or (kind == "photo" and scores.chance(*GROUPS) < _LEAST_IN_A_PHOTO):
        return None
    best = scores.ranked(*GROUPS)[0]
    group_chance = scores.weight(best.group) / scores.weight(*GROUPS)
    if best.chance > _LEAST_PLAIN:
        return FoundGenre(best.group, best.name, True)
    if group_chance > _LEAST_HEDGED:
        first = scores.bank.names[scores.bank.groups == best.group][0]
        return FoundGenre(best.group, str(first), group_chance > _LEAST_PLAIN)
    return _OF_KIND.get(kind)
