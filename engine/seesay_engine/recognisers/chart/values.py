"""A chart's values, however they were found."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from seesay_engine.pictures.picture import Box

_YEAR = re.compile(r"\b(?:1[89]|20)\d\d\b")
_ALIKE = 0.007  # of the largest value: estimates this close cannot be told apart
_STEADY = 0.7  # a correlation with time


@dataclass(frozen=True)
class Value:
    category: str
    series: str  # "" where there is only one
    number: float
    text: str
    estimated: bool  # measured against an axis, and not printed


@dataclass(frozen=True)
class Plot:
    values: tuple[Value, ...]  # in the chart's order
    box: Box  # with the labels of its axes and its legend
    # Whether nothing was missed, so that the highest and the lowest here are the chart's.
    whole: bool = True
    upright: bool = True

    def extreme(self, choose: Callable[[list[float]], float]) -> list[Value]:
        """The highest or the lowest value, with all that may equal it."""
        numbers = [value.number for value in self.values]
        near = _ALIKE * max(map(abs, numbers)) * any(value.estimated for value in self.values)
        return [value for value in self.values if abs(value.number - choose(numbers)) <= near]

    def trend(self) -> tuple[int, Value, Value] | None:
        """Up, down or neither, with the first and last value. Only one series in years has one."""
        years = [int(year[0]) for value in self.values if (year := _YEAR.search(value.category))]
        if not 3 <= len(years) == len(self.values) or any(value.series for value in self.values):
            return None
        values = self.values if years[0] < years[-1] else self.values[::-1]
        numbers = [value.number for value in values]
        if years[0] == years[-1] or sorted(years) not in (years, years[::-1]):
            return None
        steadiness = np.corrcoef(range(len(numbers)), numbers)[0, 1] if np.ptp(numbers) else 0
        way = int(np.sign(numbers[-1] - numbers[0]))
        return way * bool(way * steadiness > _STEADY), values[0], values[-1]
