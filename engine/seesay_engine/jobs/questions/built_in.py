"""Answers from the built-in model, each checked before it is given."""

import re
from collections.abc import Iterator

from seesay_engine.facts.answer import Declined, Quoted, Seen
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.questions.detail import more_detail
from seesay_engine.jobs.questions.from_facts import frame_flaws, read_facts, unanswered
from seesay_engine.jobs.questions.question import Question, words_in
from seesay_engine.jobs.questions.whereabouts import side_of
from seesay_engine.models.answers.reply import Reply, Stop
from seesay_engine.recognisers.flaws import is_blank
from seesay_engine.recognisers.kind import kind_of
from seesay_engine.recognisers.second_look import BRIEFLY, is_there, names_in, reply_to
from seesay_engine.recognisers.things import Thing, things_in
from seesay_engine.scene.scene import Scene

# The model's chance that an answer needs to be given at all, and to be given with no hedge.
# Chosen on the first half of `python -m benchmarks.answers_accuracy`.
LEAST, SURE = 0.4, 0.8
LEAST_YES_OR_NO, SURE_YES_OR_NO = 0.55, 0.75
_ABSENT, _PRESENT = 0.15, 0.5
_MOST_COUNTED = 4
_DEFINITE = frozenset("the my his her their our".split())
_NO_ANSWER = re.compile(r"unanswerable|unknown|unsure|unclear|not (sure|possible)|can ?not|n't|^$")


class BuiltInAnswerer:
    """The scene keeps what the model saw, so further questions cost little."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def answer(self, question: str | None, stop: Stop) -> Iterator[Fact]:
        scene = self._scene
        if question is not None:
            yield from _answer(scene, Question(question), stop)
        elif is_blank(scene):
            yield from unanswered(scene)
        else:
            yield from more_detail(scene, stop)


def _answer(scene: Scene, question: Question, stop: Stop) -> Iterator[Fact]:
    # It reads figures badly, and agrees to whatever text it is asked about.
    if question.asks_to_read or set(question.details) - {"sender"}:
        yield from unanswered(scene)
        return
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
    reply = reply_to(scene, question.text + BRIEFLY, stop)
    answered = False
    for fact in _checked(scene, question, reply, stop, doubtful=doubtful):
        answered = True
        yield fact
    if question.sought and there >= _PRESENT:
        for side in side_of(scene, question.sought, stop):
            answered = True
            yield side
    if not answered:
        yield Declined("frame" if flaws else "unread" if question.needs_reading else "unsure")
    yield from flaws


def _presumed(scene: Scene, question: Question) -> Thing | None:
    """What the question takes to be there, such as the dog in "What is the dog doing?"."""
    words = question.plain.split()
    for thing in things_in(scene.models, words):
        before = words[max(0, thing.at - 3) : thing.at]
        if _DEFINITE & set(before) and (thing.family or not question.yes_or_no):
            return thing
    return Thing("person", 0, False, "person") if "she" in words else None


def _about_a_name(scene: Scene, question: Question, stop: Stop) -> list[Fact]:
    """It would say yes to "Is this Ada?", and to "Is this aspirin?" or "Is it 50 mg?"."""
    typed = re.findall(r"[^\W\d_]+", question.text)
    capitals = [word for word in typed[1:] if word.istitle() and len(word) > 2]
    if question.needs_reading or re.search(r"\d\d", question.plain):
        return unanswered(scene)
    if not (names_in(scene.models, typed[1:]) or 0 < len(capitals) < len(typed) / 2 + 1):
        return []
    someone = (is_there(scene, "person", stop) or 0.0) > _PRESENT
    return [Declined("identity")] if someone else unanswered(scene)


def _checked(
    scene: Scene, question: Question, reply: Reply, stop: Stop, *, doubtful: bool
) -> Iterator[Fact]:
    text = reply.text.lower()
    if text in ("yes", "no"):
        chance = max(reply.assent, 1 - reply.assent)
        if chance >= LEAST_YES_OR_NO and question.yes_or_no:
            yield Seen(text, doubtful or chance < SURE_YES_OR_NO)
        return
    if not reply.whole or _NO_ANSWER.search(text):
        return
    words = words_in(text)
    counted = question.counts and text.isdecimal()
    figures = not counted and any(letter.isdigit() for letter in text)
    if question.needs_reading or figures or names_in(scene.models, words):
        page = " ".join(words_in(text_of(read_facts(scene, stop))))
        # That the words are there does not show that they are the ones asked for.
        if words and f" {' '.join(words)} " in f" {page} " and reply.chance >= LEAST:
            yield Quoted(reply.text, hedged=True)
    elif reply.chance >= LEAST:
        many = counted and int(text) > _MOST_COUNTED
        sided = text in ("left", "right")
        yield Seen(text, doubtful or many or sided or reply.chance < SURE)
