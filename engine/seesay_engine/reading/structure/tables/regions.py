"""Finds the groups of lines that may be tables, from their places alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from seesay_engine.pictures.rects import Rect, bounds, centre, holds, overlap, touch
from seesay_engine.reading.layout.order import bands_of, is_prose
from seesay_engine.reading.structure.rulings import Rulings

Band = list[Rect]
Gap = tuple[float, float]

_GUTTER = 0.08  # line heights


@dataclass(frozen=True)
class Region:
    lines: frozenset[Rect]
    framed: bool = False  # by a grid of rules
    part: bool = False  # of a region that was no table, such as a form


def framed_regions(lines: Sequence[Rect], rulings: Rulings, height: float) -> Iterator[Region]:
    """The lines inside each grid: upright rules that the same level rules cross or meet."""
    slack = max(3, height / 3)
    groups: list[tuple[set[Rect], set[Rect]]] = []
    for upright in rulings.upright:
        met = {rule for rule in rulings.level if touch(rule, upright, slack)}
        if len(met) >= 2:
            same = [group for group in groups if len(group[0] & met) >= 2]
            groups = [group for group in groups if group not in same]
            groups.append(
                (met.union(*(g[0] for g in same)), {upright}.union(*(g[1] for g in same)))
            )
    for level, uprights in groups:
        frame = bounds(list(uprights))
        inner = [
            rule for rule in uprights if frame.left + height < centre(rule) < frame.right - height
        ]
        inside = frozenset(line for line in lines if holds(frame, line))
        if inner and len(level) >= 3 and len(inside) >= 3:
            yield Region(inside, framed=True)


def aligned_regions(lines: Sequence[Rect], rulings: Rulings) -> Iterator[Region]:
    """Runs of rows that gutters divide, less any column of prose or sidebar beside them."""
    waiting = [list(lines)]
    while waiting:
        if len(group := waiting.pop()) < 4:
            continue
        height = median(line.height for line in group)
        bands = bands_of(group)
        start, stop = _longest_run(bands, height)
        if start == stop:
            continue
        waiting += [_lines(bands[:start]), _lines(bands[stop:])]
        run = bands[start:stop]
        if parts := _sides(_lines(run), rulings, height) or _stacked(run, rulings, height):
            waiting += parts
        elif len(run := _trimmed(run, rulings, height)) > 1:
            above = _spanning_above(bands, bands.index(run[0]), run, height)
            yield Region(frozenset(_lines(above + run)))


def parts_of(lines: Sequence[Rect], rulings: Rulings) -> Iterator[Region]:
    """The regions above and below the widest space that has a rule in it, or else of all."""
    bands = bands_of(lines)
    if len(bands) < 5:
        return
    area, pairs = bounds(lines), list(pairwise(map(bounds, bands)))
    spaces = [
        (b.top - a.bottom + a.height * bool(rulings.across(centre(area), a.middle, b.middle)))
        for a, b in pairs
    ]
    cut = spaces.index(max(spaces)) + 1
    for part in (bands[:cut], bands[cut:]):
        yield from (replace(each, part=True) for each in aligned_regions(_lines(part), rulings))


def running_text(lines: Sequence[Rect], rulings: Rulings, height: float) -> set[Rect]:
    """The lines of plain paragraphs, in however many pieces they were found."""
    bands, found = bands_of(lines), set()
    solid = [
        (row := bounds(band)).width > 18 * height
        and not gutters(band, 1.1 * height)
        and not rulings.down(row.middle, row.left, row.right)
        for band in bands
    ]
    for start in range(len(bands) - 2):
        run = _lines(bands[start : start + 3])
        if all(solid[start : start + 3]) and len(gutters(run, 0.3 * height)) < 2:
            found.update(run)
    return found


def gutters(lines: Sequence[Rect], least: float) -> list[Gap]:
    gaps, reach = [], float("inf")
    for line in sorted(lines):
        if line.left - reach > least:
            gaps.append((reach, line.left))
        reach = line.right if reach == float("inf") else max(reach, line.right)
    return gaps


def _lines(bands: Sequence[Band]) -> list[Rect]:
    return [line for band in bands for line in band]


def _clear(gaps: list[Gap], band: Band, least: float) -> list[Gap]:
    """What is left of `gaps` beside the lines of `band`."""
    for line in band:
        halves = (((a, min(b, line.left)), (max(a, line.right), b)) for a, b in gaps)
        gaps = [(a, b) for pair in halves for a, b in pair if b - a > least]
    return gaps


def _longest_run(bands: list[Band], height: float) -> tuple[int, int]:
    """The range of bands with the most cells through which some gutter stays clear."""
    best, most, least = (0, 0), 0, _GUTTER * height
    for index, band in enumerate(bands):
        if best[0] <= index < best[1] or not (gaps := gutters(band, least)):
            continue
        start, stop = index, index + 1
        while stop < len(bands) and (left := _clear(gaps, bands[stop], least)):
            gaps, stop = left, stop + 1
        while start and (left := _clear(gaps, bands[start - 1], least)):
            gaps, start = left, start - 1
        if stop - start > 1 and (cells := sum(map(len, bands[start:stop]))) > most:
            best, most = (start, stop), cells
    return best


def _sides(lines: list[Rect], rulings: Rulings, height: float) -> list[list[Rect]]:
    """The two sides of the first gutter across which the lines do not belong together."""
    area, gaps = bounds(lines), gutters(lines, _GUTTER * height)
    edges = [area.left - 1, *(sum(gap) / 2 for gap in gaps), area.right + 1]
    columns = [[one for one in lines if a < one.left < b] for a, b in pairwise(edges)]
    for index, (start, stop) in enumerate(gaps):
        left, right = _lines(columns[: index + 1]), _lines(columns[index + 1 :])
        crossing = rulings.across(start - height / 2, area.top, area.bottom)
        ties = len({round(rule.middle) for rule in crossing if rule.right > stop + height / 2})
        if ties >= 2 and ties >= len(bands_of(lines)) / 5:
            continue
        prose = is_prose(columns[index]), is_prose(columns[index + 1])
        running = _runs_on(columns[index], height) and _runs_on(columns[index + 1], height)
        if (all(prose) and running) or not _level(left, right, height, strictly=any(prose)):
            return [left, right]
    return []


def _runs_on(column: list[Rect], height: float) -> bool:
    """Whether its lines are too long for cells, or follow each other with no room for rows."""
    pitches = [b.middle - a.middle for a, b in pairwise(map(bounds, bands_of(column)))]
    close = bool(pitches) and median(pitches) < 1.15 * height
    return close or max(line.width for line in column) > 14 * height


def _level(left: list[Rect], right: list[Rect], height: float, *, strictly: bool) -> bool:
    """Whether the sparser side's lines are level with the other's, or centred on two of them."""
    few, many = sorted(([bounds(b).middle for b in bands_of(s)] for s in (left, right)), key=len)
    between = [(above + below) / 2 for above, below in pairwise(many)]
    level = [min(abs(y - other) for other in many) < 0.25 * height for y in few]
    centred = [any(abs(y - other) < 0.12 * height for other in between) for y in few]
    if sum(level) >= (0.9 if strictly else 0.75) * len(few):
        return True
    return sum(map(max, level, centred)) >= 0.9 * len(few) and sum(level) >= len(few) / 3


def _stacked(run: list[Band], rulings: Rulings, height: float) -> list[list[Rect]]:
    """The parts above and below a break between two tables, or between a table and other text."""
    rows = [bounds(band) for band in run]
    spaces = [below.top - above.bottom for above, below in pairwise(rows)]
    full = [index for index, band in enumerate(run) if len(band) > 1]
    usual = sorted(spaces)[(len(spaces) - 1) * 2 // 3]
    for index, space in sorted(enumerate(spaces), key=lambda pair: -pair[1]):
        wide = space > 1.6 * max(0, usual) + 0.9 * height
        # A title between two tables has room above it, or is in larger type.
        lone = len(run[index + 1]) == 1 and full[0] <= index < full[-1]
        larger = rows[index + 1].height > 1.3 * height and space > usual + 0.15 * height
        title = lone and (larger or space > usual + 0.45 * height)
        wide = wide and not (space < 2.5 * height and _goes_on(run, index + 1, height))
        if (wide or title) and not _ruled_alike(rows, index, rulings):
            return [_lines(run[: index + 1]), _lines(run[index + 1 :])]
    return []


def _goes_on(run: list[Band], index: int, height: float) -> bool:
    """Whether a row's cells, three at least, all start where those of a row above do."""
    return len(run[index]) >= 3 and any(
        all(any(abs(cell.left - other.left) < height / 3 for other in band) for cell in run[index])
        for band in run[:index]
    )


def _ruled_alike(rows: list[Rect], index: int, rulings: Rulings) -> bool:
    """Whether just one rule parts this row from the next, as one parts most of the rows."""
    x = centre(bounds(rows))
    counts = [len(rulings.across(x, a.middle, b.middle)) for a, b in pairwise(rows)]
    return counts[index] == 1 and counts.count(1) > max(2, len(counts) / 2)


def _trimmed(run: list[Band], rulings: Rulings, height: float) -> list[Band]:
    """Without the titles and short lines that merely fail to reach a gutter."""
    full = [index for index, band in enumerate(run) if len(band) > 1]
    start, stop = full[0], full[-1] + 1
    rows = [bounds(band) for band in run]
    pitch = median(b.middle - a.middle for a, b in pairwise(rows))
    cells = _lines([run[index] for index in full])

    def belongs(index: int, inner: int) -> bool:
        line, apart = rows[index], abs(rows[index].middle - rows[inner].middle)
        under = [
            cell for cell in run[full[0] if index < inner else full[-1]] if overlap(cell, line) > 0
        ]
        if (
            len(under) > 1
            or line.height > 1.3 * height
            or not any(overlap(c, line) > 0 for c in cells)
        ):
            return False
        top, bottom = sorted((line.middle, rows[inner].middle))
        if rulings.across(centre(line), top, bottom):
            beyond = (bottom, bottom + pitch) if index > inner else (top - pitch, top)
            return apart < 1.3 * pitch and bool(rulings.across(centre(line), *beyond))
        first = line.left < bounds(cells).left + height
        if first and line.right > max(min(run[at]).right for at in full) + 2 * height:
            return False  # too long for the name of a row
        if first and index < inner:
            return apart < 0.75 * height
        return apart < (1.08 * pitch if first else max(1.08 * pitch, 1.4 * height))

    while start and belongs(start - 1, start):
        start -= 1
    while stop < len(run) and belongs(stop, stop - 1):
        stop += 1
    return run[start:stop]


def _spanning_above(bands: list[Band], start: int, run: list[Band], height: float) -> list[Band]:
    """A row of headings that each cover several columns, and so may close every gutter."""
    if not start:
        return []
    band, area = bands[start - 1], bounds(_lines(run))
    row = bounds(band)
    pitch = max(b.middle - a.middle for a, b in pairwise(map(bounds, run)))
    inside = area.left - height < row.left and row.right < area.right + height
    near = bounds(run[0]).middle - row.middle < 1.1 * pitch
    return [band] if len(band) > 1 and inside and near else []
