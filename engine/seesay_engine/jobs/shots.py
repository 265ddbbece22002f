"""Adds camera shots up to one document: page after page, or a long receipt bit by bit."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile, takewhile

from rapidfuzz import fuzz

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.paper import AddedPage, Repeated
from seesay_engine.facts.reading import Paragraph, Word
from seesay_engine.facts.structure import Table
from seesay_engine.facts.text import CELL_BREAK, join_lines
from seesay_engine.jobs.look import look
from seesay_engine.reading.quotes import Print, plain
from seesay_engine.reading.rows import Row
from seesay_engine.recognisers.papers.page_facts import key_facts_in
from seesay_engine.scene.flat import flat_page
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

_ALIKE = 85  # of 100
_CUT_ROWS = 2  # the frame may have spoilt this many at the edge of a shot
_LEAST_ROWS, _MOST_MISREAD = 2, 0.3


@dataclass
class Shots:
    """Keep one for each document."""

    _rows: list[Row] = field(default_factory=list)
    _looks: Mapping[str, float] = field(default_factory=dict)
    _pages: int = 0

    def add(self, scene: Scene) -> Iterator[Fact]:
        """Read a shot, less the rows that the one before has given."""
        flat = flat_page(scene)
        page = (flat.scene if flat else scene).page
        rows, size = page.rows, page.picture.image.size
        if not rows:
            yield from look(scene, "read")
            return
        known = _overlap(self._rows, rows)
        if len(known) == len(rows):
            yield Repeated()
            return
        pages = self._pages + (not known)
        if pages > max(self._pages, 1):
            yield AddedPage(pages, pages)
        words = tuple(word for row in known for word in row.words)
        heard = set(flat.restored(words) if flat else words)
        for fact in look(scene, "read"):
            if not (own := set(getattr(fact, "words", ()))) or not own <= heard:
                yield _rest_of(fact, heard) if own & heard else fact
        looks = self._looks or glance(flat.scene if flat else scene, "paper").chances()
        before, whole = self._rows, self._rows + [row for row in rows if row not in known]
        # Not sooner, so that a shot whose reading was stopped can be taken again.
        self._rows, self._looks, self._pages = whole, looks, pages
        # A long receipt has its shop in one shot, and the sums that check its total in others.
        if before and (now := key_facts_in(Print(whole, size), looks)) and now.total:
            then = key_facts_in(Print(before, size), looks)
            yield from [] if then and then.total and then.total.value == now.total.value else [now]


def _rest_of(fact: Fact, heard: set[Word]) -> Fact:
    """A paragraph or a table that began in the shot before, from where that left off."""
    if isinstance(fact, Paragraph) and CELL_BREAK not in fact.text:
        words = tuple(dropwhile(heard.__contains__, fact.words))
        return replace(fact, text=join_lines([words]), words=words)
    if isinstance(fact, Table) and not fact.spans:
        old = len(list(takewhile(heard.issuperset, fact.words_by_row)))
        return replace(
            fact,
            rows=fact.rows[old:],
            words_by_row=fact.words_by_row[old:],
            heading_rows=max(0, fact.heading_rows - old),
        )
    return fact


def _overlap(old: Sequence[Row], new: Sequence[Row]) -> list[Row]:
    """The rows at the start of `new` that repeat the end of `old`."""
    best: list[Row] = []
    for start in range(max(-_CUT_ROWS, len(old) - len(new) - _CUT_ROWS), len(old)):
        pairs = [(old[start + at], row) for at, row in enumerate(new) if 0 <= start + at < len(old)]
        same = [row for before, row in pairs if _is_same(before, row)]
        misread = len(pairs) - len(same) - _CUT_ROWS
        enough = len(same) >= min(_LEAST_ROWS, len(new)) and len(same) > len(pairs) / 2
        if enough and misread <= _MOST_MISREAD * len(pairs) and len(same) > len(best):
            best = same
    return best


def _is_same(one: Row, other: Row) -> bool:
    """Rows that differ in a figure are different rows, however alike their words."""
    figures = [re.sub(r"\D", "", row.text) for row in (one, other)]
    return figures[0] == figures[1] and fuzz.ratio(plain(one.text), plain(other.text)) > _ALIKE
