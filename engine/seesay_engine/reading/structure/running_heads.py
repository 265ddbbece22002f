"""Picks out the page numbers, and the lines that come again in the margin of each page."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import PageStart, Paragraph
from seesay_engine.facts.structure import Field, RunningHead, Table
from seesay_engine.pictures.picture import around

_MARGIN = 0.1  # of the page's height
_TABLE_END = 0.25
_DRIFT = 0.015
_NUMBER = re.compile(r"(?<![\d.,/:])\d{1,4}(?![.,:]?\d)")


def with_running_heads(facts: Iterable[Fact]) -> Iterator[Fact]:
    """A line is heard the first time. Its figures may differ only as the page's number does."""
    page = PageStart(0, 0)
    seen: dict[str, tuple[int, float]] = {}
    for fact in _with_headings_carried(facts):
        page = fact if isinstance(fact, PageStart) else page
        if not (page.number and isinstance(fact, Paragraph | Field) and fact.words):
            yield fact
            continue
        text, place = fact.plain_text().strip(), fact.place
        if place.bottom > _MARGIN and place.top < 1 - _MARGIN:
            yield fact
            continue
        forms = [text, *_renumbered(text, page.number)]
        earlier = (seen[form] for form in forms if form in seen)
        repeated = any(on < page.number and abs(top - place.top) < _DRIFT for on, top in earlier)
        seen |= dict.fromkeys(forms, (page.number, place.top))
        if isinstance(fact, Field):
            # An answer that two pages share, such as an amount due, is still an answer.
            repeated = repeated and not fact.printed.startswith(f"{fact.label}:")
        if repeated or _is_page_number(text, page):
            box = around(word.box for word in fact.words)
            yield RunningHead(text, box, fact.words, 1, box.height, place=place)
        else:
            yield fact


def _with_headings_carried(facts: Iterable[Fact]) -> Iterator[Fact]:
    """A table that goes on over a page keeps its headings."""
    last: Table | None = None
    turned = False
    for fact in facts:
        turned |= isinstance(fact, PageStart)
        if isinstance(fact, Table):
            alike = last and len(last.headings) == len(fact.headings) and any(last.headings)
            at_ends = last and last.place.bottom > 1 - _TABLE_END and fact.place.top < _TABLE_END
            if last and turned and alike and at_ends and not fact.heading_rows:
                fact = replace(fact, carried=last.headings)
            last, turned = fact, False
        yield fact


def _renumbered(text: str, page: int) -> Iterator[str]:
    """The line with each of its numbers in turn counted from the page's own."""
    for found in _NUMBER.finditer(text):
        yield f"{text[: found.start()]}\0{int(found[0]) - page}\0{text[found.end() :]}"


def _is_page_number(text: str, page: PageStart) -> bool:
    words = r"(page|p\.|seite|página|pagina|strona|sayfa)?"
    of = rf"(\s*(/|[^\W\d]{{1,3}})\s*{page.pages})?"
    return bool(re.fullmatch(rf"(?i)\W*{words}\s*{page.number}{of}\W*", text))
