"""What is printed in a picture, and where. Each query recognises only the lines that it needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Note, Paragraph
from seesay_engine.facts.structure import Code, Field, Formula, Illustration, Table, Tick
from seesay_engine.facts.text import text_of
from seesay_engine.pictures.picture import Box, Place
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.labelled import Labelled, labelled_in
from seesay_engine.reading.lines import Line, PageLines
from seesay_engine.reading.prose import prose
from seesay_engine.reading.rows import Cell, Row, neighbour, rows_of

Inset = Illustration | Code | Formula


class Page(PageLines):
    """Boxes are in the pixels of `picture.image`."""

    # Not cached_property, whose lock in Python 3.11 makes every page wait for the others.
    _lines: list[Line] | None = None
    _rows: list[Row] | None = None
    _blocks: list[Fact] | None = None
    _insets: Sequence[Inset] = ()

    @property
    def lines(self) -> list[Line]:
        """In reading order."""
        if self._lines is None:
            self._lines = self.lines_of(self.passages)
        return self._lines

    def largest(self, count: int) -> list[Line]:
        """The lines in the largest type, in reading order."""
        return self._only(sorted(self._order(), key=lambda at: -self.strips[at].height)[:count])

    def first(self, count: int) -> list[Line]:
        return self._only(self._order()[:count])

    def last(self, count: int) -> list[Line]:
        return self._only(self._order()[::-1][:count])

    @property
    def rows(self) -> list[Row]:
        """From the top, straight across every column."""
        if self._rows is None:
            self._rows = rows_of(self.lines)
        return self._rows

    def above(self, cell: Cell) -> Cell | None:
        return neighbour(self.rows, self._row_of(cell), cell, -1)

    def below(self, cell: Cell) -> Cell | None:
        return neighbour(self.rows, self._row_of(cell), cell, 1)

    @property
    def labelled(self) -> list[Labelled]:
        """Every value with the label beside or above it. `fields` has those fit to be spoken."""
        return list(labelled_in(self.rows))

    def paragraphs(self) -> Iterator[Fact]:
        """Plain paragraphs with their doubts and notes. Stop asking, and the work stops."""
        return self._with_insets(prose(self))

    def blocks(self) -> Iterator[Fact]:
        """As `paragraphs`, but with headings, lists, tables, fields and ticks made out."""
        if self._blocks is not None:
            yield from self._blocks
            return
        found = []
        for block in self._with_insets(prose(self, arranged=True)):
            found.append(block)
            yield block
        self._blocks = found

    @property
    def tables(self) -> list[Table]:
        return [block for block in self.blocks() if isinstance(block, Table)]

    @property
    def fields(self) -> list[Field]:
        return [block for block in self.blocks() if isinstance(block, Field)]

    @property
    def text(self) -> str:
        """A line for each paragraph or row, with tabs between cells."""
        return text_of(self.paragraphs())

    def inside(self, box: Box) -> "Page":
        """A page of the lines whose middles lie in `box`. No line is recognised twice."""
        return self._of([strip for strip in self.strips if strip.lies_in(box)])

    def outside(self, *boxes: Box) -> "Page":
        return self._of([strip for strip in self.strips if not any(map(strip.lies_in, boxes))])

    def with_insets(self, *insets: Inset) -> "Page":
        """A page on which each of these stands for the lines in its place."""
        size = self.picture.image.size * 2
        boxes = (Box(*(round(a * b) for a, b in zip(x.place, size, strict=True))) for x in insets)
        page = self.outside(*boxes)
        page._insets = sorted([*self._insets, *insets], key=lambda inset: inset.place.top)
        return page

    def _of(self, strips: Sequence[Strip]) -> "Page":
        return Page(self.models, self.picture, strips, self._read, self.angle)

    def _order(self) -> list[int]:
        return [at for passage in self.passages if not passage.toolbar for at in passage.lines]

    def _only(self, indexes: Sequence[int]) -> list[Line]:
        wanted = set(indexes)
        return self.lines_of(
            [replace(p, cells=[[at for at in p.lines if at in wanted]]) for p in self.passages]
        )

    def _row_of(self, cell: Cell) -> int:
        return next(at for at, row in enumerate(self.rows) if cell.lines[0] in row.lines)

    def _with_insets(self, facts: Iterator[Fact]) -> Iterator[Fact]:
        """Each comes before the first block that lies under it."""
        waiting = list(self._insets)
        for fact in facts:
            if isinstance(fact, Paragraph | Table | Field | Tick):
                yield from (inset for inset in waiting if _is_over(inset.place, fact.place))
                waiting = [inset for inset in waiting if not _is_over(inset.place, fact.place)]
            if not (self._insets and fact == Note("no-text")):
                yield fact
        yield from waiting


def _is_over(inset: Place, block: Place) -> bool:
    return inset.top < block.top and inset.left < block.right and block.left < inset.right
