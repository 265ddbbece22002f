"""A page straight across: rows of cells, in which a label and its value stand side by side."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from seesay_engine.facts.reading import Word
from seesay_engine.facts.text import line_text
from seesay_engine.pictures.picture import Box, around
from seesay_engine.pictures.rects import Rect, bounds, overlap
from seesay_engine.reading.lines import Line

# In line heights, chosen on crumpled till receipts.
_MOST_ROW_DRIFT = 0.62
_LEAST_CELL_GAP = 0.9
_MOST_STACK_GAP = 1.2


@dataclass(frozen=True, eq=False)
class Cell:
    """Lines side by side with no wide gap between them."""

    lines: tuple[Line, ...]  # from the left

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for line in self.lines for word in line.words)

    @cached_property
    def text(self) -> str:
        return line_text(self.words)

    @cached_property
    def upright(self) -> Rect:
        return bounds([line.upright for line in self.lines])

    @property
    def box(self) -> Box:
        return around(word.box for word in self.words)

    @property
    def line_height(self) -> float:
        return max(self.lines, key=lambda line: line.upright.width).upright.height


class Row(Cell):
    """All the lines at one height, whatever column they are in."""

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        groups = [[self.lines[0]]]
        for line in self.lines[1:]:
            gap = line.upright.left - groups[-1][-1].upright.right
            if gap > _LEAST_CELL_GAP * line.upright.height:
                groups.append([])
            groups[-1].append(line)
        return tuple(Cell(tuple(group)) for group in groups)


def rows_of(lines: Iterable[Line]) -> list[Row]:
    """From the top. The most level lines are paired first, as a crumpled page is never straight."""
    down = sorted(lines, key=lambda line: line.upright.middle)
    groups = [[index] for index in range(len(down))]
    for _, first, second in sorted(_level_pairs([line.upright for line in down])):
        one, other = groups[first], groups[second]
        if not any(_stacked(down[a].upright, down[b].upright) for a in one for b in other):
            one += other
            for index in other:
                groups[index] = one
    rows = ([down[index] for index in group] for group in dict.fromkeys(map(tuple, groups)))
    return [Row(tuple(sorted(row, key=lambda line: line.upright.left))) for row in rows]


def _level_pairs(rects: Sequence[Rect]) -> Iterator[tuple[float, int, int]]:
    for first, one in enumerate(rects):
        for second in range(first + 1, len(rects)):
            apart = rects[second].middle - one.middle
            if apart > one.height:
                break
            if apart < _MOST_ROW_DRIFT * (one.height + rects[second].height) / 2:
                yield apart, first, second


def _stacked(one: Rect, other: Rect) -> bool:
    shared_width = overlap(one, other) > min(one.height, one.width / 2, other.width / 2)
    return shared_width or abs(one.middle - other.middle) > 0.85 * max(one.height, other.height)


def neighbour(rows: Sequence[Row], index: int, cell: Cell, step: int) -> Cell | None:
    """The cell just above (-1) or below (1) one of the row at `index`."""
    own = cell.upright
    for at in (index + step, index + 2 * step):
        for other in rows[at].cells if 0 <= at < len(rows) else ():
            gap = max(own.top - other.upright.bottom, other.upright.top - own.bottom)
            if overlap(own, other.upright) > 0 and gap < _MOST_STACK_GAP * cell.line_height:
                return other
    return None
