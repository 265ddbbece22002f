"""Widens a choice of lines to whole sentences, since a part of one can say the opposite."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from seesay_engine.reading.layout.passages import Passage, lies_under
from seesay_engine.reading.page import Page
from seesay_engine.reading.paragraphs import ends_sentence
from seesay_engine.reading.recognition.transcript import Transcript

_MOST_ADDED_LINES = 6  # at each end; more is a list, or text with no full stops
_LEAST_SMALL_WORDS = 2  # in lower case; a label or a name has fewer
# In a paragraph, a line is about as wide as the next, and close above it.
_LEAST_WIDTH_SHARE, _MOST_PITCH = 0.8, 1.2
_ENDED = re.compile(r"[.!?:…]\W*$")


class WholeSentences:
    """`passages` are the widened ones, and `lines` has the words to say of each line."""

    def __init__(self, page: Page, chosen: Sequence[Passage], lines: dict[int, Transcript]) -> None:
        self._page = page
        self._places = {at: x.places[at] for x in page.passages if not x.toolbar for at in x.lines}
        self._cells = {at: cell for x in page.passages for cell in x.cells for at in cell}
        self.lines = {at: line for at, line in lines.items() if line.words}
        self.passages = [self._widened(passage) for passage in chosen]

    def _widened(self, passage: Passage) -> Passage:
        # An icon beside a paragraph makes a row of its first lines.
        cells = [cell for cell in passage.cells if self.lines.keys() & cell]
        if len(cells) != 1:
            return passage
        (cell,) = cells
        before, after = self._added(cell[0], upwards=True), self._added(cell[-1], upwards=False)
        if not (before or after):
            return passage
        self.lines |= before | after
        lines = [*reversed(before), *cell, *after]
        return replace(passage, cells=[lines], places={at: self._places[at] for at in lines})

    def _added(self, start: int, *, upwards: bool) -> dict[int, Transcript]:
        """The rest of the sentence, from the nearest line outwards."""
        added: dict[int, Transcript] = {}
        for at in islice(self._neighbours(start, upwards=upwards), _MOST_ADDED_LINES + 1):
            line = added[at] = self._page.line(at)
            pairs = pairwise(word.text for word in line.words)
            if starts := [number for number, pair in enumerate(pairs, 1) if ends_sentence(*pair)]:
                words = line.words[starts[-1] :] if upwards else line.words[: starts[0]]
                return added | {at: replace(line, words=words)}
        return added if len(added) <= _MOST_ADDED_LINES else {}

    def _neighbours(self, at: int, *, upwards: bool) -> Iterator[int]:
        order = -1 if upwards else 1
        while place := self._places.get(at):
            near = [x for x, other in self._places.items() if lies_under(*(place, other)[::order])]
            nearest = min(near, key=lambda x: order * self._places[x].middle, default=None)
            if nearest is None or nearest in self.lines:
                return
            if not self._runs_on(*(at, nearest)[::order]):
                return
            yield (at := nearest)

    def _runs_on(self, first: int, second: int) -> bool:
        above, below = self._places[first], self._places[second]
        words = [word.text for word in self._page.line(first).words]
        if sum(map(str.islower, words)) < _LEAST_SMALL_WORDS or _ENDED.search(words[-1]):
            return False
        following = self._page.line(second).words
        close = below.middle - above.middle < _MOST_PITCH * above.height
        wrapped = close and above.width > _LEAST_WIDTH_SHARE * below.width
        return bool(following) and (
            following[0].text[0].islower() or wrapped or second in self._cells[first]
        )
