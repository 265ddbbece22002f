"""More detail: a few sentences, each made from short answers that passed a check."""

from collections.abc import Iterator
from itertools import chain

from seesay_engine.facts.answer import Declined, Retraction, Statement
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Caption
from seesay_engine.jobs.look import look
from seesay_engine.jobs.questions.from_facts import frame_flaws
from seesay_engine.jobs.questions.interview import Interview
from seesay_engine.jobs.questions.question import words_in
from seesay_engine.jobs.questions.whereabouts import side_of
from seesay_engine.models.answers.reply import Stop
from seesay_engine.recognisers.caption.grammar import COLOURS, plural
from seesay_engine.recognisers.kind import kind_of
from seesay_engine.recognisers.second_opinion import refuted_nouns
from seesay_engine.recognisers.things import Thing, things_in
from seesay_engine.scene.scene import Scene

_COUNTS = {"2": "two", "3": "three", "4": "four"}
_MOST_THINGS = 3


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
        yield Retraction(refuted.word)
    named = [
        thing
        for thing in things_in(scene.models, words_in(first))
        if not wrong & set(thing.name.split())
    ]
    flaws, told = frame_flaws(scene), False
    for text in chain(_people(interview), _things(interview, named), _setting(interview)):
        told = True
        yield Statement(text, hedged=bool(flaws))
    if not told:
        yield from (Declined("frame" if flaws else "unsure"), *flaws)


def _people(interview: Interview) -> Iterator[str]:
    if not interview.sees(Thing("person", 0, False, "person")):
        return
    count = interview.answer("How many people are in the image?", 0.7)
    if count == "1" and interview.is_new("man woman person boy girl child", all_words=True):
        yield "there is one person"
    elif count in _COUNTS and interview.is_new(_COUNTS[count]):
        yield f"there are {_COUNTS[count]} people"
    elif not count and interview.agrees("Are there more than two people in the image?"):
        yield "there are several people"
    who = "the person" if count == "1" else "someone"
    doing = interview.answer("What is the person doing?", 0.5)
    acts = doing.partition(" ")[0].endswith("ing") and doing != "nothing"
    if acts and interview.is_new(doing) and interview.agrees(f"Is the person {doing}?"):
        yield f"{who} is {doing}"
    for verb in ("wearing", "holding"):
        thing = interview.thing(f"What is the person {verb}?")
        if thing and interview.agrees(f"Is the person {verb} {thing.some}?"):
            yield f"{who} is {verb} {thing.some}"
            yield from _colour(interview, thing)
    if interview.sees(Thing("face", 0, False, "body")):
        if interview.agrees("Is the person smiling?") and interview.is_new("smiling"):
            yield f"{who} is smiling"
        elif count == "1" and interview.denies("Is the person smiling?"):
            yield "the person is not smiling"


def _things(interview: Interview, named: list[Thing]) -> Iterator[str]:
    things = [each for each in named if each.family not in ("person", "place", "body")]
    things = [each for each in things[:_MOST_THINGS] if interview.sees(each)]
    if not things and (main := interview.thing("What is the main thing in the image?")):
        things = [main] * (main.family != "person")
        yield from (f"it shows {thing.some}" for thing in things)
    for thing in things:
        if thing.family in ("animal", "vehicle"):
            yield from _count(interview, thing)
        yield from _colour(interview, thing)
    for thing in things[:1]:
        if thing.family == "animal":
            doing = interview.answer(f"What {thing.verb} the {thing.name} doing?", 0.6)
            if doing.endswith("ing") and doing != "nothing" and interview.is_new(doing):
                yield f"the {thing.name} {thing.verb} {doing}"
        for side in side_of(interview.scene, thing.name, interview.stop):
            if not side.hedged:
                where = "in the middle" if side.text == "middle" else f"on the {side.text}"
                yield f"the {thing.name} {thing.verb} {where}"


def _count(interview: Interview, thing: Thing) -> Iterator[str]:
    many = thing.name if thing.many else plural(thing.name)
    count = _COUNTS.get(interview.answer(f"How many {many} are in the image?", 0.75))
    if count and interview.is_new(count):
        yield f"there are {count} {many}"


def _colour(interview: Interview, thing: Thing) -> Iterator[str]:
    colour = interview.answer(f"What color {thing.verb} the {thing.name}?", 0.6)
    names = set(colour.split()) - {"and"}
    if names and names <= COLOURS | {"orange", "silver", "gold"} and interview.is_new(colour):
        yield f"the {thing.name} {thing.verb} {colour.replace('gray', 'grey')}"


def _setting(interview: Interview) -> Iterator[str]:
    if behind := interview.thing("What is in the background?"):
        yield f"in the background there {behind.verb} {behind.some}"
    if others := interview.other_things():
        *rest, last = (thing.some for thing in others)
        yield f"there {others[0].verb} also " + " and ".join(filter(None, (", ".join(rest), last)))
    place = interview.answer("Is this indoors or outdoors?", 0.8)
    if place in ("indoors", "outdoors") and kind_of(interview.scene)[0] == "photo":
        if place == "outdoors" and interview.agrees("Is it daytime?"):
            place += ", in daylight"
        yield f"it is {place}"
