"""Decides how many of a table's rows are headings. A wrong heading is worse than none."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

import numpy as np

from seesay_engine.pictures.rects import bounds
from seesay_engine.reading.structure.rulings import Rulings
from seesay_engine.reading.structure.sheet import Sheet
from seesay_engine.reading.structure.tables.rows import Entry, is_figure

Row = Sequence[Entry]

_AMOUNT = re.compile(r"(?<![=<>\d.,])\d+[.,]\d\d(?![\d.,])")
_COUNT = re.compile(r"\d{1,3}(?:[,. ]\d{3})+")
_YEAR = re.compile(r"(19|20)\d\d")
_MOST = 3
_BOLD = 1.17
_SHADE = 10


def heading_rows(sheet: Sheet, rows: Sequence[Row], rulings: Rulings) -> int:
    if _has_values(rows[0]):
        return 0
    places = [bounds([entry.rect for entry in row]) for row in rows]
    area = bounds(places)
    ruled = [
        rulings.share(area, max(e.rect.middle for e in above), min(e.rect.middle for e in below))
        for above, below in pairwise(rows)
    ]
    lines = [at for at, share in enumerate(ruled) if share > 0.85]
    if lines and lines[0] < min(_MOST, len(rows) / 2) and len(lines) <= max(1, len(ruled) / 2):
        both = lines[:2] == [0, 1] and _groups(rows[0], rows[1])
        return lines[0] + 1 + both
    count = 1
    while count < min(_MOST, len(rows) - 1) and _groups(rows[count - 1], rows[count]):
        count += 1
    body = [entry for row in rows[count:] for entry in row]
    last = rows[count - 1]
    return count if _names_figures(last, body) or _stands_out(sheet, last, body) else 0


def _has_values(row: Row) -> bool:
    """An item or a total is no heading, however bold it is and whatever rule comes after it."""
    texts = [entry.piece.text for entry in row if entry.first]
    amounts = [text for text in texts if _AMOUNT.search(text)]
    counts = sum(bool(_COUNT.fullmatch(text)) for text in texts)
    if len(amounts) > 1 or counts > len(texts) / 2 or any(map(is_figure, amounts)):
        return True
    lone = texts[0] if len(texts) == 1 else ""
    return is_figure(lone) and any(map(str.isdigit, lone)) and not _YEAR.fullmatch(lone)


def _groups(above: Row, below: Row) -> bool:
    """Whether the upper row names groups of the columns that the lower one names."""
    named = [entry for entry in below if entry.first]
    fewer = len({entry.first for entry in above if entry.first}) < len({e.first for e in named})
    years = all(entry.piece.text.isdigit() and len(entry.piece.text) == 4 for entry in named)
    words = not any(is_figure(entry.piece.text) for entry in named)
    spanning = any(entry.last > entry.first for entry in above)
    return fewer and (words or years) and (spanning or all(entry.first for entry in above))


def _names_figures(row: Row, body: Row) -> bool:
    """Words over columns of figures, or an empty corner over the names of the rows."""
    if all(entry.first for entry in row) and len(row) > 1 and any(not e.first for e in body):
        return True
    if any(is_figure(entry.piece.text) for entry in row if len(entry.piece.text) > 1):
        return False
    for heading in row:
        under = [entry.piece.text for entry in body if entry.first == heading.first]
        digits = [any(map(str.isdigit, text)) or is_figure(text) for text in under]
        if (
            under
            and sum(digits) > 0.6 * len(under)
            and not any(map(str.isdigit, heading.piece.text))
        ):
            return len(row) > 1
    return False


def _stands_out(sheet: Sheet, row: Row, body: Row) -> bool:
    """In bolder type, in capitals or on another shade than every row below."""
    later = [entry for entry in row if entry.first] or list(row)
    below = [entry for entry in body if entry.first][:30] or list(body)
    above_stroke, below_stroke = (
        median(sheet.stroke(e.rect) for e in part) for part in (later, below)
    )
    capitals = [all(e.piece.text.isupper() for e in part) for part in (row, body)]
    shade, *others = (float(np.median(sheet.pixels(entry.rect))) for entry in [later[0], *below])
    shaded = all(abs(shade - other) > _SHADE for other in others)
    return above_stroke > _BOLD * below_stroke or capitals == [True, False] or shaded
