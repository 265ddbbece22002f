"""Finds a table's columns, and cuts the lines that were read across two of them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

import numpy as np

from seesay_engine.pictures.rects import Rect, bounds, centre
from seesay_engine.reading.layout.order import bands_of
from seesay_engine.reading.structure.rulings import Rulings
from seesay_engine.reading.structure.sheet import Piece, Sheet, words_of
from seesay_engine.reading.structure.tables.rows import is_figure


def column_borders(
    area: Rect, lines: Sequence[Rect], rulings: Rulings, height: float
) -> list[float]:
    """Where one column ends and the next begins, from left to right."""
    bands = [sorted(band) for band in bands_of(lines)]
    inner = area._replace(left=area.left + height / 3, right=area.right - height / 3)
    ruled = _ruled(inner, bands, rulings, height)
    borders = list(ruled)
    for x in _valleys(bounds(lines), bands):
        left = max((other for other in ruled if other < x), default=area.left - 1)
        right = min((other for other in ruled if other >= x), default=area.right + 1)
        parted = sum(_parted(band, left, x, right) for band in bands)
        # Between two rules, a gap in a few rows is only a wide space.
        # Where no row has more than a space, words have only lined up.
        gaps = (
            b.left - a.right
            for band in bands
            for a, b in pairwise(band)
            if centre(a) < x < centre(b)
        )
        if parted > (0.6 * len(bands) if ruled else 0) and max(gaps) > 0.55 * height:
            borders.append(x)
    return _without_idle(sorted(borders), area, bands, ruled)


def _ruled(area: Rect, bands: list[list[Rect]], rulings: Rulings, height: float) -> list[float]:
    rules = [
        sorted(map(centre, rulings.down(bounds(band).middle, area.left, area.right)))
        for band in bands
    ]
    every = np.sort([x for found in rules for x in found])
    groups = np.split(every, np.flatnonzero(np.diff(every) > height / 2) + 1)
    return [float(np.median(group)) for group in groups if len(group) >= max(2, len(bands) / 2)]


def _valleys(area: Rect, bands: list[list[Rect]]) -> list[float]:
    """The places that far fewer lines cover than cover the columns on either side."""
    cover = np.zeros(round(area.width) + 2, int)
    for line in (line for band in bands for line in band):
        cover[round(line.left - area.left) : round(line.right - area.left) + 1] += 1
    valleys, peak, floor = [], 0, 0
    start = stop = 0  # of the lowest stretch since the peak
    for x, count in enumerate(cover.tolist()):
        if floor <= 0.67 * min(peak, count) and count > floor and peak > floor:
            valleys.append(area.left + (start + stop) / 2)
            peak = floor = count
        elif count > peak:
            peak = floor = count
        elif count < floor:
            floor, start, stop = count, x, x
        elif count == floor and stop == x - 1:
            stop = x
    return valleys


def _parted(band: list[Rect], left: float, x: float, right: float) -> bool:
    """Whether a row has one line between `left` and `x`, and another between `x` and `right`."""
    return any(left < centre(a) < x < centre(b) < right for a, b in pairwise(band))


def _without_idle(
    borders: list[float], area: Rect, bands: list[list[Rect]], ruled: list[float]
) -> list[float]:
    """Join neighbours that share no row, if one is only a heading beside the other's figures.

    Money paid out and money paid in share no row either, and stay apart.
    """
    edges = [area.left - 1, *borders, area.right + 1]
    filled = [
        {number for number, band in enumerate(bands) for line in band if a < centre(line) <= b}
        for a, b in pairwise(edges)
    ]
    crossed = [any(c.left < x < c.right for band in bands[2:] for c in band) for x in borders]
    idle = [
        at
        for at, x in enumerate(borders)
        for body in [bands[len(bands) // 4 :] if at and crossed[at] else bands]
        if x not in ruled and not any(_parted(band, *edges[at : at + 3]) for band in body)
        if not at or crossed[at] or min(max(rows, default=0) for rows in filled[at : at + 2]) < 2
    ]
    if not idle:
        return borders
    # A heading with nothing under it has the first claim on figures with nothing over them.
    first = min(idle, key=lambda at: {0} not in filled[at : at + 2])
    return _without_idle(borders[:first] + borders[first + 1 :], area, bands, ruled)


def _runs_over(parts: Sequence[Piece]) -> bool:
    """Whether these are one long line of a sentence, typed across the rules or rivers of a page."""
    long = parts[-1].rect.right - parts[0].rect.left > 20 * parts[0].rect.height
    capitals = all(part.text.isupper() for part in parts) and len(words_of(parts)) > 2 * len(parts)
    return long and (capitals or any(part.text[0].islower() for part in parts[1:]))


def cut_at_borders(
    sheet: Sheet, pieces: Sequence[Piece], borders: Sequence[float], rulings: Rulings
) -> Iterator[Piece]:
    """A line that crosses a border is either two cells that lie close, or one that spans."""
    edges = [float("-inf"), *borders, float("inf")]
    rects = [piece.rect for piece in pieces]
    columns = [[r for r in rects if a < r.left and r.right < b] for a, b in pairwise(edges)]
    for whole in pieces:
        piece, parts = whole, []
        for x, (before, after) in zip(borders, pairwise(columns), strict=True):
            if piece.rect.left < x < piece.rect.right and len(piece.words) > 1:
                ruled = rulings.down(piece.rect.middle, x - 4, x + 4)
                if at := _cut(sheet, piece, x, [] if ruled else before, [] if ruled else after):
                    parts.append(sheet.part(piece, 0, at))
                    piece = sheet.part(piece, at)
        yield from [whole] if _runs_over([*parts, piece]) else [*parts, piece]


def _cut(sheet: Sheet, piece: Piece, x: float, before: list[Rect], after: list[Rect]) -> int:
    """How many words lie before the border, or 0 if the line does not break there."""
    words, height = [sheet.rect(word.box) for word in piece.words], piece.rect.height
    low = max((rect.right for rect in before), default=x)
    high = min((rect.left for rect in after), default=x)
    spaces = {at: (a.right, b.left) for at, (a, b) in enumerate(pairwise(words), 1)}
    near = {
        at: stop - start
        for at, (start, stop) in spaces.items()
        if low - height / 2 < stop and start < high + height / 2
    }
    if not near or not (before and after):
        return min(near, key=lambda at: abs(sum(spaces[at]) / 2 - x), default=0)

    def misfit(at: int) -> float:
        halves = sheet.part(piece, 0, at).rect, sheet.part(piece, at).rect
        return max(_misfits(halves[:1], before) + _misfits(halves[1:], after))

    best = min(near, key=misfit)
    return best if misfit(best) < 0.4 * height or near[best] > 0.6 * height else 0


def _misfits(cells: Sequence[Rect], column: Sequence[Rect]) -> list[float]:
    """How far each is from being aligned with a column: to the left, the middle or the right."""
    own, usual = (np.array([(r.left, centre(r), r.right) for r in x]) for x in (cells, column))
    return list(np.abs(own - np.median(usual, axis=0)).min(axis=1))


def aligned_share(column: Sequence[Rect], height: float) -> float:
    return sum(misfit < 0.7 * height for misfit in _misfits(column, column)) / len(column)


def rejoined(sheet: Sheet, pieces: Sequence[Piece]) -> list[Piece]:
    """A typewriter's letters are so wide that each of its spaces looks like a gutter."""
    phrases = (piece.rect for piece in pieces if len(piece.words) > 1)
    widest = [max((b - a for a, b in sheet.spaces(x)), default=0) / x.height for x in phrases]
    if widest and median(widest) < 0.36:
        return list(pieces)
    whole: list[Piece] = []
    for piece in sorted(pieces, key=lambda piece: (piece.rect.top, piece.rect.left)):
        last, rect = whole[-1] if whole else piece, piece.rect
        letter = (last.rect.width + rect.width) / (len(last.text) + len(piece.text))
        spaced = rect.top == last.rect.top and 0 < rect.left - last.rect.right < 1.6 * letter
        figures = is_figure(last.text) and is_figure(piece.text)  # digits are wide in any font
        walled = spaced and sheet.rulings.down(rect.middle, last.rect.right, rect.left)
        if spaced and not walled and letter > 0.39 * rect.height and not figures:
            whole[-1] = Piece(last.words + piece.words, last.rect._replace(right=rect.right))
        else:
            whole.append(piece)
    return whole
