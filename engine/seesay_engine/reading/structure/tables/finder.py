"""Gives the table that a line is part of, reading no more of the page than that takes."""

from dataclasses import replace

from seesay_engine.facts.structure import Table
from seesay_engine.pictures.rects import Rect
from seesay_engine.reading.structure.sheet import Piece, Sheet
from seesay_engine.reading.structure.tables.crowded import Crowded
from seesay_engine.reading.structure.tables.grid import table_of
from seesay_engine.reading.structure.tables.regions import (
    Region,
    aligned_regions,
    framed_regions,
    parts_of,
    running_text,
)


class TableFinder:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        # A line that is cut into cells is cut only here: it may turn out to be in no table.
        lines = [line for line in sheet.lines if not sheet.is_sideways(line)]
        lines = sorted(set(lines) - running_text(lines, sheet.rulings, sheet.line_height))
        self._cuts = dict(Crowded(sheet, lines).lines())
        self._cells = {cell.rect: cell for cells in self._cuts.values() for cell in cells}
        self._wholes = {cell.rect: line for line, cells in self._cuts.items() for cell in cells}
        self._regions = self._regions_in([*self._cells, *(set(lines) - self._cuts.keys())])
        self._tables: dict[Rect, Table] = {}

    def at(self, line: Rect) -> Table | None:
        while region := next((each for each in self._regions if line in self._lines(each)), None):
            self._regions.remove(region)
            self._try(region)
        return self._tables.get(line)

    def lines_of(self, table: Table) -> list[Rect]:
        return [line for line, owner in self._tables.items() if owner is table]

    def _lines(self, region: Region) -> set[Rect]:
        return {self._wholes.get(line, line) for line in region.lines}

    def _try(self, region: Region) -> None:
        sheet, lines = self._sheet, self._lines(region) - self._tables.keys()
        read = sheet.pieces(sorted(lines))
        pieces: list[Piece] = [cell for one in read for cell in self._cuts.get(one.rect, [one])]
        places = [piece.rect for piece in pieces]
        if not region.framed and not region.lines <= set(places):
            # An icon or a rule that passed for a line has no say in where the table is.
            self._regions += (
                replace(r, part=region.part) for r in aligned_regions(places, sheet.rulings)
            )
        elif (table := table_of(sheet, pieces, framed=region.framed)) and (
            all(table.headings[1:]) or not region.part
        ):
            self._tables |= dict.fromkeys((piece.rect for piece in read), table)
        elif region.framed:
            self._regions += aligned_regions(places, sheet.rulings)
        else:
            self._regions += parts_of(places, sheet.rulings)

    def _regions_in(self, lines: list[Rect]) -> list[Region]:
        sheet = self._sheet
        framed = list(framed_regions(lines, sheet.rulings, sheet.line_height))
        # The innermost grid is the table, and those around it are the window or the page's layout.
        framed = [a for a in framed if not any(b.lines < a.lines for b in framed)]
        rest = sorted(line for line in lines if not any(line in each.lines for each in framed))
        return [*framed, *aligned_regions(rest, sheet.rulings)]
