"""Gives the table that a cell is part of, reading no more of the page than that takes."""

from collections.abc import Iterable, Sequence

from seesay_engine.facts.reading import Word
from seesay_engine.facts.structure import Table
from seesay_engine.pictures.rects import Rect, holds
from seesay_engine.reading.structure.sheet import Sheet, words_of
from seesay_engine.reading.structure.tables.grid import table_of
from seesay_engine.reading.structure.tables.regions import (
    Region,
    aligned,
    framed,
    halves,
    ruled,
    running_text,
)


class TableFinder:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet, cells = sheet, sheet.cells
        self._untried: dict[Rect, Region] = {}
        self._untold: dict[Rect, Table] = {}
        self._words: set[Word] = set()
        self._add(framed(sheet, cells))
        self._add(ruled(sheet, [cell for cell in cells if cell not in self._untried]))
        apart = self._untried.keys() | running_text(sheet)
        self._add(aligned(sheet, [cell for cell in cells if cell not in apart]))

    def take(self, cell: Rect) -> Table | None:
        """Each table is given once."""
        self._settle(cell)
        if table := self._untold.get(cell):
            self._untold = {at: other for at, other in self._untold.items() if other is not table}
        return table

    def holds(self, words: Sequence[Word]) -> bool:
        for rect in (self._sheet.rect(word.box) for word in words):
            for cell in [cell for cell in self._untried if holds(cell, rect)]:
                self._settle(cell)
        return not self._words.isdisjoint(words)

    def _add(self, regions: Iterable[Region]) -> None:
        for region in regions:
            self._untried |= {cell: region for cell in region.cells if cell not in self._untried}

    def _settle(self, cell: Rect) -> None:
        sheet = self._sheet
        while region := self._untried.get(cell):
            own = [at for at in region.cells if self._untried.get(at) is region]
            self._untried = {
                at: other for at, other in self._untried.items() if other is not region
            }
            pieces = sheet.free(own)
            cells = [piece.rect for piece in pieces]
            table = table_of(sheet, pieces, region)
            if table and (region.kind != "part" or all(table.headings[1:])):
                boxes = {word.box for word in table.words}
                pieces = [
                    one for one in pieces if one.text == "…" or boxes & {w.box for w in one.words}
                ]
                self._untold |= {piece.rect: table for piece in pieces}
                self._words.update(words_of(pieces))
                sheet.take(words_of(pieces))
            else:
                self._add((aligned if region.kind in ("framed", "ruled") else halves)(sheet, cells))
