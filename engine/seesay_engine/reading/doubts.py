"""Chooses the few doubts that are worth hearing: those about amounts, doses and dates."""

import re
from collections.abc import Iterator, Sequence

from seesay_engine.facts.levels import FRACTIONS
from seesay_engine.facts.reading import Doubt, Word

_MOST = 3
_POOR = 0.2  # of a page's figures in doubt
_UNIT = r"(?:[mµμk]?g|mcg|[mcd]?l|iu|units?|mmol|tab|caps|pill|drop|puff|times|hour|day|week)"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_KEY = re.compile(
    rf"""(?ix) [$£€¥₹].?\d | \d.?[$£€¥₹] | [{FRACTIONS}]
    | (?<![\d.,])\d+(?:[.,]\d{{3}})*[.,]\d\d?(?![\d.,]?\d)
    | (?<![\d.,/-])\d{{1,4}}([./-])\d\d?\1\d{{2,4}}(?!\d) | (?<!\S)\d\d/\d\d(?:\d\d)?(?!\S)
    | \d\s?{_UNIT}(?:s|lets?|ules?)?\b | \d\W?{_MONTH} | \b{_MONTH}\w*\W+\d
    """
)


def key_words(words: Sequence[Word]) -> list[Word]:
    """Those that are part of an amount, a dose or a date."""
    found = [match.span() for match in _KEY.finditer(" ".join(word.text for word in words))]
    keys, start = [], 0
    for word in words:
        stop = start + len(word.text)
        if not word.struck and any(first < stop and start < last for first, last in found):
            keys.append(word)
        start = stop + 1
    return keys


class Doubts:
    """Keep one for a page. On a `sparse` one, such as a label, every figure matters."""

    def __init__(self, *, sparse: bool = False) -> None:
        self._sparse = sparse
        self._named: list[str] = []
        self._more = False
        self._figures = self._unsure = 0

    def about(self, words: Sequence[Word]) -> Iterator[Doubt]:
        matter = words if self._sparse else key_words(words)
        self._figures += len(matter)
        self._unsure += sum(word.unsure for word in matter)
        # Among many clear figures, one slight doubt is nearly always about a right one.
        poor = self._sparse or self._unsure > _POOR * (self._figures + 2)
        unsure = (word for word in matter if word.unsure and (poor or not word.slight))
        texts = dict.fromkeys(word.text.rstrip(".,;:") for word in unsure)
        new = [text for text in texts if text not in self._named]
        named = new[: _MOST - len(self._named)]
        more = len(new) > len(named) and not self._more
        self._named += named
        self._more |= more
        if named or more:
            yield Doubt(tuple(named), more)
