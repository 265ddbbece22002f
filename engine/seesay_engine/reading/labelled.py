"""Ties each value on a page to the label that is printed with it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from seesay_engine.facts.reading import Word
from seesay_engine.facts.text import line_text
from seesay_engine.reading.rows import Row, neighbour

_COLONS = (":", "：")
_NAME = re.compile(r"[^\W\d]{2}")


@dataclass(frozen=True)
class Labelled:
    """A likely pair. Whoever uses it checks that the label is one that they know."""

    label_words: tuple[Word, ...]
    value_words: tuple[Word, ...]  # to the end of their cell, so with any sign or qualifier
    side: Literal["beside", "above"]  # where the label is

    @property
    def label(self) -> str:
        return line_text(self.label_words).rstrip("".join(_COLONS) + " ")

    @property
    def value(self) -> str:
        return line_text(self.value_words)


def labelled_in(rows: Sequence[Row]) -> Iterator[Labelled]:
    """From the top. A value with a label beside it may have a column's heading above it too."""
    for index, row in enumerate(rows):
        for at, cell in enumerate(row.cells):
            if cut := _start_of_value(cell.words):
                yield Labelled(cell.words[:cut], cell.words[cut:], "beside")
            if cell.text.endswith(_COLONS) or (cut and cell.words[cut - 1].text.endswith(_COLONS)):
                continue
            names = (other for other in reversed(row.cells[:at]) if _is_label(other.words))
            if left := next(names, None):
                yield Labelled(left.words, cell.words, "beside")
            if (over := neighbour(rows, index, cell, -1)) and _is_label(over.words):
                yield Labelled(over.words, cell.words, "above")


def _is_label(words: Sequence[Word]) -> bool:
    return any(_NAME.search(word.text) for word in words) and not _start_of_value(words)


def _start_of_value(words: Sequence[Word]) -> int:
    """After a colon, or else at the first figure that follows a name. 0 if there is none."""
    for at, word in enumerate(words, 1):
        if word.text.endswith(_COLONS):
            return at % len(words)
    at = next((at for at, word in enumerate(words) if any(map(str.isdecimal, word.text))), 0)
    while at and not _NAME.search(words[at - 1].text):
        at -= 1  # a sign or a currency that stands apart
    return at
