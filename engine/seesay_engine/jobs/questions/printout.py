"""The print that questions are about: one picture's, or that of every page of a file."""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from seesay_engine.facts.answer import Quotation
from seesay_engine.facts.dates import dates_in
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.look import look
from seesay_engine.jobs.questions.passages import Passage, passages_in
from seesay_engine.jobs.questions.question import Question, content_of, words_in
from seesay_engine.jobs.questions.search import MOST_CHARACTERS, Hit, Index
from seesay_engine.models.answers.reply import Stop
from seesay_engine.scene.scene import Scene, shared

# Gives what `read` finds on all the pages of a file.
Pages = Callable[[], Iterable[Fact]]

_MOST_QUOTED_OF_A_FILE, _MOST_QUOTED_OF_A_PAGE = 3, 2
_MOST_SCORE_BEHIND_BEST = 6.0  # of the ranker: no right passage lay further behind in tuning
_MOST_MATCH_BEHIND_BEST = 0.08
_LEAST_LABEL_MATCH = 0.5
_MOST_LINES_OF_AN_ANSWER = 3
_MOST_STEPS = 3
_PRICE = r"(?<![\d.])\d+\.\d\d(?![\d.])"  # which could be a month and a year
_OF_ANY_DATE = {"date", "day"}


@dataclass(frozen=True)
class Finding:
    """Where an answer stands in the print."""

    quotation: Quotation
    label_match: float  # the share of the question's words that stand with it
    doubted: bool  # it may be misread
    odds: float | None = None  # the ranker's, for its passage


class Printout:
    def __init__(self, scene: Scene, facts: Sequence[Fact]) -> None:
        self._scene, self.facts = scene, facts
        self.passages = passages_in(facts)
        self.has_pages = any(passage.page > 1 for passage in self.passages)
        self.index = Index(scene.models, self.passages)
        self._words = {word for passage in self.passages for word in _tokens(passage.text)}
        self._hits: dict[Question, list[Hit]] = {}

    def hits(self, question: Question, stop: Stop) -> list[Hit]:
        """The best first. The print may be in the language that the question was asked in."""
        if question not in self._hits:
            wordings = filter(None, (question.text, question.original))
            found = [self.index.search(wording, stop) for wording in wordings]
            self._hits[question] = max(found, key=lambda hits: hits[0].score if hits else 0)
        return self._hits[question]

    def text_for(self, question: Question, stop: Stop, most: int = MOST_CHARACTERS) -> str:
        """All of a short text, or else the best passages that fit, in their order."""
        chosen = self.passages if not self.index.is_long else self._best(question, stop, most)
        return "\n".join(passage.text for passage in chosen)[:most]

    def quotations(self, question: Question, stop: Stop) -> list[Quotation]:
        """The few passages that may answer, the best first."""
        # A recogniser has looked for an expiry or a due date, so no other date is offered.
        if question.asks_when and {"date"} >= {*question.topics} and (dated := self.dated()):
            asked = content_of(question.text) - _OF_ANY_DATE
            dated.sort(key=lambda passage: -self.index.match(asked, passage.text))
            return [self.quotation([passage]) for passage in dated[:_MOST_QUOTED_OF_A_PAGE]]
        most = _MOST_QUOTED_OF_A_FILE if self.has_pages else _MOST_QUOTED_OF_A_PAGE
        hits = [hit for hit in self.hits(question, stop)[:most] if hit.relevant]
        runs: list[Sequence[Passage]] = []
        for hit in hits:
            close = hit.odds is not None or hits[0].match - hit.match < _MOST_MATCH_BEHIND_BEST
            if close and hits[0].score - hit.score < _MOST_SCORE_BEHIND_BEST:
                said = {passage for run in runs for passage in run}
                run = self._with_value(hit.passages, question)
                run = self._with_steps(run) if question.asks_how and not runs else run
                runs.append([passage for passage in run if passage not in said])
        return [self.quotation(run) for run in runs if run]

    def dated(self) -> list[Passage]:
        """The passages of a short text that have a date."""
        passages = [] if self.index.is_long or self.has_pages else self.passages
        texts = ((each, re.sub(_PRICE, "", each.text)) for each in passages)
        return [each for each, text in texts if any(dates_in(text, stamped=True))]

    def quotation(self, passages: Sequence[Passage], label: str = "") -> Quotation:
        lines = tuple(passage.text for passage in passages)
        lines = (label, *lines) if label else lines
        doubted = tuple(w for each in passages for w in each.doubted if re.search(r"\d", w))
        return Quotation(lines, passages[0].page, self.has_pages, doubted)

    def has(self, text: str) -> bool:
        """Whether each of its words and figures is printed somewhere."""
        return set(_tokens(text)) <= self._words

    def find(self, answer: str, question: Question, stop: Stop) -> Finding | None:
        """Of the places where an answer is printed, the one that best fits the question."""
        if not (wanted := _tokens(answer)) or not self.has(answer):
            return None
        asked = content_of(question.text) - set(words_in(answer)) - _OF_ANY_DATE
        shown = self._best(question, stop, MOST_CHARACTERS) if self.index.is_long else self.passages
        for count in range(1, _MOST_LINES_OF_AN_ANSWER + 1):
            runs = (shown[at : at + count] for at in range(len(shown)))
            if holding := [run for run in runs if _holds(run, wanted)]:
                odds = {p: hit.odds for hit in self.hits(question, stop) for p in hit.passages}
                found = (self._finding(run, answer, asked, odds.get(run[0])) for run in holding)
                return max(found, key=lambda each: (each.odds or 0) / 10 + each.label_match)
        # The words of a title may be strewn over a cover. Those of a figure may not.
        parts = [each for each in shown if set(_tokens(each.text)) & set(wanted)]
        strewn = not self.has_pages and all(map(str.isalpha, wanted))
        if strewn and 1 < len(parts) <= _MOST_LINES_OF_AN_ANSWER:
            return self._finding(parts, answer, asked, None)
        return None

    def _with_value(self, run: Sequence[Passage], question: Question) -> Sequence[Passage]:
        """A last line that only leads up to the answer is followed by the next."""
        last, following = run[-1], self.passages[run[-1].number + 1 :][:1]
        new = content_of(last.text) - content_of(question.text)
        leads_on = not new or last.text.endswith(":") or "following" in new
        return [*run, *(each for each in following if leads_on and each.page == last.page)]

    def _with_steps(self, run: Sequence[Passage]) -> Sequence[Passage]:
        """A manual says what can be done, and then how."""
        last = run[-1]
        following = self.passages[last.number + 1 :][:_MOST_STEPS]
        section = (last.page, last.heading)
        return [*run, *takewhile(lambda each: (each.page, each.heading) == section, following)]

    def _best(self, question: Question, stop: Stop, most: int) -> list[Passage]:
        kept: list[Passage] = []
        for hit in self.hits(question, stop):
            most -= len(hit.text) + 1
            if most < 0 and kept:
                break
            kept += hit.passages
        return sorted(kept, key=lambda passage: passage.number)

    def _finding(
        self, run: Sequence[Passage], answer: str, asked: set[str], odds: float | None
    ) -> Finding:
        text = " ".join(passage.text for passage in run)
        label, match = "", self.index.match(asked, text)
        for each in self._labels_of(run[0]):
            with_label = self.index.match(asked, f"{each} {text}")
            if with_label > max(match, _LEAST_LABEL_MATCH):
                label, match = each, with_label
        unsure = {token for each in run for word in each.doubted for token in _tokens(word)}
        doubted = not unsure.isdisjoint(_tokens(answer))
        return Finding(self.quotation(run, label), match, doubted, odds)

    def _labels_of(self, passage: Passage) -> Iterator[str]:
        if not self.has_pages:
            pairs = self._scene.page.labelled
            yield from (pair.label for pair in pairs if pair.value == passage.text)


def _tokens(text: str) -> list[str]:
    """Words and whole numbers, so that "100mg" is "100 mg", but 38 is not in 380 or 3.38."""
    figures = r"\d+(?:[.,:/]\d+)*"
    found = re.findall(rf"{figures}|[^\W\d_]+", text.casefold())
    return [re.sub(r",(?=\d{3})", "", token) for token in found if token != "the"]


def _holds(run: Sequence[Passage], wanted: list[str]) -> bool:
    text = " ".join(token for passage in run for token in _tokens(passage.text))
    return f" {' '.join(wanted)} " in f" {text} "


class _Reading:
    """A stopped question leaves the pages that it read for the next one."""

    def __init__(self) -> None:
        self.turn = threading.Lock()
        self.facts: list[Fact] = []
        self.rest: Iterator[Fact] | None = None
        self.printout: Printout | None = None


@shared
def _reading(_scene: Scene) -> _Reading:
    return _Reading()


def printout_of(scene: Scene, stop: Stop, pages: Pages | None = None) -> Printout:
    reading = _reading(scene)
    with reading.turn:
        if reading.printout is None:
            if reading.rest is None:
                whole = pages if scene.picture.more_pages else None
                reading.facts, reading.rest = [], iter(whole() if whole else look(scene, "read"))
            rest, reading.rest = reading.rest, None  # after a failure, it starts again
            for fact in rest:
                reading.facts.append(fact)
                if stop.stopped:
                    reading.rest = rest
                    stop.check()
            reading.printout = Printout(scene, reading.facts)
        return reading.printout
