"""Answers from what the recognisers find, and from the labels on the page."""

import re
from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.answer import Declined, Partial, Reason, Retold
from seesay_engine.facts.description import Description
from seesay_engine.facts.fact import Fact, Topic
from seesay_engine.facts.picture import Caption, Flaws
from seesay_engine.jobs.look import look
from seesay_engine.jobs.questions.printout import Printout
from seesay_engine.jobs.questions.question import Question
from seesay_engine.pictures.picture import Place
from seesay_engine.recognisers.hand.codes import Code
from seesay_engine.scene.flaws import flaws_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.signs import may_hold_words


@shared
def described(scene: Scene) -> list[Fact]:
    return list(look(scene, "describe", quick=True))


def may_have_print(scene: Scene, question: Question) -> bool:
    """An ordinary photograph does not pay for reading."""
    return kind_of(scene)[0] != "photo" or question.needs_reading or may_hold_words(scene)


def frame_flaws(scene: Scene) -> list[Flaws]:
    """The advice about a bad frame, if it is one."""
    flaws = flaws_of(scene) if kind_of(scene)[0] in ("photo", "blank") else ()
    return [Flaws(flaws, scene.picture.origin)] if flaws else []


def declined(scene: Scene, reason: Reason, thing: str = "") -> list[Fact]:
    if flaws := frame_flaws(scene):
        return [Declined(reason, thing), *flaws]
    return [Declined(reason, thing, camera=scene.picture.origin == "camera")]


def facts_about(scene: Scene, topic: Topic) -> list[Retold]:
    facts = look(scene, "colour") if topic == "colour" else described(scene)
    found = []
    for part in filter(None, (fact.about(topic) for fact in facts)):
        details = list(part.details())
        details = [each for each in details if each.type == topic] or details
        text = "; ".join(each.value for each in details) or part.plain_text().strip()
        hedged = any(each.hedged for each in details) or not details
        printed = details and details[0].type not in ("colour", "code", "banknote", "care")
        found.append(Retold(text, hedged, part, _line_at(scene, details[0].box) if printed else ""))
    return found


def _line_at(scene: Scene, place: Place) -> str:
    """The rows of print that cross a place."""
    rows = ((scene.picture.place(row.box), row) for row in scene.page.rows)
    return " ".join(
        row.text
        for own, row in rows
        if place.top < (own.top + own.bottom) / 2 < place.bottom
        and own.left < place.right
        and place.left < own.right
    )


def known_facts(scene: Scene, question: Question) -> list[Retold]:
    """What the recognisers found of the first topic that they found anything of."""
    found = next(filter(None, (facts_about(scene, topic) for topic in question.topics)), [])
    # "Is there a code?" is no request for what may be a secret.
    if question.yes_or_no or not re.search(r"\b(says?|read|contains?)\b", question.plain):
        return found
    return [
        replace(each, fact=replace(each.fact, asked_for=True))
        if isinstance(each.fact, Code)
        else each
        for each in found
    ]


def description_of(scene: Scene) -> list[Fact]:
    facts = list(look(scene, "describe"))
    whole, told = Description.of(facts), [fact for fact in facts if not fact.on_request]
    if not told:
        return []
    doubts = (
        getattr(fact, "hedged", False) or (isinstance(fact, Caption) and fact.certainty != "sure")
        for fact in told
    )
    hedged = bool(whole.warnings) or any(doubts) or any(each.hedged for each in whole.facts)
    name = whole.caption or whole.subject or whole.kind
    return [Retold(name, hedged, told[0]), *told[1:]]


def all_text(scene: Scene, printout: Printout, *, asked_for: bool) -> Iterator[Fact]:
    """Without `asked_for`, only a part was wanted, and which part is not known."""
    page = [fact for fact in printout.facts if not fact.on_request]
    if not any(re.search(r"\w\w", fact.plain_text()) for fact in page):
        return
    flaws = frame_flaws(scene)
    hedged = bool(flaws) or not asked_for or any(fact.warnings() for fact in page)
    yield from flaws
    if not asked_for:
        yield Partial()
    for fact in page:
        text = " ".join(fact.plain_text().split())
        yield Retold(text, hedged, fact) if text else fact
