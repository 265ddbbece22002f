"""A chart's values, however they were found."""

from dataclasses import dataclass

from seesay_engine.pictures.picture import Box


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
