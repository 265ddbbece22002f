"""Builds the table in a region, or finds that the region is something else."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, median

from seesay_engine.facts.structure import UNREAD, Span, Table
from seesay_engine.facts.text import CELL_BREAK, join_lines
from seesay_engine.pictures.rects import Rect, bounds, centre, overlap, widened
from seesay_engine.reading.layout.order import bands_of
from seesay_engine.reading.structure.rulings import Rulings
from seesay_engine.reading.structure.sheet import Piece, Sheet, words_of
from seesay_engine.reading.structure.tables.columns import (
    aligned_share,
    column_borders,
    cut_at_borders,
    rejoined,
)
from seesay_engine.reading.structure.tables.headings import heading_rows
from seesay_engine.reading.structure.tables.missed import missed_cells, with_dashes_apart
from seesay_engine.reading.structure.tables.points import with_points
from seesay_engine.reading.structure.tables.regions import Region
from seesay_engine.reading.structure.tables.rows import Entry, is_figure, rows_of
from seesay_engine.reading.structure.tables.spans import spans_of
from seesay_engine.reading.structure.ticks.signs import is_sign

_LABEL = re.compile(r"[^\W\d][^:]{0,40}[^\d:]:(\s|$)")
_ANSWERED = re.compile(r"[^\W\d][^:\d]{1,20}: ?\w")
_MARKER = re.compile(r"\(?(\d{1,2}|[a-zA-Z]|[ivx]+)[.)]|\W|o")


def table_of(sheet: Sheet, pieces: Sequence[Piece], region: Region) -> Table | None:
    if len(pieces := rejoined(sheet, [piece for piece in pieces if piece.text != "…"])) < 3:
        return None
    lines = [piece.rect for piece in pieces]
    area, height = bounds(lines), median(line.height for line in lines)
    area = region.frame or area
    rulings = sheet.rulings.within(widened(area, 2 * height))
    if not (borders := column_borders(area, lines, rulings, height)):
        return None
    cut = list(cut_at_borders(sheet, pieces, borders, rulings))
    entries = _entries(cut, borders, rulings, height)
    rows = rows_of(entries, rulings, height)
    if not _is_table(rows, len(borders) + 1, height, region.kind):
        return None
    reach = 0 if region.frame else height
    if missed := missed_cells(sheet, rows, [area.left - reach, *borders, area.right + reach]):
        entries, missed = with_dashes_apart(sheet, entries, missed)
        rows = rows_of(entries + _entries(missed, borders, rulings, height), rulings, height)
    reached = {at for row in rows for entry in row for at in (entry.first, entry.last)}
    if region.frame and not {0, len(borders)} <= reached:
        return table_of(sheet, pieces, region._replace(frame=None))  # a margin inside the frame
    above = heading_rows(sheet, rows, rulings)
    plain = region.kind != "framed" and (len(borders) == 1 or region.kind == "ruled")
    if plain and not (above or _has_figures(rows)):
        return None
    if above and any(_ANSWERED.match(entry.piece.text) for entry in rows[0]):
        # A title or a form's last row has come with it.
        floor = max(entry.rect.middle for entry in rows[0]) + height / 4
        return table_of(sheet, [piece for piece in pieces if piece.rect.middle > floor], region)
    dense = sum(sum(is_figure(e.piece.text) for e in row) > 3 for row in rows) > max(
        3, len(rows) / 2
    )
    if not dense and (_is_form(rows, above, area, rulings) or _is_ragged(rows, above)):
        return None
    rows[above:] = with_points(sheet, rows[above:])
    spans = spans_of(rows, [area.left, *borders, area.right], above, rulings)
    words = tuple(words_of(e.piece for e in sorted(row, key=lambda e: e.first)) for row in rows)
    cells = _cells(rows, len(borders) + 1, spans)
    table = Table(cells, sheet.place([area]), above, spans, words)
    # What stands over every column, or the first alone, is a title: the table starts lower.
    titled = above and len({*table.headings} - {""}) < 2 and table.headings[0]
    filled = [cell for row in cells[above:] for cell in row if cell]
    pictures = filled.count(UNREAD) > len(filled) / 5 and not all(table.headings)
    prose = not above and sum(cell[0].islower() for cell in filled) > 0.4 * len(filled)
    return None if titled or pictures or (prose and region.kind != "framed") else table


def _entries(
    pieces: Sequence[Piece], borders: Sequence[float], rulings: Rulings, height: float
) -> list[Entry]:
    entries = []
    for piece in pieces:
        rect = piece.rect
        # An upright rule passes for a letter.
        if words := tuple(word for word in piece.words if word.text != "|" or not rulings.upright):
            slack = min(height / 2, rect.width / 2)
            first, last = bisect(borders, rect.left + slack), bisect(borders, rect.right - slack)
            entries.append(Entry(replace(piece, words=words), first, max(first, last)))
    # A long name or a heading that leans into a gutter has not reached the next column.
    starts = {
        column: min((e.rect.left for e in entries if e.first == e.last == column), default=0)
        for column in range(len(borders) + 1)
    }
    ends = {
        column: max((e.rect.right for e in entries if e.first == e.last == column), default=0)
        for column in starts
    }
    for at, entry in enumerate(entries):
        if entry.first < entry.last:
            first = entry.first + (entry.rect.left > ends[entry.first] > 0)
            last = entry.last - (entry.rect.right < starts[entry.last])
            if first > last:
                first = last = bisect(borders, centre(entry.rect))
            entries[at] = replace(entry, first=first, last=last)
    return entries


def _is_table(rows: list[list[Entry]], width: int, height: float, kind: str) -> bool:
    entries = [entry for row in rows for entry in row]
    filled = [len({entry.first for entry in row}) for row in rows]
    full = sum(count > 1 for count in filled)
    labels = sum(bool(_LABEL.match(entry.piece.text)) for row in rows for entry in row[:1])
    inside = sum(bool(_LABEL.match(entry.piece.text)) for entry in entries)
    if len(rows) < 2 or labels > 0.5 * len(rows) or inside > 0.25 * len(entries):
        return False  # a form
    if _has_labelled_ticks(rows, height):
        return False
    if kind == "framed":
        return full >= len(rows) / 3 and sum(filled) >= 0.25 * width * len(rows)
    firsts = [entry.piece.text for entry in entries if entry.first == 0]
    if width == 2 and all(map(_MARKER.fullmatch, firsts)):
        return False  # a list
    columns = [[e.rect for e in entries if e.first == e.last == at] for at in range(width)]
    if not all(columns) or sum(len(column) < 2 for column in columns) > width / 3:
        return False
    # A heading may be centred over cells that are not.
    below = [column[1:] for column in columns if len(column) > 2] or columns
    aligned = fmean(aligned_share(column, height) for column in below)
    enough = full >= 3 or (full == 2 and width >= 3 and (kind == "ruled" or _has_figures(rows[1:])))
    return enough and aligned >= 0.7 and sum(filled) >= 0.4 * width * len(rows)


def _is_ragged(rows: list[list[Entry]], headings: int) -> bool:
    """Whether the rows keep to their columns too little for headings to hold, as on a receipt."""
    body = rows[headings:]
    crossing = sum(len(row) > 1 and any(e.last > e.first for e in row) for row in body)
    columns: dict[int, list[str]] = {}
    for entry in (entry for row in body for entry in row if entry.first):
        columns.setdefault(entry.first, []).append(entry.piece.text)
    of_figures = [
        texts for texts in columns.values() if sum(map(is_figure, texts)) >= len(texts) / 2
    ]
    cells = [text for texts in of_figures for text in texts]
    worded = sum(
        sum(map(str.isalpha, text)) > 3 and not any(map(str.isdigit, text)) for text in cells
    )
    return crossing > max(1, 0.15 * len(body)) or (
        bool(headings) and worded > max(1, 0.15 * len(cells))
    )


def _is_form(rows: list[list[Entry]], headings: int, area: Rect, rulings: Rulings) -> bool:
    """Boxes with labels inside, lines to write on, and sentences also make rows and columns."""
    body = [entry for row in rows[headings:] for entry in row]
    cells = sum(len({entry.first for entry in row}) for row in rows[headings:])
    # Capitals down the first cell of a row are the labels of a form.
    firsts = ([entry.piece.text for entry in row if not entry.first] for row in rows)
    listed = any(len(texts) > 3 and all(text[0].isupper() for text in texts) for texts in firsts)
    if listed or (not headings and len(body) > 1.5 * cells):
        return True
    middles = [bounds(band).middle for band in bands_of([entry.rect for entry in body])]
    shares = [rulings.share(area, *pair) for pair in pairwise(middles)]
    return sum(0 < share < 0.55 for share in shares) > len(shares) / 3 and not _has_figures(rows)


def _has_labelled_ticks(rows: list[list[Entry]], height: float) -> bool:
    """In a table, a tick box is named by its row and its column, and by no words beside it."""
    signs = [(entry, row) for row in rows for entry in row if is_sign(entry.piece)]
    labelled = sum(
        any(not is_sign(e.piece) and overlap(e.rect, sign.rect) > -0.8 * height for e in row)
        for sign, row in signs
    )
    return labelled > len(signs) / 2


def _has_figures(rows: list[list[Entry]]) -> bool:
    later = [entry.piece.text for row in rows for entry in row if entry.first]
    return sum(is_figure(text) and any(map(str.isdigit, text)) for text in later) > len(later) / 2


def _cells(
    rows: list[list[Entry]], width: int, spans: Sequence[Span]
) -> tuple[tuple[str, ...], ...]:
    layout = Table((), spans=tuple(spans))
    cells: dict[tuple[int, int], list[Piece]] = {}
    for number, row in enumerate(rows):
        for entry in row:
            cells.setdefault(layout.first(number, entry.first), []).append(entry.piece)
    return tuple(
        tuple(_text(cells.get((row, column), [])) for column in range(width))
        for row in range(len(rows))
    )


def _text(pieces: Sequence[Piece]) -> str:
    return join_lines(piece.words for piece in _in_order(pieces)).replace(CELL_BREAK, " ")


def _in_order(pieces: Sequence[Piece]) -> Iterator[Piece]:
    by_place = {piece.rect: piece for piece in pieces}
    return (by_place[rect] for band in bands_of(list(by_place)) for rect in sorted(band))
