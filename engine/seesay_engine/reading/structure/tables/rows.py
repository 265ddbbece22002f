"""Decides which lines start a new row, and which go on with the cell above."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from seesay_engine.pictures.rects import Rect, bounds, centre, overlap
from seesay_engine.reading.layout.order import bands_of
from seesay_engine.reading.structure.rulings import Rulings
from seesay_engine.reading.structure.sheet import Piece

_MOST_HEADING_LINES = 5


@dataclass(frozen=True)
class Entry:
    """A line of a cell, with the first and last column that it reaches."""

    piece: Piece
    first: int
    last: int

    @property
    def rect(self) -> Rect:
        return self.piece.rect


Band = list[Entry]


def is_figure(text: str) -> bool:
    """A number, with any sign, currency or unit. Also a mark that stands for none."""
    letters = sum(map(str.isalpha, text))
    return not letters or (bool(re.match(r"\W{0,3}\d", text)) and letters <= 3)


def rows_of(entries: Sequence[Entry], rulings: Rulings, height: float) -> list[list[Entry]]:
    by_place = {entry.rect: entry for entry in entries}
    bands = []
    for band in bands_of(list(by_place)):
        # A cell that is centred on two rows would hold them together.
        stacked = any(overlap(a, b) > height / 2 for a, b in pairwise(sorted(band)))
        parts = bands_of(band, reach=1 / 8) if stacked else [band]
        bands += [[by_place[rect] for rect in sorted(part)] for part in parts]
    middles = [median(entry.rect.middle for entry in band) for band in bands]
    pitches = [below - above for above, below in pairwise(middles)]
    area = bounds(list(by_place))
    shares = [rulings.share(area, *pair) for pair in pairwise(middles)]
    cuts = {at for at, share in enumerate(shares) if share > 0.55}
    if len(cuts) >= 2 or (cuts and len(bands) <= 3):
        sections = list(pairwise([-1, *sorted(cuts), len(bands) - 1]))
        each = sum(b - a == 1 for a, b in sections) > len(sections) / 2
        loose = [
            range(a + 1, b) for a, b in sections if _has_rows(bands[a + 1 : b + 1], height, each)
        ]
    else:
        loose = [range(len(pitches))]
    free = {at for section in loose for at in section}
    first = min(cuts, default=len(bands))
    headed = first < min(_MOST_HEADING_LINES, len(bands) / 2)
    if headed and (len(cuts) == 1 or not any(is_figure(e.piece.text) for e in bands[first][1:])):
        # Headings wrap anywhere, and are in rows only where some cover several columns.
        free -= set(range(first))
        usual = median(pitches[first:])
        cuts |= {
            at
            for at in range(first)
            if shares[at] > 0.2
            or _spans_over(*bands[at : at + 2])
            or (pitches[at] > max(0.9 * usual, height) and _groups(*bands[at : at + 2]))
        }
    cuts |= _by_spacing(bands, pitches, height, cuts) & free
    edges = pairwise([0, *(at + 1 for at in sorted(cuts)), len(bands)])
    return [[entry for band in bands[start:stop] for entry in band] for start, stop in edges]


def _spans_over(above: Band, below: Band) -> bool:
    return any(
        sum(a.first <= b.first <= a.last for b in below) > 1 for a in above if a.last > a.first
    )


def _groups(above: Band, below: Band) -> bool:
    fewer = 2 * len(above) <= len(below) and all(entry.first for entry in above)
    return fewer and not any(_goes_on(entry.piece.text) for entry in below)


def _has_rows(section: list[Band], height: float, ruled_rows: bool) -> bool:
    """Whether the lines between two rules are several rows, rather than one that wraps."""
    columns = {entry.first for band in section for entry in band}
    full = [band for band in section if len(band) > max(1, 0.6 * len(columns))]
    pairs = [
        (a, b) for a, b in _stacks(full) if is_figure(a.piece.text) and is_figure(b.piece.text)
    ]
    names = [entry for band in full for entry in band if not entry.piece.text[0].islower()]
    capitals = len(full) > 2 and len(names) == sum(map(len, full))
    gaps = any(b.rect.middle - a.rect.middle > 1.7 * height for a, b in _stacks(full))
    return len(pairs) > ruled_rows or (not ruled_rows and (capitals or gaps))


def _stacks(bands: Sequence[Band]) -> list[tuple[Entry, Entry]]:
    """Each line with the next one down in its column."""
    last: dict[int, Entry] = {}
    pairs = []
    for band in bands:
        pairs += [(last[entry.first], entry) for entry in band if entry.first in last]
        last |= {entry.first: entry for entry in band}
    return pairs


def _by_spacing(
    bands: list[Band], pitches: list[float], height: float, ruled: set[int]
) -> set[int]:
    """After which bands a row ends. Between two lines that cannot be one cell, one must."""
    number = {entry: at for at, band in enumerate(bands) for entry in band}
    widths: dict[int, float] = {}
    for entry in number:
        if entry.first == entry.last:
            widths[entry.first] = max(widths.get(entry.first, 0), entry.rect.width)
    cuts: set[int] = set()
    figures: set[int] = set()
    apart = [pair for pair in _stacks(bands) if not _may_wrap(*pair, widths, height)]
    for above, below in sorted(apart, key=lambda pair: number[pair[1]] - number[pair[0]]):
        between = range(number[above], number[below])
        if not (cuts | ruled).intersection(between):
            widest = max(pitches[at] for at in between)
            cuts.add(max(at for at in between if pitches[at] > widest - 0.15 * height))
        if len(between) == 1 and is_figure(above.piece.text) and is_figure(below.piece.text):
            figures.add(between[0])
    usual = median([pitches[at] for at in cuts] or [max(pitches, default=0)])
    widest_row = max(map(len, bands))

    def ends_row(at: int) -> bool:
        below = bands[at + 1]
        full = len(below) > max(1, 0.6 * widest_row)
        if at in figures and (full or pitches[at] > 0.9 * usual):
            return True
        if pitches[at] < (0.8 if at in cuts else 0.88) * usual and pitches[at] < 1.5 * height:
            return False
        goes_on = all(_goes_on(entry.piece.text) for entry in below) and not full
        return at in cuts or not (goes_on and pitches[at] < 1.5 * height)

    return set(filter(ends_row, range(len(pitches))))


def _goes_on(text: str) -> bool:
    return text[0].islower() or text[0] in "(["


def _may_wrap(above: Entry, below: Entry, widths: dict[int, float], height: float) -> bool:
    """Whether the lower line is close, and starts with a word that had no room in the upper."""
    upper, lower = above.piece, below.piece
    if below.rect.middle - above.rect.middle > 1.6 * height:
        return False
    if is_figure(upper.text) and is_figure(lower.text):
        return False
    word = below.rect.width * (len(lower.words[0].text) + 2) / len(lower.text)
    crowded = above.rect.width + word > widths.get(above.first, 0)
    shifted = abs(centre(above.rect) - centre(below.rect)) > widths.get(above.first, 0)
    return crowded and not shifted and (len(upper.words) > 1 or _goes_on(lower.text))
