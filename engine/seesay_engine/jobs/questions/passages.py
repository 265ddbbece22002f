"""Cuts what was read into passages, each short enough to quote and whole enough to be true."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import sentencex

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import PageStart, Paragraph
from seesay_engine.facts.structure import Heading, ListItem, Table
from seesay_engine.facts.text import CELL_BREAK

_BULLET = re.compile(r"^[•●○■▪◦‣\ue000-\uf8ff]\s*")


# A line that ends so cannot stand alone, and to quote the next without it could reverse the sense.
_UNFINISHED = re.compile(
    r"(?:\b(?:not|never|no|nor|than|only|unless|except|until|without|avoid|maximum|of|and|or|to)"
    r"|n['’]t|,)$",
    re.I,
)
_MOST_JOINED_CHARACTERS = 400


@dataclass(frozen=True, eq=False)
class Passage:
    """A sentence, a table's row, a field or a lone line."""

    text: str
    fact: Fact  # the block in which it starts
    number: int  # its place among the passages
    page: int
    heading: str  # of its section
    doubted: tuple[str, ...]  # its words that may be misread


def passages_in(facts: Iterable[Fact]) -> list[Passage]:
    found: list[Passage] = []
    page, heading = 1, ""
    for fact in facts:
        page = fact.number if isinstance(fact, PageStart) else page
        heading = fact.text if isinstance(fact, Heading) else heading
        unsure = [word.text for word in getattr(fact, "words", ()) if word.unsure or word.struck]
        for text in () if fact.on_request else _texts(fact):
            text = _BULLET.sub("", " ".join(text.split()))
            doubted = tuple(word for word in unsure if word in text.split())
            if found and found[-1].page == page and _runs_on(found[-1], text, fact):
                last = found.pop()
                whole = f"{last.text} {text}"
                found.append(replace(last, text=whole, doubted=last.doubted + doubted))
            elif re.search(r"\w", text):
                found.append(Passage(text, fact, len(found), page, heading, doubted))
    return found


def _runs_on(last: Passage, text: str, fact: Fact) -> bool:
    prose = isinstance(last.fact, Paragraph) and isinstance(fact, Paragraph)
    if not (prose and text) or len(last.text) > _MOST_JOINED_CHARACTERS:
        return False
    goes_on = text[0].islower() and last.text[-1].isalpha() and " " in last.text
    return goes_on or bool(_UNFINISHED.search(last.text))


def _texts(fact: Fact) -> Iterator[str]:
    if isinstance(fact, Table) and fact.heading_rows and fact.body:
        names = [name if re.search(r"\w", name) else "" for name in fact.headings]
        for row in fact.body:
            cells = (pair for pair in zip(names, row, strict=True) if pair[1])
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
