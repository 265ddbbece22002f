"""Reads a page, and gives what is read as headings, lists, tables, fields and ticks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Doubt, Paragraph, Word
from seesay_engine.facts.structure import Field, Table, Tick
from seesay_engine.facts.text import CELL_BREAK, join_lines
from seesay_engine.pictures.picture import around
from seesay_engine.pictures.rects import Rect, overlap
from seesay_engine.reading.doubts import Doubts
from seesay_engine.reading.lines import PageLines
from seesay_engine.reading.prose import prose
from seesay_engine.reading.structure.fields import fields_at
from seesay_engine.reading.structure.roles import heading_level, with_role
from seesay_engine.reading.structure.sheet import Piece, Sheet, beside, words_of
from seesay_engine.reading.structure.tables.finder import TableFinder
from seesay_engine.reading.structure.ticks.labels import ticks_at
from seesay_engine.reading.structure.ticks.signs import add_signs


def arranged(page: PageLines) -> Iterator[Fact]:
    """In reading order. Only a table waits for more than the paragraph at hand to be read."""
    if not (sheet := Sheet(page)).lines:
        yield from prose(page)
        return
    signs = add_signs(sheet)
    tables = TableFinder(sheet)
    # In a table every figure matters, and some are read again.
    cell_doubts = Doubts(sparse=True)
    continued = in_table = False
    for fact in prose(page):
        if not isinstance(fact, Paragraph) or fact.role != "content":
            if not (in_table and isinstance(fact, Doubt)):
                yield fact
            continue
        first = sheet.rect(fact.box)
        above = [s for s in signs if s.bottom < first.top + s.height / 3 and overlap(s, first) > 0]
        yield from _passed_over(sheet, above)
        for part in _parts(sheet, tables, fact):
            yield with_role(sheet, part) if isinstance(part, Paragraph) and not continued else part
            if isinstance(part, Table):
                yield from cell_doubts.about([word for word in part.words if not word.slight])
        continued = fact.continues
        in_table = all(tables.at(sheet.line_of(word)) for word in fact.words)
    yield from _passed_over(sheet, signs)


def _passed_over(sheet: Sheet, signs: Sequence[Rect]) -> Iterator[Fact]:
    """The tick boxes whose labels could not be read with them, and so are in no paragraph."""
    for sign in signs:
        if sign in sheet.lines and sheet.free([sign]):
            for tick in ticks_at(sheet, sheet.piece(sign)):
                sheet.take(tick.words)
                yield tick


def _parts(sheet: Sheet, tables: TableFinder, paragraph: Paragraph) -> Iterator[Fact]:
    """What starts in a paragraph, and whatever of it is left over."""
    words = sheet.as_kept(paragraph.words)
    lines = [(line, tuple(run)) for line, run in groupby(words, sheet.line_of)]
    loose: list[Piece] = []
    for line, run in lines:
        found = _starting_at(sheet, tables, line) if sheet.is_free(run) else []
        for fact in found:
            sheet.take(fact.words)
        if found and isinstance(found[0], Table):
            # Some of its lines may have been read again, as other words.
            sheet.take(words_of(map(sheet.piece, tables.lines_of(found[0]))))
        loose.append(Piece(run, line))
        if found:
            yield from _rebuilt(sheet, paragraph, loose, continues=False)
            yield from found
            loose = []
    if words_of(loose) == paragraph.words and sheet.is_free(paragraph.words):
        sheet.take(paragraph.words)
        yield paragraph
    else:
        yield from _rebuilt(sheet, paragraph, loose, continues=paragraph.continues)


def _starting_at(sheet: Sheet, tables: TableFinder, line: Rect) -> Sequence[Table | Field | Tick]:
    if table := tables.at(line):
        return [table]
    if not (pieces := sheet.free([line])):
        return []

    def apart(fact: Field | Tick) -> bool:
        return not any(tables.at(sheet.line_of(word)) for word in fact.words)

    if ticks := list(filter(apart, ticks_at(sheet, piece := pieces[0]))):
        return ticks
    fields = list(filter(apart, fields_at(sheet, piece)))
    # A title with a colon in it is not a field, unless it ends in a box.
    titled = (
        fields
        and fields[0].words == piece.words
        and not sheet.rulings.across(line.right - 1, line.top - line.height / 2, line.middle)
        and heading_level(sheet, line, piece.text) in (1, 2)
    )
    return [] if titled else fields


def _rebuilt(
    sheet: Sheet, paragraph: Paragraph, pieces: Sequence[Piece], *, continues: bool
) -> Iterator[Paragraph]:
    cells: list[list[list[Word]]] = []
    last = None
    for piece in pieces:
        if words := [word for word in piece.words if sheet.is_free([word])]:
            if last is None or (beside(last, piece.rect) and CELL_BREAK in paragraph.text):
                cells.append([])
            cells[-1].append(words)
            last = piece.rect
    if kept := tuple(word for cell in cells for line in cell for word in line):
        sheet.take(kept)
        box = around(word.box for word in kept)
        text, place = CELL_BREAK.join(map(join_lines, cells)), sheet.picture.place(box)
        yield replace(paragraph, text=text, words=kept, box=box, place=place, continues=continues)
