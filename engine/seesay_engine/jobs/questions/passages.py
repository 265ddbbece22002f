"""Cuts what was read into passages, each short enough to quote and whole enough to be true."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import sentencex

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import PageStart, Paragraph
from seesay_engine.facts.structure import Heading, ListItem, Table
from seesay_engine.facts.text import CELL_BREAK

_BULLET = re.compile(r"^[•●○■▪◦‣\ue000-\uf8ff]\s*")


@dataclass(frozen=True, eq=False)
class Passage:
    """A sentence, a table's row, a field or a lone line."""

    text: str
    fact: Fact  # the block that it is part of
    page: int
    heading: str  # of its section

    def doubts(self, text: str) -> bool:
        """Whether `text` has a word of it that may be misread, or is struck out."""
        words = getattr(self.fact, "words", ())
        unsure = (word.text for word in words if word.unsure or word.struck)
        return any(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.I) for word in unsure)


def passages_in(facts: Iterable[Fact]) -> list[Passage]:
    found: list[Passage] = []
    page, heading = 1, ""
    for fact in facts:
        if isinstance(fact, PageStart):
            page = fact.number
        elif not fact.on_request:
            heading = fact.text if isinstance(fact, Heading) else heading
            for text in (_BULLET.sub("", " ".join(each.split())) for each in _texts(fact)):
                found += [Passage(text, fact, page, heading)] if re.search(r"\w", text) else []
    return found


def _texts(fact: Fact) -> Iterator[str]:
    if isinstance(fact, Table) and fact.heading_rows and fact.body:
        for row in fact.body:
            cells = (pair for pair in zip(fact.headings, row, strict=True) if pair[1])
            yield ", ".join(": ".join(filter(None, pair)) for pair in cells)
    elif isinstance(fact, ListItem) or (
        isinstance(fact, Paragraph) and CELL_BREAK not in fact.text
    ):
        begun = ""
        for sentence in sentencex.segment("en", fact.text):
            begun += sentence
            if re.search(r"[^\W\d]{3}", begun):  # a list's number is no sentence
                yield begun
                begun = ""
        yield begun
    else:
        yield from fact.plain_text().splitlines()
