"""Finds the bars that stand on one base line, and the legend that names their colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from seesay_engine.pictures.boxes import area
from seesay_engine.pictures.picture import Box, around
from seesay_engine.recognisers.chart.legend import Series, difference
from seesay_engine.recognisers.chart.patches import Patch

_LEVEL = 3  # pixels
_MOST_DIFFERENCE = 50  # between a bar and its swatch, which JPEG dulls
_RECTANGLE = 0.88


class Extent(NamedTuple):
    """A box as a bar sees it: `low` to `high` across the bars, `foot` to `head` as they grow."""

    low: float
    high: float
    foot: float
    head: float

    @property
    def centre(self) -> float:
        return (self.low + self.high) / 2

    @property
    def thickness(self) -> float:
        return self.high - self.low


def extent(box: Box, *, upright: bool) -> Extent:
    if upright:
        return Extent(box.left, box.right, -box.bottom, -box.top)
    return Extent(box.top, box.bottom, box.left, box.right)


@dataclass(frozen=True)
class Bars:
    upright: bool
    base: float  # as an Extent's foot
    stacks: tuple[tuple[Patch, ...], ...]  # in order across the chart, each from the base outward

    @property
    def patches(self) -> list[Patch]:
        return [patch for stack in self.stacks for patch in stack]

    @property
    def box(self) -> Box:
        return around(patch.box for patch in self.patches)

    @property
    def area(self) -> int:
        return sum(map(_area, self.patches))

    def extent(self, box: Box) -> Extent:
        return extent(box, upright=self.upright)

    def box_of(self, at: Extent) -> Box:
        low, high, foot, head = map(round, at)
        return Box(low, -head, high, -foot) if self.upright else Box(foot, low, head, high)


def find_bars(patches: Sequence[Patch]) -> Bars | None:
    """The largest set of equally thick rectangles that share a base."""
    solid = sorted((patch for patch in patches if patch.fill > _RECTANGLE), key=_area)[-300:]
    found = [_like(one, solid, upright=way) for way in (True, False) for one in solid[-12:]]
    return max(
        (bars for bars in found if len(bars.stacks) > 1),
        key=lambda bars: (bars.area, len(bars.stacks)),
        default=None,
    )


def _area(patch: Patch) -> int:
    return area(patch.box)


def _like(model: Patch, patches: Sequence[Patch], *, upright: bool) -> Bars:
    usual = extent(model.box, upright=upright)
    slack = max(_LEVEL, 0.15 * usual.thickness)
    spots = {patch: extent(patch.box, upright=upright) for patch in patches}
    alike = {one: at for one, at in spots.items() if abs(at.thickness - usual.thickness) <= slack}
    stacks: list[tuple[Patch, ...]] = []
    for patch, at in sorted(alike.items(), key=lambda item: item[1]):
        hangs = -2 * _LEVEL <= at.head - usual.foot <= 0
        taken = stacks and at.centre < alike[stacks[-1][0]].high
        if taken or not (hangs or abs(at.foot - usual.foot) <= _LEVEL):
            continue
        stack = [patch]
        above = (one for one in alike if at.low < alike[one].centre < at.high)
        for one in [] if hangs else sorted(above, key=lambda one: alike[one].foot):
            if one != patch and -_LEVEL <= alike[one].foot - alike[stack[-1]].head <= 2 * _LEVEL:
                stack.append(one)
        stacks.append(tuple(stack))
    return Bars(upright, usual.foot, tuple(stacks))


def names_of(bars: Bars, legend: Sequence[Series]) -> dict[int, str]:
    """The name of each colour of the bars, in the legend's order."""
    paints = {patch.colour: np.array(patch.paint, np.int16) for patch in bars.patches}
    names: dict[int, str] = {}
    for one in legend:
        nearest = min(paints, key=lambda colour: int(difference(paints[colour], one.colour)))
        if difference(paints[nearest], one.colour) < _MOST_DIFFERENCE:
            names.setdefault(nearest, one.name)
    return names if len(names) > 1 else {}
