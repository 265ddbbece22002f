"""Tells a window's bars from its content: small labels in a strip along an edge, ruled off."""

from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.pictures.rects import Rect, bounds
from seesay_engine.reading.layout.order import bands_of, in_rows, is_prose

Grey = NDArray[np.int16]

# How far in from its edge a bar may reach, in line heights.
_TOP_DEPTH = 9
_BOTTOM_DEPTH = 2.5
_SIDE_DEPTH = 18
_SHADE = 3


def toolbars(lines: Sequence[Rect], image: Image.Image) -> list[list[Rect]]:
    """The lines of the top, side and bottom bars, any of which may be empty."""
    usual = median(line.height for line in lines) if lines else image.height
    # A page of many screens is no window.
    if not 12 * usual <= image.height < 5 * image.width:
        return []
    factor = max(1, int(usual / 16))
    grey = np.asarray(image.convert("L").reduce(factor), np.int16)
    height = image.height
    top = _end_bar(list(lines), grey, factor, _TOP_DEPTH * usual, window=False)
    mirrored = {
        line._replace(top=height - line.bottom, bottom=height - line.top): line
        for line in lines
        if line not in top
    }
    found = _end_bar(list(mirrored), grey[::-1], factor, _BOTTOM_DEPTH * usual, window=bool(top))
    bottom = [mirrored[line] for line in found]
    rest = [line for line in mirrored.values() if line not in bottom]
    return [top, _side_bar(rest, grey, factor, _SIDE_DEPTH * usual), bottom]


def _end_bar(
    lines: list[Rect], grey: Grey, factor: int, depth: float, *, window: bool
) -> list[Rect]:
    """The bar along the top of `grey`, which is `factor` times smaller than the picture."""
    for rule, shaded in _rules(grey, depth / factor, share=0.9):
        bar = [line for line in lines if line.middle < rule * factor]
        rest = [line for line in lines if line.middle >= rule * factor]
        if not _are_labels(bar, rest) or min(line.top for line in bar) > 3 * bar[0].height:
            continue
        rows = bands_of(bar)
        # With a sentence among them, they are the top of a page, down to a table's headings.
        crowded = max(map(len, rows)) >= 3 and all(one.width < 20 * one.height for one in bar)
        menus = len(rows) <= 2 and rows[0][0].top < rows[0][0].height / 4
        last = next((row for row in reversed(rows) if len(row) > 1), rows[-1])
        if (window or shaded or crowded or menus) and not _heads_table(last, bands_of(rest)):
            return bar
    return []


def _side_bar(lines: list[Rect], grey: Grey, factor: int, depth: float) -> list[Rect]:
    for rule, _ in _rules(grey.T, depth / factor, share=0.7):
        bar = [line for line in lines if line.right < rule * factor]
        rest = [line for line in lines if line.right >= rule * factor]
        if len(bar) >= 3 and _are_labels(bar, rest) and not in_rows(bar, rest):
            return bar
    return []


def _rules(grey: Grey, depth: float, share: float) -> Iterator[tuple[int, bool]]:
    """Rows where the shade steps all the way across, and whether the part above has its own."""
    columns = grey[:, :: 1 + grey.shape[1] // 200]
    change = np.diff(columns[: int(min(depth, len(grey) / 3))], axis=0)
    across = np.maximum((change > _SHADE).mean(axis=1), (change < -_SHADE).mean(axis=1))
    for row in np.flatnonzero(across > share)[::-1] + 1:
        yield int(row), bool(abs(np.median(columns[:row]) - np.median(columns[row:])) > _SHADE)


def _are_labels(bar: Sequence[Rect], rest: Sequence[Rect]) -> bool:
    if not bar or len(rest) < 2:
        return False
    usual = median(line.height for line in rest)
    heading = any(line.height > 1.4 * usual and line.width > 2.5 * line.height for line in bar)
    return not heading and not (is_prose(bar) and (len(bands_of(bar)) > 2 or _as_wide(bar, rest)))


def _as_wide(bar: Sequence[Rect], rest: Sequence[Rect]) -> bool:
    return max(line.width for line in bar) > 0.8 * bounds(rest).width > 15 * bar[0].height


def _heads_table(row: Sequence[Rect], below: Sequence[Sequence[Rect]]) -> bool:
    """Whether the labels in `row` stand over the cells of a row close by, or over columns."""

    def heads(cells: Sequence[Rect]) -> bool:
        under = [
            {cell for cell in cells if cell.left < label.right and label.left < cell.right}
            for label in row
        ]
        matched = {cell for found in under if len(found) == 1 for cell in found}
        centred = len(row) == len(cells) > 1 and max(row).right > max(cells).left
        return centred or len(matched) >= max(2, 0.75 * len(row))

    def in_column(label: Rect) -> bool:
        cells = (cell for cells in below for cell in cells)
        level = (min(abs(c.left - label.left), abs(c.right - label.right)) for c in cells)
        return sum(apart < label.height / 6 for apart in level) >= 4

    return any(map(heads, below[:2])) or sum(map(in_column, row)) >= max(2, 0.6 * len(row))
