"""Which way a chart's lines or points run, where their values cannot be had."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.chart.legend import Series, difference, ground_of

TREND = "trend of a chart with no values"
_COLOURED = 60  # between a pixel's strongest and weakest channel
_MOST_DIFFERENCE = 45  # from a series' colour
_PARTS = 8
_LEAST_SPAN, _LEAST_CHANGE = 0.4, 0.12  # of the plot's width and height
_STEADY = 0.8  # a correlation with the place along the axis


class Trend(NamedTuple):
    series: str  # "" where the chart has no key
    way: Literal["rises", "falls", "peaks", "dips"]


def trends_in(
    pixels: NDArray[np.int16],
    plot: Box,
    legend: Sequence[Series],
    words: Sequence[Box],
    *,
    as_one: bool,
) -> tuple[list[Trend], str]:
    """Only the plain ones, and the series that is clearly highest at the right, if one is."""
    free = np.zeros(pixels.shape[:2], bool)
    free[plot.top : plot.bottom, plot.left : plot.right] = True
    for box in (*words, *(one.box for one in legend)):
        free[box.top : box.bottom, max(0, box.left) : box.right] = False
    # Grey and black are also the colours of the axes and the grid.
    inked = free & (np.ptp(pixels, axis=2) > _COLOURED)
    inked &= difference(pixels, ground_of(pixels)) > _COLOURED
    places, colours = np.argwhere(inked), pixels[inked]
    if len(places) < plot.width / 2:
        return [], ""
    if as_one:
        parts = {"": places}
    elif legend:
        apart = np.array([difference(colours, one.colour) for one in legend])
        owner = np.where(apart.min(axis=0) < _MOST_DIFFERENCE, apart.argmin(axis=0), -1)
        parts = {one.name: places[owner == at] for at, one in enumerate(legend)}
    else:  # several lines with no names have no one trend
        hues = colours.argmax(axis=1) * 3 + colours.argmin(axis=1)
        parts = {"": places} if np.bincount(hues).max() > 0.85 * len(hues) else {}
    found = {name: _course(own, plot) for name, own in parts.items()}
    courses = {name: course for name, course in found.items() if course is not None}
    trends = [trend for name, course in courses.items() if (trend := _trend(name, course))]
    ends = sorted((course[-1], name) for name, course in courses.items())
    clear = len(ends) == len(legend) > 1 and ends[-1][0] - ends[-2][0] > _LEAST_CHANGE / 2
    return trends, ends[-1][1] if clear else ""


def _course(places: NDArray[np.intp], plot: Box) -> NDArray[np.float64] | None:
    """Its height in each part of its span, as a share of the plot's."""
    if len(places) < 5 * _PARTS:
        return None
    left, right = np.percentile(places[:, 1], (1, 99))
    parts = ((places[:, 1] - left) * _PARTS // (right - left + 1)).astype(int)
    rows = [places[parts == part, 0] for part in range(_PARTS)]
    heights = [(plot.bottom - np.median(own)) / plot.height for own in rows if len(own)]
    spread = right - left > _LEAST_SPAN * plot.width and len(heights) > _PARTS / 2
    return np.array(heights) if spread else None


def _trend(name: str, course: NDArray[np.float64]) -> Trend | None:
    first, last = course[0], course[-1]
    if course.max() - max(first, last) > 2 * _LEAST_CHANGE > min(first, last) - course.min():
        return Trend(name, "peaks")
    if min(first, last) - course.min() > 2 * _LEAST_CHANGE > course.max() - max(first, last):
        return Trend(name, "dips")
    steadiness = abs(np.corrcoef(range(len(course)), course)[0, 1]) if first != last else 0
    if abs(last - first) < _LEAST_CHANGE or steadiness < _STEADY:
        return None
    return Trend(name, "rises" if last > first else "falls")
