"""Gives the table that a line is part of, reading no more of the page than that takes."""

from functools import cached_property

from seesay_engine.facts.structure import Table
from seesay_engine.pictures.strips import Rect
from seesay_engine.recognisers.structure.sheet import Sheet
from seesay_engine.recognisers.structure.tables.grid import table_of
from seesay_engine.recognisers.structure.tables.regions import (
    Region,
    aligned_regions,
    framed_regions,
)
from seesay_engine.scene.text.layout import bands_of


class TableFinder:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    def at(self, line: Rect) -> Table | None:
        """Each table is given once."""
        while region := next((each for each in self._regions if line in each.lines), None):
            self._regions.remove(region)
            pieces = self._sheet.pieces(region.lines)
            if table := table_of(self._sheet, pieces, framed=region.framed):
                return table
            if region.framed:
                self._regions += aligned_regions(list(region.lines), self._sheet.rulings)
        return None

    @cached_property
    def _regions(self) -> list[Region]:
        sheet, lines = self._sheet, list(self._sheet.lines)
        if all(len(band) == 1 for band in bands_of(lines)):
            return []
        framed = list(framed_regions(lines, sheet.rulings, sheet.line_height))
        # The innermost grid is the table, and those around it are the window or the page's layout.
        framed = [a for a in framed if not any(b.lines < a.lines for b in framed)]
        rest = [line for line in lines if not any(line in each.lines for each in framed)]
        return [*framed, *aligned_regions(rest, sheet.rulings)]
