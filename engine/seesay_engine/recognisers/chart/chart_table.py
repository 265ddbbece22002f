"""A chart's values as a table, for reading."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from seesay_engine.facts.fact import Fact
from seesay_engine.models.encoder.encode import has_encoder
from seesay_engine.recognisers.chart.chart import ABOUT, Chart, ChartValues, chart_in
from seesay_engine.recognisers.chart.values import Plot
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

_MOST_LINES, _SHORT_LINE = 200, 7  # a chart's lines are few, and a few times as long as high


def claim(scene: Scene) -> float:
    """Only a likely page is shown to the encoder."""
    lengths = [strip.length / strip.height for strip in scene.strips]
    if not 3 <= len(lengths) <= _MOST_LINES or median(lengths) > _SHORT_LINE:
        return 0.0
    return float(has_encoder(scene.models) and kind_of(scene)[0] == "chart")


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
