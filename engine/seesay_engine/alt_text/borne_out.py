"""Cuts a caption back to what its photograph bears out. Most false words are near its end."""

import re
from collections.abc import Callable, Iterator

from seesay_engine.recognisers.second_look import can_look_again, is_there
from seesay_engine.recognisers.things import things_in
from seesay_engine.scene.scene import Scene

_CONFIRMED = 0.7
_PORTRAIT_FIT = 0.06
_PLACING = (
    r" (?:on|in|at|with|next to|near|by|under|down|through|over|for|while|from|beside"
    r"|and(?<!black and)(?<!white and)) "
)
_PHRASE = re.compile(
    r"(?: while| that| is| are| \w+ing(?<!building)(?<!painting)| (?:parked|filled|topped|covered"
    r"|stopped|docked|perched|dressed|lined|made|surrounded|up|out|together))*"
    rf"{_PLACING}| (?:is|are) \w+ing "
)
# Finding a ball and a fence does not show that one is on top of the other. And "camera" is not
# checked as other nouns are, since it often means the one that took the picture.
_UNCHECKABLE = re.compile(r"\b(?:photo|picture|image|camera|on top of|under)")
_PREAMBLE = re.compile(r"^an? (?:black and white |old |blurry )?(?:photo|picture|image) of ")
_ONE_PERSON = re.compile(r"an? (?:young |old |little )?(?:man|woman|boy|girl|person)\b")


def borne_out(scene: Scene, caption: str, fit: Callable[[str], float]) -> str:
    """The longest start of `caption` in which each phrase is confirmed; "" if none is."""
    kept, checked = "", can_look_again(scene.models)
    for longer in _starts(_PREAMBLE.sub("", caption)):
        added = longer[len(kept) :]
        # Alone, the encoder cannot confirm where a thing is, but it can what a person is doing.
        doing = _ONE_PERSON.fullmatch(kept) and not re.search(_PLACING, added.removeprefix(" and"))
        if kept and (_UNCHECKABLE.search(added) or not (checked or doing)):
            break
        if (kept and fit(longer) < fit(kept)) or not _all_there(scene, longer):
            break
        kept = longer
    return "" if _ONE_PERSON.fullmatch(kept) else kept


def portrait_for(caption: str, fit: Callable[[str], float]) -> str:
    """What is left to say of one person, if the encoder agrees with the caption on who."""
    if not (person := _ONE_PERSON.match(_PREAMBLE.sub("", caption))):
        return ""
    who = person[0].rpartition(" ")[2]
    best = max(("man", "woman", "boy", "girl"), key=lambda one: fit(f"a portrait of a {one}"))
    text = f"a portrait of a {who}"
    return text if who in (best, "person") and fit(text) >= _PORTRAIT_FIT else ""


def _starts(caption: str) -> Iterator[str]:
    for phrase in _PHRASE.finditer(caption):
        start = caption[: phrase.start()]
        # "A cat" can stand alone, and "a close" cannot.
        if not re.search(r"\b(?:an?|the|of|close|in front|on top)$", start):
            yield start
    yield caption


def _all_there(scene: Scene, text: str) -> bool:
    things = things_in(scene.models, text.split()) if can_look_again(scene.models) else ()
    return all((is_there(scene, one.name, many=one.many) or 0) > _CONFIRMED for one in things)
