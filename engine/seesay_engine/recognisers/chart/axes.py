"""Finds an axis: figures in a row or a column, whose values go evenly with their places."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from seesay_engine.pictures.picture import Box, around
from seesay_engine.recognisers.chart.figures import Figure

_MOST_TICKS = 30


@dataclass(frozen=True)
class Axis:
    ticks: tuple[Figure, ...]
    slope: float
    offset: float

    @property
    def box(self) -> Box:
        return around(tick.box for tick in self.ticks)

    @property
    def form(self) -> str:
        return Counter(tick.form for tick in self.ticks).most_common(1)[0][0]

    def at(self, pixel: float) -> float:
        return self.slope * pixel + self.offset


def middle(box: Box, *, upright: bool) -> float:
    return (box.top + box.bottom) / 2 if upright else (box.left + box.right) / 2


def axes_in(figures: Sequence[Figure], *, upright: bool) -> list[Axis]:
    """Those that run up the chart, or else along it, the fullest first. None is logarithmic."""
    fitted = (_fitted(row, upright=upright) for row in set(_rows(figures, upright=upright)))
    found: list[Axis] = []
    for axis in sorted(filter(None, fitted), key=lambda axis: (-len(axis.ticks), axis.box)):
        if not any(set(axis.ticks) & set(other.ticks) for other in found):
            found.append(axis)
    return found


def _rows(figures: Sequence[Figure], *, upright: bool) -> Iterator[tuple[Figure, ...]]:
    for one in figures:
        near = min(one.box.height, one.box.width * 2) * 0.6
        edges = ("right", "left") if upright else ("top",)
        for edge in edges:
            at = getattr(one.box, edge)
            yield tuple(each for each in figures if abs(getattr(each.box, edge) - at) < near)


def _fitted(row: Sequence[Figure], *, upright: bool) -> Axis | None:
    if not 3 <= len(row) <= _MOST_TICKS:
        return None
    places = np.array([middle(each.box, upright=upright) for each in row])
    values = np.array([each.value for each in row])
    near = 0.45 * float(np.median([each.box.height for each in row]))
    best = np.zeros(len(row), bool)
    for one, other in combinations(range(len(row)), 2):
        if values[one] != values[other] and abs(places[one] - places[other]) > near:
            step = (places[other] - places[one]) / (values[other] - values[one])
            fits = np.abs(places[one] + (values - values[one]) * step - places) < near
            best = fits if fits.sum() > best.sum() else best
    # A few may be misread, but most must agree.
    if len(set(values[best])) < max(3, 0.6 * len(row)):
        return None
    slope, offset = np.polyfit(places[best], values[best], 1)
    gaps = np.diff(np.unique(values[best]))
    even = np.allclose(gaps / gaps.min(), np.round(gaps / gaps.min()), atol=0.02)
    if not even or (slope < 0) != upright:
        return None
    return Axis(tuple(each for each, fits in zip(row, best, strict=True) if fits), slope, offset)
