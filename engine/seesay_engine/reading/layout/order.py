"""Puts lines in reading order from their places alone: columns in turn, tables by row."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median

from seesay_engine.pictures.rects import Rect, bounds

Band = list[Rect]  # lines that share a height on the page
Row = list[list[Rect]]  # cells that are heard together
Gap = tuple[float, float]

# Distances are in line heights.
_GUTTER = 0.35
_WIDE_GUTTER = 1.1
_PROSE_WIDTH = 8


def rows_in_order(lines: Sequence[Rect]) -> Iterator[Row]:
    for bands, tabular in groups_in_order(lines):
        if tabular:
            yield from _table_rows(bands)
        else:
            yield from (row for band in bands for row in _plain_rows(band))


def groups_in_order(
    lines: Sequence[Rect], ties: Callable[[Gap, Rect], int] = lambda gutter, area: 0
) -> Iterator[tuple[list[Band], bool]]:
    """Runs of bands, and whether gutters part them into cells. `ties` counts rules across one."""
    waiting = [list(lines)]
    while waiting:
        if not (group := waiting.pop()):
            continue
        bands = bands_of(group)
        height = median(line.height for line in group)
        start, stop = _tallest_split_run(bands, height)
        if start == stop:
            yield bands, False
        elif stop - start < len(bands):
            parts = bands[stop:], bands[start:stop], bands[:start]
            waiting += [[line for band in part for line in band] for part in parts]
        elif sides := _separate_sides(group, height, ties, least_ties=max(2, len(bands) / 5)):
            waiting += reversed(sides)
        else:
            yield bands, True


def is_prose(lines: Sequence[Rect]) -> bool:
    """Whether these are the long, even, close lines of running text."""
    if len(lines) < 2:
        return False
    height = median(line.height for line in lines)
    lines = [whole for band in bands_of(lines) for whole in _rejoined(band, height)]
    wide = sorted(line.width for line in lines)[len(lines) * 9 // 10]
    wrapped = sum(
        above.width > 0.75 * wide and 0.5 < (below.middle - above.middle) / height < 1.8
        for above, below in pairwise(sorted(lines, key=lambda line: line.middle))
    )
    return wide > _PROSE_WIDTH * height and wrapped >= 0.4 * len(lines)


def _rejoined(band: Band, height: float) -> Band:
    """Put together the pieces of a justified line."""
    wide = [gap for gap in gutters_in(band, height) if gap[1] - gap[0] > _WIDE_GUTTER * height]
    return [bounds(pieces) for pieces in _columns(band, wide)]


def bands_of(lines: Sequence[Rect], reach: float = 1 / 4) -> list[Band]:
    """`reach` is how far from its middle a line holds on to another, in its own heights."""
    bands: list[Band] = []
    lowest = float("-inf")
    for line in sorted(lines, key=lambda line: line.middle - reach * line.height):
        if line.middle - reach * line.height > lowest:
            bands.append([])
        bands[-1].append(line)
        lowest = max(lowest, line.middle + reach * line.height)
    return bands


def gutters_in(lines: Sequence[Rect], height: float) -> list[Gap]:
    gaps = []
    first, *rest = sorted(lines)
    reach = first.right
    for line in rest:
        if line.left - reach > _GUTTER * height:
            gaps.append((reach, line.left))
        reach = max(reach, line.right)
    return gaps


def _narrowed(gap: Gap, band: Band, height: float) -> Gap | None:
    """The widest part of `gap` that stays clear through `band`."""
    start, stop = gap
    pieces = []
    for line in sorted(band):
        if line.right > start and line.left < stop:
            pieces.append((start, line.left))
            start = line.right
    widest = max([*pieces, (start, stop)], key=lambda piece: piece[1] - piece[0])
    return widest if widest[1] - widest[0] > _GUTTER * height else None


def _tallest_split_run(bands: list[Band], height: float) -> tuple[int, int]:
    """The range of bands that one gutter divides with the most text beside it."""
    best, most = (0, 0), 0.0
    followed: list[tuple[Gap, int]] = []
    for index, band in enumerate(bands):
        followed = [(gap, stop) for gap, stop in followed if stop > index]
        askew = [x for x in bands[index - 1] if index and x.bottom > band[0].top]
        for seed in gutters_in(band, height) or gutters_in(band + askew, height):
            if any(seed[0] <= left and right <= seed[1] for (left, right), _ in followed):
                continue
            gap, start, stop = seed, index, index + 1
            while stop < len(bands) and (rest := _narrowed(gap, bands[stop], height)):
                gap, stop = rest, stop + 1
            while start and (rest := _narrowed(gap, bands[start - 1], height)):
                gap, start = rest, start - 1
            followed.append((gap, stop))
            # A narrow gap in only a line or two is a wide space between words.
            beside = sum(_straddles(band, gap) for band in bands[start:stop])
            if (
                beside + _interleaved(bands[start:stop], gap) < 3
                and seed[1] - seed[0] < _WIDE_GUTTER * height
            ):
                continue
            if _take_turns(bands[start:stop], gap):
                if not _straddles(band, gap):
                    continue
                start, stop = index, index + 1
            if stop - start < 2 and not _straddles(band, gap):
                continue
            start, stop = _trimmed(bands, start, stop, gap)
            weight = sum(line.width for band in bands[start:stop] for line in band)
            if weight > most:
                best, most = (start, stop), weight
    return best


def _straddles(band: Band, gap: Gap) -> bool:
    return len({line.left < gap[0] for line in band}) == 2


def _take_turns(bands: list[Band], gap: Gap) -> bool:
    """Whether the two sides speak one after the other, as in a chat."""
    sides = [band[0].left < gap[0] for band in bands if not _straddles(band, gap)]
    turns = sum(a != b for a, b in pairwise(sides))
    return len(sides) >= 0.75 * len(bands) and turns >= max(2, 5 * _interleaved(bands, gap))


def _interleaved(bands: list[Band], gap: Gap) -> int:
    """How often a line reaches down beside the next, across the gap, as in columns set askew."""
    return sum(
        (a[0].left < gap[0]) != (b[0].left < gap[0]) and b[0].top < a[0].bottom - a[0].height / 10
        for a, b in pairwise(bands)
    )


def _trimmed(bands: list[Band], start: int, stop: int, gap: Gap) -> tuple[int, int]:
    """Leave out a heading or a last line that merely fails to reach the gutter."""

    def space(index: int) -> float:
        return bounds(bands[index]).top - bounds(bands[index - 1]).bottom

    if not _straddles(bands[start], gap):
        nearer_above = start and space(start) < space(start + 1)
        # A chart's title is to the right of its axis, and still comes first.
        title = bands[start][0].left > gap[0] and bounds(bands[start + 1]).right < gap[1]
        start += bool(nearer_above or title)
    if stop < len(bands) and not _straddles(bands[stop - 1], gap) and space(stop) < space(stop - 1):
        stop -= 1
    return start, stop


def _separate_sides(
    lines: list[Rect], height: float, ties: Callable[[Gap, Rect], int], least_ties: float
) -> list[list[Rect]]:
    """The two sides of the first gutter that parts columns, and not cells."""
    gutters, area = gutters_in(lines, height), bounds(lines)
    columns = _columns(lines, gutters)
    for index, gutter in enumerate(gutters, 1):
        left = [line for column in columns[:index] for line in column]
        right = [line for column in columns[index:] for line in column]
        running = is_prose(columns[index - 1]) and is_prose(columns[index])
        if (running or not in_rows(left, right)) and ties(gutter, area) < least_ties:
            return [left, right]
    return []


def _columns(lines: Sequence[Rect], gutters: Sequence[Gap]) -> list[list[Rect]]:
    columns: list[list[Rect]] = [[] for _ in range(len(gutters) + 1)]
    for line in sorted(lines, key=lambda line: line.middle):
        columns[sum(line.left > start for start, _ in gutters)].append(line)
    return columns


def in_rows(left: list[Rect], right: list[Rect]) -> bool:
    """Whether the lines on two sides of a gutter belong together, row by row."""
    few, many = sorted((bands_of(left), bands_of(right)), key=len)
    others = [bounds(band) for band in many]
    middles = [other.middle for other in others]
    level = starting = centred = 0
    for row in map(bounds, few):
        after = bisect(middles, row.middle)
        near = range(max(0, after - 1), min(after + 1, len(others)))
        index = min(near, key=lambda index: abs(middles[index] - row.middle))
        if abs(middles[index] - row.middle) < 0.3 * max(row.height, others[index].height):
            level += 1
            starting += not index or others[index].top - others[index - 1].bottom > row.height / 3
        else:
            centred += abs(fmean(middles[at] for at in near) - row.middle) < 0.12 * row.height
    # A cell of one line may be centred beside one of two.
    if level < 0.75 * len(few) and (level + centred < 0.9 * len(few) or level < len(few) / 3):
        return False
    # Beside running text, a list is level with some lines by chance, but not with first lines.
    figures = min(bounds(left).width, bounds(right).width) < 2 * others[0].height
    running = not figures and (is_prose(left) or is_prose(right))
    return not running or level >= 0.7 * len(many) or starting >= 0.75 * len(few)


def _across(band: Band) -> Band:
    """From left to right, but downwards where lines lie over each other."""
    stacks = _columns(band, gutters_in(band, 0))
    return [line for stack in stacks for part in bands_of(stack) for line in sorted(part)]


def _plain_rows(band: Band) -> Iterator[Row]:
    """A band with no gutter is one line in pieces, or lines that a tall one holds together."""
    usual = median(line.height for line in band)
    small = [line for line in band if line.height <= 1.5 * usual]
    tall = [[line] for line in band if line.height > 1.5 * usual]
    parts = bands_of(small)
    for part in [band] if len(parts) == 1 else sorted(tall + parts, key=lambda p: bounds(p).top):
        yield [_across(part)]


def _may_wrap(row: Band, band: Band, gutters: list[Gap]) -> bool:
    """Only a cell of some width goes on in another line: a figure under a figure is a new row."""
    cells = zip(_columns(row, gutters), _columns(band, gutters), strict=True)
    return all(
        above[-1].width > 2.5 * above[-1].height for above, below in cells if above and below
    )


def _table_rows(bands: list[Band]) -> Iterator[Row]:
    lines = [line for band in bands for line in band]
    gutters = gutters_in(lines, median(line.height for line in lines))
    spaces = [bounds(below).top - bounds(above).bottom for above, below in pairwise(bands)]
    filled = [[bool(cell) for cell in _columns(band, gutters)] for band in bands]
    between_rows = [space for space, cells in zip(spaces, filled[1:], strict=True) if all(cells)]
    # With few full rows, the rest are items under headings, as in a list of contents.
    wraps = 4 * len(between_rows) >= len(spaces) > 0
    usual, rows = median(between_rows or [0]), [list(bands[0])]
    for band, space, cells in zip(bands[1:], spaces, filled[1:], strict=True):
        # The later lines of a wrapped cell lie closer than rows do.
        close = wraps and space < min(usual - band[0].height / 5, 0.7 * band[0].height)
        if close and not all(cells) and _may_wrap(rows[-1], band, gutters):
            rows[-1] += band
        else:
            rows.append(list(band))
    for row in rows:
        columns = [column for column in _columns(row, gutters) if column]
        yield [[line for band in bands_of(cell) for line in _across(band)] for cell in columns]
