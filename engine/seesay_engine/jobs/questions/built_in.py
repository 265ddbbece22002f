"""Answers from the built-in model, each checked before it is given."""

import re
from collections.abc import Iterator

from seesay_engine.errors import SeesayError
from seesay_engine.facts.answer import Declined, Quoted, Said, Seen, Whereabouts
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.questions import wording
from seesay_engine.jobs.questions.detail import more_detail
from seesay_engine.jobs.questions.from_facts import frame_flaws, read_facts, unread
from seesay_engine.jobs.questions.question import Question, content_of, words_in
from seesay_engine.jobs.questions.whereabouts import side_of
from seesay_engine.models.answers.reply import Reply, Stop
from seesay_engine.recognisers.second_look import is_there, names_in
from seesay_engine.recognisers.things import PERSON, Thing, known_words, things_in
from seesay_engine.scene.flaws import is_blank
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import BRIEFLY, looked_at

# The model's chance that an answer needs to be given at all, and to be given with no hedge.
# Chosen on the first half of `python -m benchmarks.answers_accuracy`.
_LEAST, _SURE = 0.4, 0.85
_LEAST_YES_OR_NO, _SURE_YES_OR_NO = 0.55, 0.7
# Asked whether a thing is there, it overlooks far more than it invents.
_SURE_ABSENT, _LIKELY_PRESENT, _SURE_PRESENT = 0.05, 0.25, 0.95
_ABSENT, _PRESENT = 0.15, 0.5
_MOST_COUNTED = 4
_SIDES = ("left", "right")
_DEFINITE = frozenset("the my his her their our".split())
_NO_ANSWER = re.compile(
    r"unanswerable|unknown|unsure|unclear|not (sure|possible)|can ?not|n't|^(picture|image|photo)?$"
)


class BuiltInAnswerer:
    """The scene keeps what the model saw, so further questions cost little."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def answer(self, question: str | None, stop: Stop) -> Iterator[Fact]:
        scene = self._scene
        if question is not None:
            yield from _answer(scene, Question(question), stop)
        elif is_blank(scene):
            yield from (Declined("frame"), *frame_flaws(scene))
        else:
            yield from more_detail(scene, stop)


def _answer(scene: Scene, question: Question, stop: Stop) -> Iterator[Fact]:
    # It reads figures badly, and agrees to whatever text it is asked about.
    if question.asks_to_read or set(question.details) - {"sender"}:
        yield from unread(scene, question, stop)
        return
    if not _is_english(scene, question):
        raise SeesayError(wording.not_english())
    if question.yes_or_no and (refusal := _about_a_name(scene, question, stop)):
        yield from refusal
        return
    flaws = frame_flaws(scene)
    thing = _presumed(scene, question)
    there = (is_there(scene, thing.name, stop, many=thing.many) or 0.0) if thing else 1.0
    if thing and there < _ABSENT:
        yield from (Declined("absent", thing.name), *flaws)
        return
    # Its confidence was measured on photographs, and holds for nothing else.
    doubtful = bool(flaws) or there < _PRESENT or kind_of(scene)[0] != "photo"
    doubtful |= question.hard_to_see or not question.is_direct
    reply = looked_at(scene).ask(question.text + BRIEFLY, stop)
    said = list(_checked(scene, question, reply, stop, doubtful=doubtful))
    if question.sought and there >= _PRESENT:
        said = _placed(scene, question.sought, said, stop)
    if said:
        yield from (*said, *flaws)
    elif flaws or question.needs_reading or _in_print(scene, question, reply.text, stop):
        yield from unread(scene, question, stop)
    else:
        yield Declined("unsure")


def _placed(scene: Scene, thing: str, said: list[Said], stop: Stop) -> list[Said]:
    """The encoder knows the side better. The model may add a place, such as "shelf"."""
    if sides := list(side_of(scene, thing, stop)):
        return [*sides, *(each for each in said if not each.hedged)]
    camera = scene.picture.origin == "camera"
    return [Whereabouts(one.text, True, camera) if one.text in _SIDES else one for one in said]


def _is_english(scene: Scene, question: Question) -> bool:
    """It would answer without understanding, and no refusal would know the question."""
    words = question.plain.split()
    known = sum(map(known_words(scene.models).is_english, words))
    return known > (0.5 if question.is_direct else 0.7) * len(words)


def _in_print(scene: Scene, question: Question, words: str, stop: Stop) -> bool:
    """Whether only print could show these words to be true: a figure, a name or a medicine."""
    if re.search(r"\d\d" if question.yes_or_no else r"\d", words) and not question.counts:
        return True
    if names_in(scene.models, words_in(words)):
        return True
    rare = content_of(words) - known_words(scene.models).entries.keys() - {"yes", "no"}
    return bool(rare and question.identifies) and _sees(scene, "medicine", stop)


def _sees(scene: Scene, thing: str, stop: Stop) -> bool:
    return (is_there(scene, thing, stop) or 0.0) > _LIKELY_PRESENT


def _presumed(scene: Scene, question: Question) -> Thing | None:
    """What the question takes to be there, such as the dog in "What is the dog doing?"."""
    words = question.plain.split()
    for thing in things_in(scene.models, words):
        before = words[max(0, thing.at - 3) : thing.at]
        if _DEFINITE & set(before) and (thing.family or not question.yes_or_no):
            return thing
    return PERSON if "she" in words else None


def _about_a_name(scene: Scene, question: Question, stop: Stop) -> list[Fact]:
    """It would say yes to "Is this Ada?", and to "Is this aspirin?" or "Is it 50 mg?"."""
    typed = re.findall(r"[^\W\d_]+", question.text)[1:]
    capitals = [word for word in typed if word.istitle() and len(word) > 2]
    named = names_in(scene.models, typed) or 0 < len(capitals) <= len(typed) / 2 + 1
    if named and question.identifies and _sees(scene, "person", stop):
        return [Declined("identity")]
    printed = named or question.needs_reading or _in_print(scene, question, question.plain, stop)
    return unread(scene, question, stop) if printed else []


def _checked(
    scene: Scene, question: Question, reply: Reply, stop: Stop, *, doubtful: bool
) -> Iterator[Said]:
    text = reply.text.lower()
    if text in ("yes", "no"):
        if question.yes_or_no:
            yield from _yes_or_no(question, reply.assent, doubtful=doubtful)
    elif not reply.whole or _NO_ANSWER.search(text) or reply.chance < _LEAST:
        return
    elif question.needs_reading or _in_print(scene, question, text, stop):
        words = " ".join(words_in(text)).removeprefix("the ")
        page = " ".join(words_in(text_of(read_facts(scene, stop))))
        # That the words are there does not show that they are the ones asked for.
        if words and f" {words} " in f" {page} ":
            yield Quoted(reply.text, hedged=True)
    else:
        many = text.isdecimal() and int(text) > _MOST_COUNTED
        sided = text in _SIDES
        yield Seen(text, doubtful or many or sided or reply.chance < _SURE)


def _yes_or_no(question: Question, assent: float, *, doubtful: bool) -> Iterator[Seen]:
    if question.asks_if_there:
        sure = not _SURE_ABSENT < assent < _SURE_PRESENT
        yield Seen("yes" if assent > _LIKELY_PRESENT else "no", doubtful or not sure)
    elif (chance := max(assent, 1 - assent)) >= _LEAST_YES_OR_NO:
        yield Seen("yes" if assent > 0.5 else "no", doubtful or chance < _SURE_YES_OR_NO)
