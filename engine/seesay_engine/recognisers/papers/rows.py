"""A page as rows of text, in which a label and its figure stand side by side."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from seesay_engine.facts.paper import Quote
from seesay_engine.facts.reading import Word
from seesay_engine.pictures.picture import Place, around
from seesay_engine.pictures.rects import Rect, overlap
from seesay_engine.reading.lines import Line
from seesay_engine.scene.scene import Scene, shared

# In line heights.
_LEVEL, _SPACE, _NEAR = 0.62, 0.9, 2.2
_LEGIBLE = 0.9
# A till's wide full stop passes for a gap.
_SPLIT_CENTS = re.compile(r"\d(?:[.,] | [.,])\d\d(?![\d/.,-])")


@dataclass(frozen=True, eq=False)
class Run:
    """Lines side by side, as one text."""

    lines: tuple[Line, ...]
    size: tuple[int, int]  # of the picture

    @cached_property
    def _spelt(self) -> tuple[str, list[tuple[int, Word, Line]]]:
        text, starts = "", []
        for line in self.lines:
            for word in (word for word in line.words if not word.struck):
                seam = f"{text[-2:]} {word.text}"
                split = (found := _SPLIT_CENTS.search(seam)) and found.start() < 2
                text += " " if text and not split else ""
                starts.append((len(text), word, line))
                text += word.text
        return text, starts

    @property
    def text(self) -> str:
        return self._spelt[0]

    @cached_property
    def plain(self) -> str:
        """In lower case with no accents, letter for letter, for matching."""
        bare = (unicodedata.normalize("NFKD", letter.lower())[0] for letter in self.text)
        return "".join(bare).replace("ı", "i")

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for _, word, _ in self._spelt[1])

    @cached_property
    def rect(self) -> Rect:
        lefts, tops, rights, bottoms = zip(*(line.upright for line in self.lines), strict=True)
        return Rect(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def height(self) -> float:
        return max(self.lines, key=lambda line: line.upright.width).upright.height

    @cached_property
    def cells(self) -> list["Run"]:
        """Its parts between wide gaps."""
        groups = [[self.lines[0]]]
        for line in self.lines[1:]:
            if line.upright.left - groups[-1][-1].upright.right > _SPACE * line.upright.height:
                groups.append([])
            groups[-1].append(line)
        return [Run(tuple(group), self.size) for group in groups]

    def _within(self, start: int, end: int) -> list[tuple[Word, Line]]:
        starts = self._spelt[1]
        return [(word, line) for at, word, line in starts if start - len(word.text) < at < end]

    def quote(self, start: int = 0, end: int | None = None) -> Quote:
        end = len(self.text) if end is None else end
        found = self._within(start, end)
        doubt = any(word.unsure or line.confidence < _LEGIBLE for word, line in found)
        place = Place.of(around(word.box for word, _ in found), self.size)
        return Quote(self.text[start:end].strip(), doubt, place)

    def cell_at(self, position: int) -> "Run":
        line = self._within(position, len(self.text))[0][1]
        return next(cell for cell in self.cells if line in cell.lines)


@shared
def rows_of(scene: Scene) -> list[Run]:
    return in_rows(scene.page.lines, scene.picture.image.size)


def in_rows(lines: Iterable[Line], size: tuple[int, int]) -> list[Run]:
    """From the top. The most level lines are paired first, as a crumpled page is never straight."""
    live = [line for line in lines if not all(word.struck for word in line.words)]
    live.sort(key=lambda line: line.upright.middle)
    groups = [[index] for index in range(len(live))]
    for _, first, second in sorted(_level_pairs([line.upright for line in live])):
        one, other = groups[first], groups[second]
        if not any(_stacked(live[a].upright, live[b].upright) for a in one for b in other):
            one += other
            for index in other:
                groups[index] = one
    rows = ([live[index] for index in group] for group in dict.fromkeys(map(tuple, groups)))
    return [Run(tuple(sorted(row, key=lambda line: line.upright.left)), size) for row in rows]


def _level_pairs(rects: Sequence[Rect]) -> Iterator[tuple[float, int, int]]:
    for first, one in enumerate(rects):
        for second in range(first + 1, len(rects)):
            apart = rects[second].middle - one.middle
            if apart > one.height:
                break
            if apart < _LEVEL * (one.height + rects[second].height) / 2:
                yield apart, first, second


def _stacked(one: Rect, other: Rect) -> bool:
    shared_width = overlap(one, other) > min(one.height, one.width / 2, other.width / 2)
    return shared_width or abs(one.middle - other.middle) > 0.85 * max(one.height, other.height)


def next_to(rows: Sequence[Run], index: int, cell: Run, step: int) -> Run | None:
    """The cell just above (-1) or below (1) one of the row at `index`."""
    for at in (index + step, index + 2 * step):
        for other in rows[at].cells if 0 <= at < len(rows) else ():
            gap = -overlap(*(Rect(r.top, 0, r.bottom, 0) for r in (cell.rect, other.rect)))
            if overlap(cell.rect, other.rect) > 0 and gap < (_NEAR - 1) * cell.height:
                return other
    return None


def column(rows: Sequence[Run], index: int, cell: Run) -> Iterator[Run]:
    """The cells that follow this one down the page, until a gap."""
    while below := next_to(rows, index, cell, 1):
        index += 1 if below in rows[index + 1].cells else 2
        yield (cell := below)


def together(cells: Sequence[Run]) -> Run:
    """Cells that are read on from one to the next."""
    return Run(tuple(line for cell in cells for line in cell.lines), cells[0].size)


def cells_of(rows: Sequence[Run]) -> Iterator[tuple[int, Run]]:
    return ((index, cell) for index, row in enumerate(rows) for cell in row.cells)
