"""Finds the groups of cells that may be tables, from their places alone."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import Literal, NamedTuple

from seesay_engine.pictures.rects import Rect, bounds, centre, holds, overlap, touch
from seesay_engine.reading.layout.order import Band, Gap, bands_of, groups_in_order, gutters_in
from seesay_engine.reading.structure.rulings import Rulings
from seesay_engine.reading.structure.sheet import Sheet


class Region(NamedTuple):
    cells: list[Rect]
    # In a grid, between level rules, in rows that gutters divide, or in half of such rows.
    kind: Literal["framed", "ruled", "aligned", "part"]
    frame: Rect | None = None


def framed(sheet: Sheet, cells: Sequence[Rect]) -> list[Region]:
    """The cells inside each grid, innermost first: upright rules that the same level rules meet."""
    height, groups = sheet.line_height, list[tuple[set[Rect], set[Rect]]]()
    for upright in sheet.rulings.upright:
        near = sheet.rulings.between(upright.top - height, upright.bottom + height)
        if len(met := {rule for rule in near if touch(rule, upright, max(3, height / 3))}) >= 2:
            same = [group for group in groups if len(group[0] & met) >= 2]
            groups = [group for group in groups if group not in same]
            groups.append(
                (met.union(*(g[0] for g in same)), {upright}.union(*(g[1] for g in same)))
            )
    found = []
    for level, uprights in groups:
        # A table may be open at its sides.
        frame = bounds(list(uprights))
        left, right = median(rule.left for rule in level), median(rule.right for rule in level)
        frame = frame._replace(left=min(frame.left, left), right=max(frame.right, right))
        inner = any(frame.left + height < centre(rule) < frame.right - height for rule in uprights)
        if inner and len(inside := [cell for cell in cells if holds(frame, cell)]) >= 3:
            found += [Region(inside, "framed", frame)] * (len(level) >= 3)
    return [one for one in found if not any({*other.cells} < {*one.cells} for other in found)]


def ruled(sheet: Sheet, cells: Sequence[Rect]) -> Iterator[Region]:
    """The cells between level rules of one length, for as far as they keep a gutter."""
    height, groups = sheet.line_height, list[list[Rect]]()
    for rule in sheet.rulings.level:
        alike = (
            g
            for g in groups
            if abs(g[-1].left - rule.left) + abs(g[-1].right - rule.right) < height
        )
        groups.append([rule]) if (group := next(alike, None)) is None else group.append(rule)
    down = sorted(cells, key=lambda cell: cell.middle)
    for rules in sorted((g for g in groups if len(g) > 2), key=lambda group: -group[0].width):
        run: list[Band] = []
        for above, below in pairwise([*rules, rules[-1]]):
            start, stop = (bisect(down, r.middle, key=lambda c: c.middle) for r in (above, below))
            section = [cell for cell in down[start:stop] if overlap(cell, above) > 0]
            if section and run and _goes_on(run, section, below.middle - above.middle, height):
                run.append(section)
            elif section or not 0 < below.middle - above.middle < 2.5 * height:
                if len(run) > 1:
                    yield Region(_grown(sheet, bands_of(_flat(run)), cells, above), "ruled")
                head = section and gutters_in(section, height / 2) and len(bands_of(section)) < 6
                run = [section] if head else []


def _goes_on(run: list[Band], section: Band, room: float, height: float) -> bool:
    if room - bounds(section).height > 3 * height:
        return False  # the space between two tables
    lone = room < 2.2 * height and len(section) == 1
    return lone or bool(gutters_in([*run[0], *section], height) or gutters_in(section, height))


def aligned(sheet: Sheet, cells: Sequence[Rect]) -> Iterator[Region]:
    """Runs of rows that gutters divide, less any column of prose or sidebar beside them."""

    def tied(gutter: Gap, area: Rect) -> int:
        rules = sheet.rulings.across(gutter[0] - sheet.line_height / 2, area.top, area.bottom)
        return len({round(r.middle) for r in rules if r.right > gutter[1] + sheet.line_height / 2})

    # Cells that were cut from one line may be less than a gutter apart.
    whole = {c._replace(right=c.right - min(c.height / 5, c.width / 2)): c for c in cells}
    for narrowed, tabular in groups_in_order(list(whole), tied):
        bands = [[whole[cell] for cell in band] for band in narrowed]
        for run in _stacked(bands, sheet.rulings) if tabular else ():
            if len(full := [at for at, band in enumerate(run) if len(band) > 1]) > 1:
                yield Region(_grown(sheet, run[full[0] : full[-1] + 1], cells), "aligned")


def running_text(sheet: Sheet) -> set[Rect]:
    """The cells of plain paragraphs, whose wide spaces line up only by chance."""
    found = set()
    for passage in sheet.page.passages:
        if passage.is_prose and not passage.toolbar:
            cells = [cell for index in passage.lines for cell in sheet.cells_of[index]]
            found |= set(cells if cells and not gutters_in(cells, sheet.line_height / 2) else ())
    return found


def halves(sheet: Sheet, cells: Sequence[Rect]) -> Iterator[Region]:
    """The regions above and below the widest space that has a rule in it, or else of all."""
    if len(bands := bands_of(cells)) < 5:
        return
    x = centre(bounds(cells))
    spaces = [
        b.top - a.bottom + a.height * bool(sheet.rulings.across(x, a.middle, b.middle))
        for a, b in pairwise(map(bounds, bands))
    ]
    cut = spaces.index(max(spaces)) + 1
    for part in (bands[:cut], bands[cut:]):
        yield from (Region(each.cells, "part") for each in aligned(sheet, _flat(part)))


def _flat(bands: Sequence[Band]) -> list[Rect]:
    return [cell for band in bands for cell in band]


def _stacked(run: list[Band], rulings: Rulings) -> Iterator[list[Band]]:
    """The parts between breaks: a space far wider than its rows have, or a title with room."""
    rows, height = list(map(bounds, run)), median(cell.height for cell in _flat(run))
    spaces = [below.top - above.bottom for above, below in pairwise(rows)]
    usual = sorted(spaces or [0])[(len(spaces) - 1) * 2 // 3]
    rules = [len(rulings.across(centre(b), a.middle, b.middle)) for a, b in pairwise(rows)]
    ruled, start = rules.count(1) > max(2, len(rules) / 2), 0
    for at, space in enumerate(spaces, 1):
        # A row whose cells all start where those of a row above do goes on with that table.
        wide = space > 1.6 * max(0, usual) + 0.9 * height
        if wide and space < 2.5 * height and len(run[at]) >= 3:
            starts = [cell.left for cell in _flat(run[max(start, at - 9) : at])]
            wide = not all(any(abs(c.left - x) < height / 3 for x in starts) for c in run[at])
        room = 0.15 if rows[at].height > 1.3 * height else 0.9
        title = len(run[at]) == 1 and space > usual + room * height
        if (wide or title) and not (ruled and rules[at - 1] == 1):
            yield run[start:at]
            start = at
    yield run[start:]


def _grown(sheet: Sheet, core: list[Band], cells: Sequence[Rect], *rules: Rect) -> list[Rect]:
    """With the rows around that close a gutter or have one cell, but no title or paragraph."""
    found, area = _flat(core), bounds([*_flat(core), *rules])
    height = median(cell.height for cell in found)
    gutters = gutters_in(found, 0)
    pitches = [b.middle - a.middle for a, b in pairwise(map(bounds, core))]
    pitch = sorted(pitches)[len(pitches) * 3 // 4]

    def fits(band: Band) -> bool:
        """Whether it has a space in each gutter that it crosses, and two cells at least."""
        crossed = [(c, a, b) for c in band for a, b in gutters if c.left < a and b < c.right]
        terse = len(sheet.spaces(band[0])) <= 2 * len(gutters) + 1
        return (len(band) > 1 or (terse and len(crossed) == len(gutters) > 1)) and all(
            any(a - 1 < stop and start < b + 1 for start, stop in sheet.spaces(cell))
            for cell, a, b in crossed
        )

    def belongs(band: Band, inner: Rect, beyond: Band) -> bool:
        row = bounds(band)
        apart, above = abs(row.middle - inner.middle), row.middle < inner.middle
        if apart > 1.3 * max(pitch, height) or row.height > 1.5 * height * len(band):
            return False
        if row.left < area.left - 2 * height or row.right > area.right + 2 * height:
            return False
        if fits(band) or (above and len(band) > 1):
            return True
        if (
            not above
            and beyond
            and fits(beyond)
            and bounds(beyond).middle - row.middle < 1.3 * pitch
        ):
            return True  # a heading between rows
        top, bottom = sorted((row.middle, inner.middle))
        if sheet.rulings.across(centre(row), top, bottom):
            outer = (top - pitch, top) if above else (bottom, bottom + pitch)
            return bool(sheet.rulings.across(centre(row), *outer))
        if row.left < area.left + height:
            short = bool(gutters) and row.right < gutters[0][1]
            return short and apart < (0.75 * height if above else 1.08 * pitch)
        over = any(overlap(cell, row) > 0 for cell in found if cell.left > area.left + height)
        return over and apart < max(1.08 * pitch, 1.4 * height)

    near = bands_of([cell for cell in cells if overlap(cell, area) > 0])
    for edge, way in ((bounds(core[0]), -1), (bounds(core[-1]), 1)):
        outside = [b for b in near[::way] if (bounds(b).middle - edge.middle) * way > height / 3]
        for band, beyond in pairwise([*outside, []]):
            if not belongs(band, edge, beyond):
                break
            found, edge = found + band, bounds(band)
    return list(dict.fromkeys(found))
