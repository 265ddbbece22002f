"""Follows the ink between a diagram's boxes. A link that is in doubt is left out."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

import cv2
import numpy as np
from numpy.typing import NDArray

from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.diagram.net import MOST_GAP_TO_BOX, Net, Trace
from seesay_engine.recognisers.diagram.shapes import Mask, Shape, filled, window
from seesay_engine.recognisers.diagram.skeleton import Skeleton

# In line heights, chosen on Graphviz's drawings and on 32 real ones.
_MOST_GAP_TO_LABEL, _MOST_GAP_AT_LABEL, _MOST_HEAD_AREA = 1.3, 0.6, 1.0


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
        if len(np.unique(nearest[view][own & (away[view] < MOST_GAP_TO_BOX * size)])) > 1:
            corner = view[0].start, view[1].start
            maps = away[view], nearest[view], written[view]
            net = Net(own.astype(np.uint8), *maps, middles - corner, size)
            found += [replace(trace, path=trace.path + corner) for trace in net.traces()]
    for index, label in enumerate(labels):
        for trace in _labelled(found, label, size):
            trace.labels.append(index)
    return found


def _middle(box: Box) -> NDArray[np.float64]:
    return np.array([(box.top + box.bottom) / 2, (box.left + box.right) / 2])


def _with_heads_filled(ink: Mask, size: float) -> Mask:
    _, holes, stats, _ = cv2.connectedComponentsWithStats(1 - ink, connectivity=4)
    # The inside of a thick line is a long hole, but a narrow one.
    small = stats[:, 4] < np.maximum(_MOST_HEAD_AREA * size**2, 0.2 * size * stats[:, 2:4].max(1))
    return np.asarray(small[holes] | (ink > 0), np.uint8)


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
