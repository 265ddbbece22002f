"""Finds the cell, field or tick whose label a question names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from seesay_engine.facts.answer import Quoted, Retold, Said
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.structure import Field, Table, Tick
from seesay_engine.jobs.questions.question import Question, content_of
from seesay_engine.recognisers.caption.grammar import stem
from seesay_engine.recognisers.chart.chart import ABOUT, ChartValues

_MOST = 3
_CODE = re.compile(r"\d{8}")  # too long for a price or a count
_CHOSEN, _CHOICES = "ticked checked selected", "option item one choice answer"
_FILLERS = f"many number cost price {_CHOSEN} box row column field read who where"


@dataclass(frozen=True)
class _Entry:
    fact: Fact
    label: str
    value: str
    row: str = ""  # the part of the label that must be named, if not all of it
    loose: bool = False  # whether it has several values, and no headings to tell them apart


def _stems(text: str) -> set[str]:
    return set(map(stem, content_of(text)))


def look_up(page: Sequence[Fact], question: Question, *, doubtful: bool) -> list[Said]:
    """The entries whose labels have every word that the question has. Several are all given."""
    asked = _stems(question.plain)
    needed = asked - _stems(_FILLERS)
    if asked & _stems(_CHOSEN) and needed <= _stems(_CHOICES):  # "Which option is selected?"
        ticked = (fact for fact in page if isinstance(fact, Tick) and fact.ticked)
        return [Retold(tick.label, doubtful, tick) for tick in ticked]
    fits = []
    for entry in (entry for fact in page for entry in _entries(fact)):
        label = _stems(entry.label)
        # "Is the fee paid?" is not answered by the fee.
        if question.yes_or_no and not isinstance(entry.fact, Tick):
            continue
        if question.plain.startswith("how m") and _CODE.search(entry.value):
            continue
        if needed and needed <= label and (not entry.row or _stems(entry.row) & asked):
            fits.append((len(label - asked), entry))
    fewest = min((extra for extra, _ in fits), default=0)
    entries = [entry for extra, entry in fits if extra == fewest]
    rows = {entry.row for _, entry in fits}
    # A row's name alone asks for the whole row.
    if whole_row := len(rows) == 1 and all(rows) and all(needed <= _stems(row) for row in rows):
        entries = [entry for _, entry in fits]
    elif len(entries) > (1 if question.counts else _MOST):
        return []
    doubtful |= not whole_row and (len(entries) > 1 or fewest > 0)
    return [_said(entry, doubtful=doubtful) for entry in entries]


def _is_unsure(fact: Fact, text: str) -> bool:
    unsure = (word.text for word in getattr(fact, "words", ()) if word.unsure or word.struck)
    return any(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text) for word in unsure)


def _said(entry: _Entry, *, doubtful: bool) -> Said:
    if isinstance(entry.fact, ChartValues) and entry.value.startswith(ABOUT):
        return Quoted(entry.value.removeprefix(ABOUT).strip(), True, entry.label)
    hedged = doubtful or _is_unsure(entry.fact, entry.value) or entry.loose or not entry.value
    if isinstance(entry.fact, Tick):
        return Retold(entry.value, hedged, entry.fact)
    return Quoted(entry.value, hedged, entry.label)


def _entries(fact: Fact) -> Iterator[_Entry]:
    match fact:
        case Field() if not fact.value.startswith("("):  # which is an aside to the label
            yield _Entry(fact, fact.label, fact.value)
        case Tick():
            yield _Entry(fact, fact.label, "yes" if fact.ticked else "no")
        case Table(heading_rows=0):
            for row in fact.rows:
                cells = list(filter(None, row))
                if len(cells) > 1:
                    names = [cells[0], *takewhile(str.isalpha, cells[1:-1])]
                    values = cells[len(names) :]
                    yield _Entry(fact, " ".join(names), ", ".join(values), loose=len(values) > 1)
        case Table():
            for name, *cells in fact.body:
                for heading, cell in zip(fact.headings[1:], cells, strict=True):
                    yield _Entry(fact, ", ".join(filter(None, (name, heading))), cell, name)
