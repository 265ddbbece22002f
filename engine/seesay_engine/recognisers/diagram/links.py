"""Follows the ink between a diagram's boxes. A link that is in doubt is left out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations

import cv2
import numpy as np
from numpy.typing import NDArray

from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.diagram.shapes import Mask, Shape, filled, window
from seesay_engine.recognisers.diagram.skeleton import Point, Skeleton

# In line heights, chosen on Graphviz's drawings and on twelve real ones.
_MOST_GAP_TO_BOX, _MOST_GAP_TO_LABEL, _MOST_GAP_AT_LABEL = 0.6, 1.3, 0.6
_HEAD_LENGTH, _MOST_HEAD_AREA, _LEAST_BARB_AREA = 1.3, 1.0, 0.008
_LEAST_BARB_PIXELS = 4
_MOST_RADIUS = 0.22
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


def traces_in(
    strokes: Mask, shapes: Sequence[Shape], labels: Sequence[Box], size: float, dots: float
) -> list[Trace]:
    """`labels` are the passages outside the shapes, and `size` is the height of a line.

    Gaps of up to `dots` line heights are closed.
    """
    painted = filled(strokes, shapes, size)
    ink = _with_heads_filled(strokes, size) * (painted == 0).astype(np.uint8)
    gap = np.ones((1 + 2 * round(dots * size / 2),) * 2, np.uint8)
    ink = np.asarray(cv2.morphologyEx(ink, cv2.MORPH_CLOSE, gap), np.uint8)
    written = np.zeros(ink.shape, bool)
    away, nearest = _nearest(painted)
    for label in labels:
        _bridge(ink, away, label, size)
        written[window(label, -round(size / 6))] = True
    _, parts, stats, _ = cv2.connectedComponentsWithStats(ink)
    middles = np.array([_middle(shape.box) for shape in shapes])
    found: list[Trace] = []
    for part, (left, top, width, height, _area) in enumerate(stats[1:].tolist(), 1):
        view = window(Box(left, top, left + width, top + height), 2)
        own = parts[view] == part
        if len(np.unique(nearest[view][own & (away[view] < _MOST_GAP_TO_BOX * size)])) > 1:
            corner = view[0].start, view[1].start
            maps = away[view], nearest[view], written[view]
            net = _Net(own.astype(np.uint8), *maps, middles - corner, size)
            found += [replace(trace, path=trace.path + corner) for trace in net.traces()]
    for index, label in enumerate(labels):
        for trace in _labelled(found, label, size):
            trace.labels.append(index)
    return found


def _middle(box: Box) -> NDArray[np.float64]:
    return np.array([box.top + box.bottom, box.left + box.right]) / 2


def _with_heads_filled(ink: Mask, size: float) -> Mask:
    _, holes, stats, _ = cv2.connectedComponentsWithStats(1 - ink, connectivity=4)
    # The inside of a thick line is a long hole, but a narrow one.
    small = stats[:, 4] < np.maximum(_MOST_HEAD_AREA * size**2, 0.2 * size * stats[:, 2:4].max(1))
    return (small[holes] | (ink > 0)).astype(np.uint8)


def _nearest(painted: NDArray[np.int32]) -> tuple[NDArray[np.float32], NDArray[np.int32]]:
    """For each pixel, how far the nearest shape is, and its index."""
    away, pixel = cv2.distanceTransformWithLabels(
        (painted == 0).astype(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    return np.asarray(away, np.float32), (painted[painted > 0] - 1)[pixel - 1]


def _bridge(ink: Mask, away: NDArray[np.float32], label: Box, size: float) -> None:
    """Join a line that stops on one side of its label, and goes on from the other."""
    rows, columns = view = window(label, round((_MOST_GAP_AT_LABEL + 1) * size))
    own, middle = ink[view], _middle(label) - (rows.start, columns.start)
    reach = np.array([label.height, label.width]) / 2 + _MOST_GAP_AT_LABEL * size
    parts = cv2.connectedComponents(own)[1]
    ends = [end for end in Skeleton(own).ends if (abs(end - middle) < reach).all()]
    ends = [end for end in ends if away[view][end] > 3]
    pairs = [
        (math.dist(one, other), one, other)
        for one, other in permutations(ends, 2)
        if parts[one] != parts[other] and (abs(np.add(one, other) / 2 - middle) < reach / 2).all()
    ]
    if pairs and len({parts[end] for end in ends}) == 2:
        _, one, other = min(pairs)
        cv2.line(own, one[::-1], other[::-1], (1,), 2)


class _Net:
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
            reaches = away[end] - self._radius[end] < _MOST_GAP_TO_BOX * size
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


def _labelled(traces: Sequence[Trace], label: Box, size: float) -> list[Trace]:
    """The link that a label is clearly nearest to, or all that share that stretch of line."""

    def nearest(trace: Trace) -> tuple[float, list[int]]:
        middle = _middle(label)
        offsets = np.abs(trace.path - middle)
        gaps = np.hypot(*(offsets - (label.height / 2, label.width / 2)).clip(0).T)
        gaps += 0.05 * np.hypot(*offsets.T)
        return float(gaps.min()), trace.path[gaps.argmin()].tolist()

    ranked = sorted(((*nearest(trace), trace) for trace in traces), key=lambda each: each[0])
    if not ranked or ranked[0][0] > _MOST_GAP_TO_LABEL * size + 0.025 * label.width:
        return []
    gap, point, best = ranked[0]
    rivals = [each for each in ranked if each[0] < 1.3 * gap + 0.15 * size]
    shared = all(math.dist(at, point) < 4 and x.source == best.source for _, at, x in rivals)
    return [trace for *_, trace in rivals] if shared else []
