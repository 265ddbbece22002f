"""A chart's values as a table, for reading."""

from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.recognisers.chart.chart import ABOUT, Chart, ChartValues, chart_in
from seesay_engine.recognisers.chart.values import Plot
from seesay_engine.scene.figure import may_be_figure
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene


def claim(scene: Scene) -> float:
    return float(may_be_figure(scene) and kind_of(scene)[0] == "chart")


def recognise(scene: Scene) -> Iterator[Fact]:
    if (found := chart_in(scene)).plot:
        yield replace(found, whole_answer=False)
        yield _table(scene, found, found.plot)


def _table(scene: Scene, found: Chart, plot: Plot) -> ChartValues:
    cells = {
        (value.category, value.series): ABOUT * value.estimated + value.text
        for value in plot.values
    }
    categories, series = (list(dict.fromkeys(names)) for names in zip(*cells, strict=True))
    across, measured = (found.along, found.upward)[:: 1 if plot.upright else -1]
    rows = [(across, *(name or measured for name in series))]
    rows += [(one, *(cells.get((one, name), "") for name in series)) for one in categories]
    return ChartValues(tuple(rows), scene.picture.place(plot.box))
