"""Finds a page's straight rules. The edge of a shaded row or of a box counts as one."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seesay_engine.pictures.rects import Rect, centre, touch

_STEP = 5  # in shades of grey: the palest stripes of a web page's table
# In line heights. No letter has a straight edge so long.
_SHORTEST_LEVEL = 2.0
_SHORTEST_UPRIGHT = 1.3
_SHORTEST_WALL = 0.8


@dataclass(frozen=True)
class Rulings:
    level: Sequence[Rect]  # from the top
    upright: Sequence[Rect]

    def between(self, top: float, bottom: float) -> Sequence[Rect]:
        start, stop = (bisect(self.level, y, key=lambda rule: rule.middle) for y in (top, bottom))
        return self.level[start:stop]

    def across(self, x: float, top: float, bottom: float) -> list[Rect]:
        """The level rules that pass `x` between two heights."""
        return [rule for rule in self.between(top, bottom) if rule.left <= x <= rule.right]

    def share(self, area: Rect, top: float, bottom: float) -> float:
        """How much of an area's width is ruled between two heights."""
        rules = self.between(top, bottom)
        places = (area.left + area.width * (step + 0.5) / 20 for step in range(20))
        return sum(any(rule.left <= x <= rule.right for rule in rules) for x in places) / 20

    def down(self, y: float, left: float, right: float) -> list[Rect]:
        """The upright rules that pass `y` between two places across the page."""
        return [r for r in self.upright if r.top <= y <= r.bottom and left < centre(r) < right]

    def within(self, area: Rect) -> "Rulings":
        level, upright = (
            [rule for rule in rules if touch(rule, area, 0)] for rules in (self.level, self.upright)
        )
        return Rulings(level, upright)


def find_rulings(grey: NDArray[np.uint8], height: float, lines: Sequence[Rect]) -> Rulings:
    """`height` is that of the usual line."""
    import cv2

    text, turned = np.array(lines).reshape(-1, 4), cv2.transpose(grey)

    def uprights(shortest: float) -> list[Rect]:
        boxes = _edges(turned, shortest * height, height, in_line=False)
        rules = (Rect(top, left, bottom, right) for left, top, right, bottom in boxes)
        return [rule for rule in rules if not _in_text(rule, text)]

    rules = (Rect(*box) for box in _edges(grey, _SHORTEST_LEVEL * height, height, in_line=True))
    level = Rulings(sorted((r for r in rules if not _in_text(r, text)), key=lambda r: r.middle), [])
    if len(level.level) < 2:
        return level
    # The walls of a low cell are no taller than some letters, but they reach from rule to rule.
    walls = [
        wall
        for wall in uprights(_SHORTEST_WALL)
        if sum(touch(wall, r, 3) for r in level.between(wall.top - height, wall.bottom + height))
        > 1
    ]
    tall = [r for r in uprights(_SHORTEST_UPRIGHT) if not any(_covers(w, r) for w in walls)]
    return Rulings(level.level, walls + tall)


def _covers(outer: Rect, inner: Rect) -> bool:
    return touch(outer, inner, 0) and outer.top <= inner.top and inner.bottom <= outer.bottom


def _edges(grey: NDArray[Any], shortest: float, height: float, *, in_line: bool) -> list[list[int]]:
    """Boxes around the runs along which each pixel is darker, or lighter, than the one below."""
    import cv2

    if len(grey) < 3:
        return []
    above, below = grey[:-2], grey[2:]
    run = np.ones((1, int(max(4, shortest)) | 1), np.uint8)
    found, short = np.zeros((2, *above.shape), np.uint8)
    for step in (cv2.subtract(above, below), cv2.subtract(below, above)):
        edge = (step > _STEP).view(np.uint8)
        found |= cv2.morphologyEx(edge, cv2.MORPH_OPEN, run)
        if in_line:
            short |= cv2.morphologyEx(
                edge, cv2.MORPH_OPEN, run[:, : int(_SHORTEST_WALL * height) | 1]
            )
    if in_line:
        # A narrow cell's part of a rule counts, in line with a wider cell's.
        found |= short & cv2.dilate(found, np.ones((1, int(12 * height) | 1), np.uint8))
    # A rule has two edges and may be doubled, and it is broken where another crosses it.
    near = int(max(3, height / 4)) | 1
    joined = cv2.morphologyEx(found, cv2.MORPH_CLOSE, np.ones((near, 2 * near + 1), np.uint8))
    outlines = cv2.findContours(joined, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = map(cv2.boundingRect, outlines)
    return [[x, y + 1, x + w, y + 1 + h] for x, y, w, h in boxes if h < max(height, w / 20)]


def _in_text(rule: Rect, text: NDArray[np.float64]) -> bool:
    """Serifs run together, links are underlined, and large letters have long stems."""
    left, top, right, bottom = text.T
    slack = 0.3 * (bottom - top)
    across = (left - slack <= rule.left) & (rule.right <= right + slack)
    if rule.width > rule.height:
        return bool(
            (across & (top + slack / 3 < rule.middle) & (rule.middle < bottom - slack / 4)).any()
        )
    return bool((across & (top - slack <= rule.top) & (rule.bottom <= bottom + slack)).any())
