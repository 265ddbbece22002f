"""Finds the cells that cover several columns or rows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from seesay_engine.facts.structure import Span
from seesay_engine.pictures.rects import Rect, bounds, centre
from seesay_engine.reading.structure.rulings import Rulings
from seesay_engine.reading.structure.tables.rows import Entry, is_figure

Row = Sequence[Entry]


def spans_of(
    rows: Sequence[Row], edges: Sequence[float], headings: int, rulings: Rulings
) -> tuple[Span, ...]:
    """`edges` are those of the columns, and `headings` is the number of rows of headings."""
    places = [bounds([entry.rect for entry in row]) for row in rows]
    # Which borders have a rule, in each row.
    walls = [[bool(rulings.down(place.middle, x - 5, x + 5)) for x in edges] for place in places]
    ruled = [sum(column) > len(rows) / 2 for column in zip(*walls, strict=True)]
    spans: list[Span] = []
    for number, row in enumerate(rows):
        reach = {entry.first: entry.last for entry in sorted(row, key=lambda entry: entry.last)}
        for first, last in sorted(reach.items()):
            taken = {at for a, b in reach.items() if a != first for at in range(a, b + 1)}
            taken |= {
                at for s in spans if s.row == number for at in range(s.column, s.column + s.columns)
            }
            last = min([last, *(at - 1 for at in taken if at > first)])
            free = _free(first, last, taken, len(edges) - 1)
            text = " ".join(entry.piece.text for entry in row if entry.first == first)
            if number >= headings and is_figure(text):
                start, stop = first, last  # a faint rule must not move it to another heading
            elif any(ruled[1:-1]):
                ends = [wall or not usual for wall, usual in zip(walls[number], ruled, strict=True)]
                start, stop = _between_walls(first, last, free, ends)
            elif number < headings - 1:
                cell = bounds([entry.rect for entry in row if entry.first == first])
                start, stop = _under(cell, first, last, free, rows[number + 1 :], rulings)
            else:
                start, stop = first, last
            if stop > start and first not in taken:
                spans.append(Span(number, start, 1, stop - start + 1))
    return (*spans, *_downward(rows, edges, spans, rulings))


def _free(first: int, last: int, taken: set[int], width: int) -> range:
    start = max((at + 1 for at in taken if at < first), default=0)
    return range(start, min((at for at in taken if at > last), default=width))


def _between_walls(first: int, last: int, free: range, ends: Sequence[bool]) -> tuple[int, int]:
    while first - 1 in free and not ends[first]:
        first -= 1
    while last + 1 in free and not ends[last + 1]:
        last += 1
    return first, last


def _under(
    cell: Rect, first: int, last: int, free: range, below: Sequence[Row], rulings: Rulings
) -> tuple[int, int]:
    """The columns of a heading: those that its rule covers, or that it is centred on or starts."""
    columns = {
        at: bounds(rects)
        for at in free
        if (rects := [e.rect for row in below for e in row if e.first == e.last == at])
    }
    if first not in columns or last not in columns or not first:
        return first, last
    next_row = min(entry.rect.middle for entry in below[0])
    for rule in rulings.across(centre(cell), cell.middle, next_row):
        covered = [at for at, column in columns.items() if rule.left < centre(column) < rule.right]
        if covered and rule.left > min(e.rect.right for row in below for e in row):
            return min(first, *covered), max(last, *covered)
    options = [(a, b) for a in columns if 0 < a <= first for b in columns if b >= last]
    names = {e.first: e.rect for e in below[0] if e.first == e.last}
    centred = [
        (a, b)
        for a, b in options
        for places in (columns, names)
        if a in places and b in places and (a, b) != (first, last)
        if min(
            abs((places[a].left + places[b].right) / 2 - centre(cell)),
            abs((centre(places[a]) + centre(places[b])) / 2 - centre(cell)),
        )
        < cell.height
    ]
    left, right = abs(cell.left - columns[first].left), abs(cell.right - columns[last].right)
    if right < min(left, cell.height / 6):
        return min(at for at in columns if at), last
    if left < cell.height / (6 if centred else 3):
        return first, max(columns)
    return max(centred, key=lambda option: option[1] - option[0], default=(first, last))


def _downward(
    rows: Sequence[Row], edges: Sequence[float], across: Sequence[Span], rulings: Rulings
) -> Iterator[Span]:
    """Where a rule parts two rows in other columns, and stops short of this one."""
    middles = [(left + right) / 2 for left, right in pairwise(edges)]
    places = [bounds([entry.rect for entry in row]).middle for row in rows]
    floors = [[bool(rulings.across(x, *pair)) for x in middles] for pair in pairwise(places)]
    wide = {(s.row, at) for s in across for at in range(s.column, s.column + s.columns)}
    if not rulings.upright and sum(map(any, floors)) < 0.7 * len(floors):
        return
    for column in range(len(middles)):
        ends = [
            at + 1
            for at, floor in enumerate(floors)
            if floor[column] or sum(floor) < len(floor) / 2
        ]
        for start, stop in pairwise([0, *ends, len(rows)]):
            texts = [e.piece.text for row in rows[start:stop] for e in row if e.first == column]
            clear = not any((row, column) in wide for row in range(start, stop))
            if stop - start > 1 and texts and sum(map(is_figure, texts)) < 2 and clear:
                yield Span(start, column, stop - start, 1)
