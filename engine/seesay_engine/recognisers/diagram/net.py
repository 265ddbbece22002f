"""Finds the ends and the arrowheads of one piece of ink, and which of them it links."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import NDArray

from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.diagram.shapes import Mask, window
from seesay_engine.recognisers.diagram.skeleton import Point, Skeleton

# In line heights, chosen on Graphviz's drawings and on 32 real ones.
MOST_GAP_TO_BOX, _HEAD_LENGTH, _MOST_RADIUS = 0.6, 1.3, 0.22
_LEAST_BARB_AREA, _LEAST_BARB_PIXELS = 0.008, 4
_MOST_TURN = math.radians(35)  # of a line that goes straight over another
_LEAST_TURN_BACK = math.radians(110)
_MOST_ENDS, _MOST_TANGLED_ENDS = 24, 8  # more on one piece of ink is a grid, or a knot


@dataclass
class Trace:
    source: int  # indexes of shapes
    target: int
    arrow: bool
    path: NDArray[np.int64]  # rows and columns
    labels: list[int] = field(default_factory=list)


class Net:
    """One piece of ink: a link, or several that fork, merge or cross."""

    def __init__(
        self,
        ink: Mask,
        away: NDArray[np.float32],
        nearest: NDArray[np.int32],
        written: NDArray[np.bool_],
        middles: NDArray[np.float64],
        size: float,
    ) -> None:
        self._ink, self._nearest, self._size = ink, nearest, size
        self._middles = middles
        self._may_be_barb = (ink > 0) & (away > 1.5) & ~written
        self._skeleton = Skeleton(ink)
        self._radius = cv2.distanceTransform(ink, cv2.DIST_L2, 3)
        self._ends: list[Point] = []
        for end in sorted(self._skeleton.ends, key=lambda end: away[end]):
            same = (e for e in self._ends if nearest[e] == nearest[end])
            reaches = away[end] - self._radius[end] < MOST_GAP_TO_BOX * size
            if reaches and all(math.dist(end, other) > 0.9 * size for other in same):
                self._ends.append(end)

    def traces(self) -> Iterator[Trace]:
        ends = self._ends
        if not 2 <= len(ends) <= _MOST_ENDS:
            return
        paths = [self._skeleton.paths(end, ends) for end in ends]
        barbs = [self._barbs(end, own) for end, own in zip(ends, paths, strict=True)]
        # One net's heads are alike, so what is much less than another is a stray mark.
        least = max(_LEAST_BARB_PIXELS, _LEAST_BARB_AREA * self._size**2)
        least = max(least, 0.6 * max(barbs)) if len(ends) == 2 else 2 * least
        heads = [at for at, area in enumerate(barbs) if area >= least]
        # Where several lines leave one point, their ink looks like a head.
        forks = {at: self._fork(paths[at]) for at in range(len(ends))}
        for lengths in (0.7, 2):
            heads = [at for at in heads if forks[at] > lengths * _HEAD_LENGTH * self._size] or heads
        plain = [len(ends) == 2 or abs(area) < least / 2 for area in barbs]
        tails = [at for at in forks if at not in heads and (plain[at] or forks[at] < math.inf)]
        pairs = [(tail, head) for tail in tails for head in heads]
        if len(ends) == 2 == len(heads):
            # A label or a border may pass for a second head, so the two must be twins.
            twins = min(barbs) > 0.8 * max(barbs) and len(paths[0][1]) > 4 * self._size
            pairs = [(0, 1), (1, 0)] * twins
        elif not heads:
            pairs = self._branches() if len(ends) > 2 else [(0, 1)]
        # Lines that share a start or an end may fork any way. Others go straight over a crossing.
        tangled = len(heads) > 1 and len(tails) > 1
        if (tangled and len(ends) > _MOST_TANGLED_ENDS) or self._is_broad(paths[0]):
            return
        # Ink that leads to no box is a frame, or a box that was not found.
        foreign = self._has_spare_lines(paths)
        for tail, head in [] if foreign and not heads else pairs:
            source, target = (int(self._nearest[ends[at]]) for at in (tail, head))
            path = paths[tail][head]
            others = (end for end in ends if self._nearest[end] not in (source, target))
            if tangled and any(self._passes(path, end) for end in others):
                continue
            if (
                path
                and source != target
                and not self._strays(path, tangled=tangled, foreign=foreign)
            ):
                yield Trace(source, target, bool(heads), np.array(path))

    def _branches(self) -> list[tuple[int, int]]:
        """In a tree with no arrows, the trunk leaves its box one way, and the twigs the other."""
        ways = np.array([np.subtract(self._middles[self._nearest[end]], end) for end in self._ends])
        for axis in (0, 1):
            trunks = np.flatnonzero(ways[:, axis] < -0.4 * self._size)
            twigs = np.flatnonzero(ways[:, axis] > 0.4 * self._size)
            if len(trunks) == 1 and len(twigs) == len(ways) - 1:
                return [(int(trunks[0]), int(twig)) for twig in twigs]
        return []

    def _is_broad(self, paths: list[list[Point]]) -> bool:
        """The outline of a broad arrow gives no sure direction."""
        radii = [self._radius[point] for point in max(paths, key=len)]
        return bool(np.percentile(radii, 25) > _MOST_RADIUS * self._size)

    def _has_spare_lines(self, paths: list[list[list[Point]]]) -> bool:
        off = np.ones_like(self._ink)
        for path in (path for own in paths for path in own if path):
            off[tuple(np.array(path).T)] = 0
        away = cv2.distanceTransform(off, cv2.DIST_L2, 3)
        return any(
            away[at] > 0.8 * self._size and self._may_be_barb[at] for at in self._skeleton.lines_at
        )

    def _barbs(self, end: Point, paths: list[list[Point]]) -> int:
        """The ink on both sides of this end that no line accounts for.

        It is negative if it has the wrong form for a head.
        """
        if not (paths := [path for path in paths if len(path) > 3]):
            return 0
        longest = np.array(max(paths, key=len))
        length = min(round(_HEAD_LENGTH * self._size), round(0.6 * min(map(len, paths))))
        rows, columns = view = window(Box(*end[::-1], *end[::-1]), length + 1)
        lines = np.ones_like(self._ink)
        for path in paths:
            lines[tuple(np.array(path).T)] = 0
        thickness = np.percentile(self._radius[tuple(longest.T)], 35)
        spare = cv2.distanceTransform(lines[view], cv2.DIST_L2, 3) > thickness + 0.3
        barbs = np.argwhere(spare & self._may_be_barb[view])
        barbs = barbs + np.array([rows.start, columns.start]) - end
        down, right = longest[length] - end
        barbs = barbs[np.hypot(*barbs.T) <= length]
        across, along = barbs @ (right, -down), barbs @ (down, right)
        # A head widens from its tip. What narrows is the back of a head, or a box's border.
        if len(barbs) < 2:
            return 0
        (wide, together), (_, long) = np.cov(np.abs(across), along)
        sign = -1 if together < -0.15 * math.sqrt(wide * long) else 1
        sides = sorted(((across > 0).sum(), (across < 0).sum()))
        return sign * int(min(sum(sides), 4 * sides[0] + sides[1] / 4))

    def _fork(self, paths: list[list[Point]]) -> float:
        """How far from their start the paths part, if that is near enough to look like a head."""
        for reach in range(2, round(2 * _HEAD_LENGTH * self._size), 2):
            points = [path[reach] for path in paths if len(path) > reach]
            if any(math.dist(points[0], point) > 4 for point in points):
                return reach
        return math.inf

    def _passes(self, path: list[Point], end: Point) -> bool:
        return any(math.dist(point, end) < 2 * _HEAD_LENGTH * self._size for point in path[::4])

    def _strays(self, path: list[Point], *, tangled: bool, foreign: bool) -> bool:
        """Whether it turns off along another line: back through a fork, or at a crossing."""
        reach = max(5, round(0.6 * self._size))
        for at in range(reach, len(path) - reach, 2):
            near = ((path[at][0] + a, path[at][1] + b) for a in (-1, 0, 1) for b in (-1, 0, 1))
            before, after = (complex(*np.subtract(path[at + x], path[at])) for x in (-reach, reach))
            turn = abs(np.angle(-after / before))
            if turn > _LEAST_TURN_BACK:
                return True
            if turn < _MOST_TURN or all(self._skeleton.lines_at.get(x, 0) < 3 for x in near):
                continue
            square = all(min(abs(way.real), abs(way.imag)) < 0.3 * reach for way in (before, after))
            joins = not foreign and square and self._arms(path[at], reach) <= 3
            if (tangled or foreign) and not joins:
                return True
        return False

    def _arms(self, point: Point, reach: int) -> int:
        rows, columns = view = window(Box(*point[::-1], *point[::-1]), reach + 3)
        ring = np.zeros_like(self._ink[view])
        cv2.circle(ring, (point[1] - columns.start, point[0] - rows.start), reach, (1,), 2)
        return int(cv2.connectedComponents(ring & self._ink[view])[0]) - 1
