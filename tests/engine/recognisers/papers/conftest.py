import re
from collections import defaultdict

import pytest

from seesay_engine.facts.reading import Word
from seesay_engine.pictures.picture import Box
from seesay_engine.pictures.rects import Rect
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.lines import Line
from seesay_engine.reading.quotes import Print
from seesay_engine.reading.rows import rows_of
from seesay_engine.recognisers.papers.page_facts import key_facts_in


def _line(cell: re.Match, row: int) -> Line:
    def box(start, end):
        return Box(20 + 10 * start, 20 + 24 * row, 20 + 10 * end, 40 + 24 * row)

    words = tuple(
        Word(
            word[0].strip("?~"),
            box(cell.start() + word.start(), cell.start() + word.end()),
            unsure=word[0].endswith("?"),
            struck=word[0].startswith("~"),
        )
        for word in re.finditer(r"\S+", cell[0])
    )
    return Line(words, 1.0, Strip(0, 0, 10 * len(cell[0]), 20), Rect(*box(*cell.span())), 0, row)


@pytest.fixture(scope="session")
def printed():
    """A page set in type of one width, with a bar at the end of each line.

    Two spaces part cells. "word?" was read with doubt, and "~word" is struck out.
    """

    def print_of(page: str):
        lines = [
            _line(cell, row)
            for row, text in enumerate(page.split("|"))
            for cell in re.finditer(r"\S+(?: \S+)*", text)
        ]
        return Print(rows_of(lines), (1000, 1000))

    return print_of


@pytest.fixture(scope="session")
def understand(printed):
    return lambda page, looks="page": key_facts_in(printed(page), defaultdict(float, {looks: 1.0}))
