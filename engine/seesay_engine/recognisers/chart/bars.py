"""Finds the bars that stand on one base line, and the legend that names their colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from seesay_engine.pictures.boxes import area
from seesay_engine.pictures.picture import Box, around
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.chart.patches import Patch

_LEVEL = 3  # pixels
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


def legend_of(
    bars: Bars, patches: Sequence[Patch], lines: Sequence[Line]
) -> dict[int, tuple[str, Box]]:
    """The words that follow a swatch of each colour of the bars, in the legend's order."""
    colours, drawn = {patch.colour for patch in bars.patches}, set(bars.patches)
    swatches = [patch for patch in patches if patch.fill > 0.6 and patch not in drawn]
    names: dict[int, tuple[str, Box]] = {}
    for line in lines:
        box, size = line.box, line.strip.height
        level = sorted(
            (
                swatch
                for swatch in swatches
                if box.top < (swatch.box.top + swatch.box.bottom) / 2 < box.bottom
                and 0.3 * size < swatch.box.height < 1.4 * size
                and 0.8 * swatch.box.height < swatch.box.width < 4 * size
                and box.left - 1.5 * size < swatch.box.right < box.right
            ),
            key=lambda swatch: swatch.box,
        )
        ends = [*(swatch.box.left for swatch in level[1:]), box.right + 1]
        for swatch, end in zip(level, ends, strict=False):
            words = [
                w for w in line.words if swatch.box.right < (w.box.left + w.box.right) / 2 < end
            ]
            if words and swatch.colour in colours and swatch.colour not in names:
                text = " ".join(word.text for word in words).lstrip("•●■ ")
                names[swatch.colour] = text, around(word.box for word in words)
    return names if len(names) > 1 else {}
