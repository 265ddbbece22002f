"""A bar's value: the figure printed at it if its length agrees, or else what the axis gives."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from PIL import Image

from seesay_engine.pictures.picture import around
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.chart.axes import Axis, axes_in
from seesay_engine.recognisers.chart.bars import Bars, Extent, names_of
from seesay_engine.recognisers.chart.categories import Category, labels_beyond, named
from seesay_engine.recognisers.chart.figures import Figure, estimate, figure_in, figures_of
from seesay_engine.recognisers.chart.legend import Series
from seesay_engine.recognisers.chart.patches import Patch, is_bare
from seesay_engine.recognisers.chart.values import Plot, Value

_AGREES = 0.025  # of the largest value


def bar_values(
    image: Image.Image, bars: Bars, key: Sequence[Series], lines: Sequence[Line]
) -> Plot | None:
    if not bars.upright:
        lines = [part for line in lines for part in _parted(line, bars.base)]
    legend = names_of(bars, key)
    figures = figures_of(lines)
    axis = _axis_of(bars, figures)
    if axis and not _stands_on(bars, axis):
        return None
    figures = [figure for figure in figures if not (axis and figure in axis.ticks)]
    categories = _categories(bars, lines, axis, grouped=bool(legend))
    if not categories:
        return None
    barless: Sequence[Patch | None] = [] if legend else [None]
    spots = [
        (
            one,
            patch,
            bars.extent(patch.box) if patch else Extent(one.low, one.high, *[bars.base] * 2),
        )
        for one in categories
        for patch in (one.patches or barless)
    ]
    stacked = any(len(stack) > 1 for stack in bars.stacks)
    if stacked and not legend:
        return None
    printed = [_printed_at(at, bars, figures, inside=stacked) for _, _, at in spots]
    measured = _measured([at for _, _, at in spots], printed, bars, axis)
    if not measured:
        return None
    largest = max(map(abs, measured))
    values = []
    clear = bars.base + 2 + _AGREES * (bars.extent(bars.box).head - bars.base)
    for (one, patch, at), figure, number in zip(spots, printed, measured, strict=True):
        series = legend.get(patch.colour, "") if patch else ""
        if not one.labels or (legend and not series):
            continue
        if figure and abs(figure.value - number) <= _AGREES * largest * (1 if patch else 2):
            values.append(Value(one.name, series, figure.value, figure.text, estimated=False))
        elif axis and (
            patch or is_bare(image, bars.box_of(at._replace(foot=clear, head=clear + 9)))
        ):
            text = estimate(number, largest, axis.form)
            values.append(Value(one.name, series, number, text, estimated=True))
    if len({(value.category, value.series) for value in values}) < max(
        2, len(values), 0.7 * len(spots)
    ):
        return None
    boxes = [bars.box, *(label.box for one in categories for label in one.labels)]
    whole = len(values) == len(categories) * max(1, len(legend))
    return Plot(tuple(values), around([*boxes, *([axis.box] if axis else [])]), whole, bars.upright)


def _parted(line: Line, base: float) -> list[Line]:
    """Where a bar has no length, its name and its figure are read as one line."""
    name = tuple(word for word in line.words if word.box.left + word.box.right < 2 * base)
    rest = line.words[len(name) :]
    joined = name and len(rest) == 1 and figure_in(rest[0].text, rest[0].box)
    return [replace(line, words=name), replace(line, words=rest)] if joined else [line]


def _axis_of(bars: Bars, figures: Sequence[Figure]) -> Axis | None:
    """With two axes, nothing tells which of them a bar belongs to."""
    plot = bars.extent(bars.box)

    def beside(axis: Axis) -> bool:
        at = bars.extent(axis.box)
        clear = at.centre < plot.low or at.centre > plot.high
        return clear and at.head > plot.foot + 0.6 * (plot.head - plot.foot) and at.foot < plot.head

    found = list(filter(beside, axes_in(figures, upright=bars.upright)))
    return found[0] if len(found) == 1 else None


def _stands_on(bars: Bars, axis: Axis) -> bool:
    """Bars that start higher up are the upper parts of stacks whose feet were missed."""
    base = axis.at(-bars.base if bars.upright else bars.base)
    near = 4 * abs(axis.slope)
    return abs(base) < near or base < min(tick.value for tick in axis.ticks) + near


def _categories(
    bars: Bars, lines: Sequence[Line], axis: Axis | None, *, grouped: bool
) -> list[Category]:
    groups: list[Category] = []
    for stack in bars.stacks:
        at, last = bars.extent(stack[0].box), groups[-1] if groups else None
        joins = grouped and len(stack) == 1 and last and at.low - last.high < 0.5 * at.thickness
        if last and joins and all(patch.colour != stack[0].colour for patch in last.patches):
            last.high, last.patches = at.high, [*last.patches, *stack]
        else:
            groups.append(Category(at.low, at.high, list(stack)))
    steps = [(b.low + b.high - a.low - a.high) / 2 for a, b in pairwise(groups)]
    if not steps:
        return []
    pitch = median(step for step in steps if step < 1.5 * min(steps))
    edge = min(bars.base, bars.extent(bars.box).foot)
    if axis:
        lowest = min((bars.extent(tick.box) for tick in axis.ticks), key=lambda at: at.foot)
        edge = min(edge, (lowest.foot + lowest.head) / 2)
        # Past the axis are its own figures, its name and notes on the source.
        ticks, inward = bars.extent(axis.box), bars.extent(bars.box).centre
        side = 1 if inward > ticks.centre else -1
        start = ticks.high if side > 0 else ticks.low
        lines = [line for line in lines if (bars.extent(line.box).centre - start) * side > 0]
    labels = labels_beyond(lines, edge, upright=bars.upright, pitch=pitch)
    found = named(groups, labels, pitch)
    return found if sum(bool(one.labels) for one in groups) >= 0.7 * len(groups) else []


def _printed_at(
    at: Extent, bars: Bars, figures: Sequence[Figure], *, inside: bool
) -> Figure | None:
    def distance(figure: Figure) -> float:
        spot = bars.extent(figure.box)
        if not at.low <= spot.centre <= at.high:
            return 99
        within = at.foot < (spot.foot + spot.head) / 2 < at.head
        gap = (
            spot.foot - at.head
            if at.head >= bars.base + 1 or at.foot == at.head
            else at.foot - spot.head
        )
        return (
            1 if within else 99 if inside or gap < -figure.box.height else gap / figure.box.height
        )

    nearest = min(figures, key=distance, default=None)
    return nearest if nearest and distance(nearest) < 2 else None


def _measured(
    spots: Sequence[Extent], printed: Sequence[Figure | None], bars: Bars, axis: Axis | None
) -> list[float]:
    """With no axis, the printed figures make the scale, if most of them agree on one."""
    lengths = [at.head - at.foot if at.head > bars.base else at.foot - at.head for at in spots]
    if axis:
        way = -1 if bars.upright else 1
        return [
            way * axis.slope * length
            if at.foot > bars.base + 3  # it stands on another
            else axis.at(way * (at.head if length >= 0 else at.foot))
            for at, length in zip(spots, lengths, strict=True)
        ]
    pairs = [(f.value, length) for f, length in zip(printed, lengths, strict=True) if f and length]
    if len(pairs) < 2:
        return []
    scale = median(value / length for value, length in pairs)
    largest = max(abs(scale * length) for length in lengths)
    agreeing = sum(abs(value - scale * length) <= _AGREES * largest for value, length in pairs)
    return (
        [scale * length for length in lengths]
        if scale > 0 and agreeing >= max(2, 0.7 * len(pairs))
        else []
    )
