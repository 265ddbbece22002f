"""More detail: a few sentences, each made from short answers that passed a check."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from seesay_engine.facts.answer import Declined, Retraction, Statement
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Caption, Kind
from seesay_engine.jobs.look import look
from seesay_engine.jobs.questions.from_facts import declined, frame_flaws
from seesay_engine.jobs.questions.interview import Interview
from seesay_engine.jobs.questions.question import words_in
from seesay_engine.models.answers.reply import Stop
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.caption.grammar import COLOURS, plural, stem
from seesay_engine.recognisers.second_opinion import refuted_nouns
from seesay_engine.recognisers.things import PERSON, Thing, known_words, things_in
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

_COUNTS = {"2": "two", "3": "three"}
_MOST_THINGS = 3
_SURE = 0.88
_PEOPLE = "man woman person people boy girl child baby lady guy player skier surfer group"
_POSTURES = ("standing", "sitting", "lying down")
_ROOMS = ("room", "bathroom", "kitchen", "bedroom", "restaurant", "cafe", "street", "road")
_PAIRS = ("skis", "shoes", "glasses", "scissors", "pants", "jeans", "shorts")
_VAGUE = ("herd", "flock", "food", "meal", "hand", "hands")
# The model mixes up black and brown hair.
_HAIR = {"black": "dark", "brown": "dark", "blonde": "fair", "gray": "grey", "white": "white"}
# To say that the snow is white tells nothing, and a room has no one colour.
_GROUND = ("snow", "water", "grass", "sand", "dirt", "tree", "trees")
_OBVIOUS = ("broccoli", "zebra", "giraffe", "elephant")
_KNOWN_COLOUR = frozenset(map(stem, _GROUND + _OBVIOUS + _ROOMS))
_BACKDROPS = {
    "indoors": Thing("wall", 0, False, "thing"),
    "outdoors": Thing("sky", 0, False, "place"),
}
_SUGGESTIONS = (
    ("Describe the image.", "In this image I can see"),
    ("Describe the image in detail.", "In the background, there"),
)


def more_detail(scene: Scene, stop: Stop) -> Iterator[Fact]:
    """Each sentence comes as soon as it is checked. None repeats the first description."""
    captions = (fact for fact in look(scene, "caption") if isinstance(fact, Caption))
    first = next((caption.text for caption in captions if not caption.box), "")
    interview = Interview(scene, stop, first)
    kind = kind_of(scene)[0]
    if kind in ("document", "chart", "screenshot") and not interview.agrees(
        "Is this a cartoon, a comic or a meme?"
    ):
        yield Declined("page")
        return
    wrong = set()
    for refuted in refuted_nouns(scene, first, stop):
        wrong.add(refuted.word)
        if refuted.sure and refuted.word in known_words(scene.models).entries:
            yield Retraction(refuted.word)
    named = [
        thing
        for thing in things_in(scene.models, words_in(first))
        if not wrong & set(thing.name.split())
    ]
    flaws, told = frame_flaws(scene), False
    texts = chain(_people(interview, named), _things(interview, named), _setting(interview, kind))
    for text in texts:
        told = True
        yield Statement(text, hedged=bool(flaws))
    if not told:
        yield from declined(scene, "unsure")


def _people(interview: Interview, named: list[Thing]) -> Iterator[str]:
    if not any(interview.sees(each) for each in (PERSON, *named) if each.family == "person"):
        return
    count = interview.answer("How many people are in the image?", 0.8)
    unmentioned = interview.is_new(_PEOPLE, all_words=True)
    if count in _COUNTS:
        if interview.is_new(_COUNTS[count]):
            yield f"there are {_COUNTS[count]} people"
    elif count != "1" and interview.agrees("Are there more than two people in the image?"):
        if interview.is_new("group crowd people", all_words=True):
            yield "there are several people"
    elif unmentioned:
        yield "there is one person" if count == "1" else "there is at least one person"
    who = "the person" if count == "1" else "someone"
    doing = _doing(interview, PERSON)
    if doing and interview.agrees(f"Is the person {doing}?"):
        yield f"{who} is {doing}"
    if count == "1" and (posture := _posture(interview, PERSON)) not in doing:
        yield f"the person is {posture}"
    worn = interview.thing("What is the person wearing?")
    if worn and interview.agrees(f"Is the person wearing {worn.some}?"):
        coloured = replace(worn, name=f"{_colour(interview, worn)} {worn.name}".strip())
        yield f"{who} is wearing {coloured.some}"
    if interview.sees(Thing("face", 0, False, "body")):
        yield from _face(interview, who, alone=count == "1")


def _face(interview: Interview, who: str, *, alone: bool) -> Iterator[str]:
    if interview.agrees("Is the person wearing glasses?") and interview.is_new("glasses"):
        yield f"{who} is wearing glasses"
    hair = interview.answer("What color is the person's hair?", 0.7) if alone else ""
    if hair in _HAIR and interview.is_new("hair"):
        yield f"the person has {_HAIR[hair]} hair"
    if interview.agrees("Is the person smiling?") and interview.is_new("smiling"):
        yield f"{who} is smiling"
    elif alone and interview.denies("Is the person smiling?"):
        yield "the person is not smiling"


def _things(interview: Interview, named: list[Thing]) -> Iterator[str]:
    things = [each for each in named if each.family not in ("person", "place", "body")]
    things = [each for each in things if each.name.split()[-1] not in _VAGUE]
    things = [each for each in things[:_MOST_THINGS] if interview.sees(each)]
    if not things and (main := interview.thing("What is the main thing in the image?")):
        things = [main]
        yield f"it shows {main.some}"
    for thing in things:
        if (thing.many and thing.name not in _PAIRS) or thing.family in ("animal", "vehicle"):
            yield from _count(interview, thing)
        if colour := _colour(interview, thing):
            yield f"the {thing.name} {thing.verb} {colour}"
    for thing in [each for each in things if each.family in ("animal", "food")][:1]:
        it = f"the {thing.name}"
        if thing.family == "animal":
            if doing := _doing(interview, thing) or _posture(interview, thing):
                yield f"{it} {thing.verb} {doing}"
            if not thing.many and interview.agrees(f"Is {it} looking at the camera?"):
                yield f"{it} is looking at the camera"
            under = interview.thing(f"What {thing.verb} {it} on?", 0.5)
            if under and interview.agrees(f"{thing.verb.title()} {it} on the {under.name}?"):
                yield f"{it} {thing.verb} on {under.some}"
        if thing.family == "food" and (topping := interview.thing(f"What is on {it}?", 0.4)):
            yield f"there {topping.verb} also {topping.some}"


def _doing(interview: Interview, thing: Thing) -> str:
    doing = interview.answer(
        f"What {thing.verb} the {thing.name} doing?", 0.65 if thing is PERSON else 0.8
    )
    # It takes whatever lies down to be asleep.
    acts = doing.partition(" ")[0].endswith("ing") and doing not in (
        "nothing",
        "posing",
        "sleeping",
    )
    return doing if acts and interview.is_new(doing) else ""


def _posture(interview: Interview, thing: Thing) -> str:
    question = f"{thing.verb.title()} the {thing.name} standing, sitting or lying down?"
    posture = interview.answer(question, _SURE)
    return posture if posture in _POSTURES and interview.is_new(posture) else ""


def _count(interview: Interview, thing: Thing) -> Iterator[str]:
    many = thing.name if thing.many else plural(thing.name)
    count = _COUNTS.get(interview.answer(f"How many {many} are in the image?", 0.7))
    if count and interview.is_new(count):
        yield f"there are {count} {many}"
    elif not count and thing.many and interview.agrees(f"Are there more than three {many}?"):
        yield f"there are more than three {many}"


def _colour(interview: Interview, thing: Thing) -> str:
    if stem(thing.name.split()[-1]) in _KNOWN_COLOUR:
        return ""
    colour = interview.answer(f"What color {thing.verb} the {thing.name}?", _SURE)
    names = set(colour.split()) - {"and"}
    fits = names and names <= COLOURS | {"orange", "silver", "gold"} and interview.is_new(colour)
    return colour.replace("gray", "grey") if fits else ""


def _setting(interview: Interview, kind: Kind) -> Iterator[str]:
    if behind := interview.thing("What is in the background?", 0.4):
        yield f"in the background there {behind.verb} {behind.some}"
    if others := [thing for each in _SUGGESTIONS for thing in interview.suggested(*each)]:
        *rest, last = (thing.some for thing in others)
        yield f"there {others[0].verb} also " + " and ".join(filter(None, (", ".join(rest), last)))
    if interview.misses(PERSON) and interview.is_new(_PEOPLE, all_words=True):
        yield "no people can be seen"
    if kind != "photo":
        return
    place = interview.answer("Is this indoors or outdoors?", _SURE)
    if place == "outdoors" and interview.answer("What is the weather like?", _SURE) == "sunny":
        yield "it is outdoors, on a sunny day"
    elif place == "outdoors" and interview.agrees("Is it daytime?"):
        yield "it is outdoors, in daylight"
    elif place in ("indoors", "outdoors"):
        yield f"it is {place}"
    backdrop = _BACKDROPS.get(place)
    if _is_grey(interview.scene.picture):
        if interview.is_new("black white"):
            yield "the picture is in black and white"
    elif backdrop and interview.sees(backdrop) and (colour := _colour(interview, backdrop)):
        yield f"the {backdrop.name} is {colour}"


def _is_grey(picture: Picture) -> bool:
    return bool(np.percentile(np.ptp(np.asarray(picture.preview.reduce(4)), axis=2), 99.5) < 8)
