"""Quotes the print beside an answer, or in place of one, so that the listener can judge."""

import re
from collections.abc import Sequence
from dataclasses import replace

from seesay_engine.facts.answer import Quotation, Quoted, Related
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.questions.from_facts import facts_about
from seesay_engine.jobs.questions.printout import Finding, Printout
from seesay_engine.jobs.questions.question import Question, content_of, words_in
from seesay_engine.models.answers.reply import Stop
from seesay_engine.scene.scene import Scene

_MOST_FURTHER_QUOTATIONS = 2


def with_context(
    scene: Scene,
    printout: Printout,
    question: Question,
    answer: Quoted,
    finding: Finding,
    stop: Stop,
) -> list[Fact]:
    """An answer and its line. In a long file, an unsure one is followed by its best rivals."""
    own = finding.quotation
    if directions := _directions_with(scene, printout, [own]):
        return directions
    # The model stops at a full stop, even inside an address or a file's name.
    if rest := re.search(rf"(?<!\w){re.escape(answer.text)}((?:[.@/_-]\w+)+)", own.text, re.I):
        answer = replace(answer, text=answer.text + rest[1])
    if not own.has_pages and {*words_in(own.text)} == {*words_in(answer.text)} and not own.doubted:
        return [replace(answer, alone=own)]
    if not (answer.hedged and printout.has_pages):
        return [answer, own]
    rivals = printout.quotations(question, stop)
    whole = next((each for each in rivals if own.text in each.text), own)
    return [answer, whole, *[each for each in rivals if each != whole][:_MOST_FURTHER_QUOTATIONS]]


def quoted_instead(scene: Scene, printout: Printout, question: Question, stop: Stop) -> list[Fact]:
    """The passages that may answer, if there are any."""
    if not (quotations := printout.quotations(question, stop)):
        return []
    directions = _directions_with(scene, printout, quotations)
    return directions or [Related(quotations[0].text, hedged=True), *quotations]


def _directions_with(scene: Scene, printout: Printout, quoted: Sequence[Quotation]) -> list[Fact]:
    """A medicine's directions are never given in part."""
    directions = [] if printout.has_pages else facts_about(scene, "directions")
    words = {word for each in directions for word in content_of(each.text)}
    shares = (len(own & words) / max(1, len(own)) for own in map(content_of, _lines(quoted)))
    return [*directions] if any(share > 0.5 for share in shares) else []


def _lines(quoted: Sequence[Quotation]) -> list[str]:
    return [line for each in quoted for line in each.lines]
