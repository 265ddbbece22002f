"""The genre of a picture that is no ordinary photograph, as finely as the glance is sure of it."""

from typing import NamedTuple

from seesay_engine.catalogue import N_
from seesay_engine.facts.hedges import is_plain
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.signs import may_hold_words

# The groups of prompts.txt whose names are spoken.
MESSAGES = ("chat", "inbox", "post")
SCREENS = (*MESSAGES, "terminal", "source", "notice", "boot", "program", "web")
PICTURES = ("game", "meme", "comic", "art", "logo")
PRINT = tuple(
    "slide poster cover page handwriting formula paper table chart diagram plan map scan".split()
)
_GROUPS = (*SCREENS, *PICTURES, *PRINT)
# Chances, chosen on the daily pictures and on 72 from ten other sources.
_LEAST_NAME, _LEAST_GROUP, _LEAST_GROUP_FOR_WORDS = 0.62, 0.7, 0.4
_LEAST_IN_A_PHOTO = 0.85  # times the chance that it is a photograph


class FoundGenre(NamedTuple):
    group: str  # the likeliest, which chooses the words even where `name` is vaguer
    name: str
    claim: str | None  # its row in the table of hedges, or None if it says only the kind

    @property
    def hedged(self) -> bool:
        return bool(self.claim and not is_plain(self.claim))

    @property
    def is_final(self) -> bool:
        """Whether it is the best name that the picture will get, even once it has been read."""
        return bool(self.claim) and self.group in ("poster", "plan", "handwriting", "formula")


_KINDS = {
    "screenshot": "a screenshot",
    "document": "a document",
    # Translators: a picture that is no photograph, and of which no more is known.
    **dict.fromkeys(("chart", "drawing", "logo"), N_("a graphic")),
    # Translators: a photograph of a screen or a page, or one with words laid over it.
    "photo": N_("a picture with words"),
}


@shared
def genre_of(scene: Scene) -> FoundGenre | None:
    (kind, kind_chance), scores = kind_of(scene), glance(scene)
    of_a_genre = scores.chance(*_GROUPS)
    ordinary = kind == "photo" and of_a_genre < _LEAST_IN_A_PHOTO * kind_chance
    if kind == "blank" or ordinary:
        return None
    best = scores.ranked(*_GROUPS)[0]
    if kind == "photo" and best.group not in PICTURES and not may_hold_words(scene):
        return None
    # The kind has ruled out that it is a photograph, but not that it shows a thing.
    chance = best.chance * of_a_genre**0.25
    group_chance = chance * scores.weight(best.group) / scores.weight(*_GROUPS) / best.chance
    group = best.group if group_chance > _LEAST_GROUP_FOR_WORDS else ""
    claim = "genre of a screen" if best.group in SCREENS else "genre"
    broadest = str(scores.bank.names[scores.bank.groups == best.group][0])
    name = best.name if chance > _LEAST_NAME else broadest if group_chance > _LEAST_GROUP else ""
    if not name and kind == "photo" and not may_hold_words(scene):
        return FoundGenre(group, _KINDS["drawing"], None)
    if not name or name in _KINDS.values():
        return FoundGenre(group, _KINDS[kind], None)
    return FoundGenre(group, name, claim)
