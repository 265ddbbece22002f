"""Answers from what the recognisers find and from the text of the page, with no further model."""

import re
from collections.abc import Iterator

from seesay_engine.facts.answer import Declined, Excerpt, Found, Partial, Retold, Said
from seesay_engine.facts.description import Description
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Flaws
from seesay_engine.jobs.look import look
from seesay_engine.jobs.questions.lookup import excerpt, look_up
from seesay_engine.jobs.questions.question import Question, content_of
from seesay_engine.jobs.questions.whereabouts import on_the_page
from seesay_engine.models.answers.reply import Stop
from seesay_engine.scene.flaws import flaws_of, is_blank
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared

# A question of only these words asks for all of the text.
_ALL_TEXT = content_of("read writing text words message aloud all everything screen paper letter")


@shared
def described(scene: Scene) -> list[Fact]:
    return list(look(scene, "describe"))


def read_facts(scene: Scene, stop: Stop) -> list[Fact]:
    facts = []
    for fact in look(scene, "read"):  # the scene keeps each line that has been read
        stop.check()
        facts.append(fact)
    return facts


def frame_flaws(scene: Scene) -> list[Flaws]:
    """The advice about a bad frame, if it is one."""
    flaws = flaws_of(scene) if kind_of(scene)[0] in ("photo", "blank") else ()
    return [Flaws(flaws, scene.picture.origin)] if flaws else []


def unread(scene: Scene, question: Question, stop: Stop) -> list[Fact]:
    """What to say when the answer would be in print, and was not found."""
    if flaws := frame_flaws(scene):
        return [Declined("frame"), *flaws]
    lines = excerpt(read_facts(scene, stop), question)
    return [Declined("unfound"), Excerpt(lines)] if lines else [Declined("unread")]


def from_facts(scene: Scene, question: Question, stop: Stop, *, sure_only: bool) -> list[Fact]:
    """Nothing, if another must answer. With `sure_only`, that other is also left all doubts."""
    if sure_only and not question.details:
        return []
    if is_blank(scene) and not (sure_only or "colour" in question.details):
        return unread(scene, question, stop)
    whole = question.asks_what_it_is or (question.asks_of_a_chart and kind_of(scene)[0] == "chart")
    if whole and (description := _description(scene)):
        return description
    facts = list(_details(scene, question))
    if sure_only:
        return [] if any(fact.hedged for fact in facts) else [*facts]
    if facts or not (question.needs_reading or question.sought or kind_of(scene)[0] != "photo"):
        return [*facts]
    page = read_facts(scene, stop)
    if question.sought:
        return [*on_the_page(scene, page, question.sought)]
    doubtful = bool(frame_flaws(scene))
    # Where a recogniser chose to be silent, a label alone is no ground for being sure.
    if found := look_up(page, question, doubtful=doubtful or bool(question.details)):
        return [*found]
    if question.asks_to_read and not question.yes_or_no:
        return _all_text(scene, page, question, doubtful=doubtful)
    return []


def _description(scene: Scene) -> list[Fact]:
    """Of anything but a plain photograph, our own description says more than a word would."""
    facts = [fact for fact in described(scene) if not fact.on_request]
    whole = Description.of(described(scene))
    if (whole.kind in ("photo", "drawing") and not whole.subject) or not facts:
        return []
    unsure = bool(whole.warnings) or any(getattr(fact, "hedged", False) for fact in facts)
    return [Retold(whole.subject or whole.kind, unsure, facts[0]), *facts[1:]]


def _details(scene: Scene, question: Question) -> Iterator[Said]:
    for kind in question.details:
        facts = look(scene, "colour") if kind == "colour" else described(scene)
        found = [(fact, each) for fact in facts for each in fact.details() if each.type == kind]
        for fact in dict.fromkeys(fact for fact, _ in found):
            own = [each for owner, each in found if owner is fact]
            # A fact of one type says more than its value, such as a unit or a currency.
            if len(own) == len(list(fact.details())) and kind not in ("total", "date", "sender"):
                text = "; ".join(each.value for each in own)
                yield Retold(text, any(each.hedged for each in own), fact)
            else:
                yield from (Found(each.value, each.hedged, kind) for each in own)
        if found:
            return


def _all_text(scene: Scene, page: list[Fact], question: Question, *, doubtful: bool) -> list[Fact]:
    if not any(re.search(r"\w\w", fact.plain_text()) for fact in page):
        return []
    # Which of the words are on the sign, or are the error, is not known.
    narrower = bool(content_of(question.plain) - _ALL_TEXT)
    hedged = doubtful or narrower or any(fact.warnings() for fact in page)
    told = [
        Retold(text, hedged, fact) if (text := " ".join(fact.plain_text().split())) else fact
        for fact in page
    ]
    return [*frame_flaws(scene), *([Partial()] if hedged else []), *told]
