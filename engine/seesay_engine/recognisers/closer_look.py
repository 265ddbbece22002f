"""One checked sentence from the second look, where the glance is weak."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.recognisers.caption.caption import photo_caption
from seesay_engine.recognisers.second_look import checked_sentence
from seesay_engine.scene.flaws import is_spoilt
from seesay_engine.scene.genre import PICTURES, genre_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import can_look_again

_MOST_WEAK_CONFIDENCE = 0.6  # 5% of COCO's photographs lie below it
_MOST_NAME_WORDS = 3  # a caption this short only names a thing that the captioner does not know
_LEAST_POSED = 0.5


@dataclass(frozen=True)
class Shown(Fact):
    """What is shown, and who does what."""

    english: ClassVar[bool] = True

    text: str
    hedged: bool


def claim(scene: Scene) -> float:
    kind = kind_of(scene)[0]
    if kind == "blank" or not can_look_again(scene.models):
        return 0.0
    if genre := genre_of(scene):
        # It invents on screens, games and pages.
        drawn = genre.group in PICTURES and genre.group != "game"
        return float(drawn or (kind == "drawing" and not genre.claim))
    caption = photo_caption(scene)
    weak = caption.confidence < _MOST_WEAK_CONFIDENCE
    weak |= len(caption.text.split()) <= _MOST_NAME_WORDS
    # Who people are, and what they wear, is what a posed picture is for.
    weak |= glance(scene).chance("portrait") > _LEAST_POSED
    return float(weak and not is_spoilt(scene))


def recognise(scene: Scene) -> Iterator[Shown]:
    text = checked_sentence(scene)
    if text and len(text.split()) > _MOST_NAME_WORDS:  # a bare name adds nothing
        yield Shown(text, hedged=not is_plain("sentence of the second look"))
