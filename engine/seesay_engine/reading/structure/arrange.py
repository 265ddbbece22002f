"""Gives what is read as headings, lists, tables, fields and ticks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from seesay_engine.facts.reading import Paragraph
from seesay_engine.facts.structure import Field, Table, Tick
from seesay_engine.pictures.rects import Rect
from seesay_engine.reading.layout.passages import Passage
from seesay_engine.reading.lines import PageLines
from seesay_engine.reading.paragraphs import paragraphs_of
from seesay_engine.reading.recognition.transcript import Transcript
from seesay_engine.reading.structure.fields import fields_at
from seesay_engine.reading.structure.roles import heading_level, with_role
from seesay_engine.reading.structure.sheet import Sheet, words_of
from seesay_engine.reading.structure.tables.finder import TableFinder
from seesay_engine.reading.structure.ticks.labels import ticks_at
from seesay_engine.reading.structure.ticks.signs import add_signs


class Arranger:
    """Only a table waits for more than the paragraph at hand to be read."""

    def __init__(self, page: PageLines) -> None:
        self._sheet = Sheet(page)
        add_signs(self._sheet)
        self._tables = TableFinder(self._sheet)

    def __call__(
        self, passage: Passage, line: Callable[[int], Transcript], *, hurry: bool = False
    ) -> Iterator[Paragraph | Table | Field | Tick]:
        """What starts in a passage, and whatever of it is left over."""
        if passage.toolbar:
            yield from paragraphs_of(passage, line, hurry=hurry)
            return
        sheet, waiting = self._sheet, list[int]()
        for index in passage.lines:
            waiting.append(index)
            inside = passage.is_prose and index != passage.lines[0]
            found: list[Table | Field | Tick] = []
            for cell in sheet.cells_of[index]:
                found += self._starting_at(cell, tables_only=inside)
                sheet.take(word for block in found for word in block.words)
            if found:
                yield from self._left_over(passage, waiting, line, hurry=False)
                yield from found
                waiting = []
        yield from self._left_over(passage, waiting, line, hurry=hurry)

    def _starting_at(self, cell: Rect, *, tables_only: bool) -> Sequence[Table | Field | Tick]:
        sheet = self._sheet
        if table := self._tables.take(cell):
            return [table]
        if (tables_only and not sheet.marks) or not (piece := sheet.phrase(cell)):
            return []

        def apart(block: Field | Tick) -> bool:
            return not self._tables.holds(block.words)

        if (ticks := list(filter(apart, ticks_at(sheet, piece)))) or tables_only:
            return ticks
        fields = list(filter(apart, fields_at(sheet, piece)))
        # A title with a colon in it is not a field, unless it ends in a box.
        titled = (
            fields
            and fields[0].words == piece.words
            and not sheet.rulings.across(cell.right - 1, cell.top - cell.height / 2, cell.middle)
            and heading_level(sheet, cell, piece.text) in (1, 2)
        )
        return [] if titled else fields

    def _left_over(
        self, passage: Passage, lines: list[int], read: Callable[[int], Transcript], *, hurry: bool
    ) -> Iterator[Paragraph]:
        sheet = self._sheet

        def rest(index: int) -> Transcript:
            line, words = read(index), words_of(map(sheet.piece, sheet.cells_of[index]))
            free = tuple(word for word in words if sheet.is_free([word]))
            whole = free == words and sheet.cells_of[index]
            sheet.take(free)
            return line if whole else replace(line, words=free)

        cells = [kept for cell in passage.cells if (kept := [at for at in cell if at in lines])]
        continued = False
        for part in paragraphs_of(replace(passage, cells=cells), rest, hurry=hurry):
            yield part if continued else with_role(sheet, part)
            continued = part.continues
