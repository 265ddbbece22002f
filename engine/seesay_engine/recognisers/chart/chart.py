"""What a chart is and shows. Where its values cannot be had, it gives no figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from seesay_engine.facts.fact import Block, Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.structure import Table
from seesay_engine.pictures.picture import Box, around
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.chart.axes import axes_in
from seesay_engine.recognisers.chart.bar_values import bar_values
from seesay_engine.recognisers.chart.bars import find_bars
from seesay_engine.recognisers.chart.figures import Figure, figures_of
from seesay_engine.recognisers.chart.legend import legend_in
from seesay_engine.recognisers.chart.line_values import line_values
from seesay_engine.recognisers.chart.patches import patches_in
from seesay_engine.recognisers.chart.pie_values import pie_values
from seesay_engine.recognisers.chart.titles import level_title, main_labels, title_of, upward_title
from seesay_engine.recognisers.chart.trends import Trend, trends_in
from seesay_engine.recognisers.chart.values import Plot
from seesay_engine.scene.figure import words_of_figure
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared

ABOUT = "≈"
TYPE, VALUES = "type of a chart", "value of a chart"
SURE, _LEAST_NAMED = 0.9, 0.55
_MAY_HAVE_BARS = (
    "bar chart",
    "histogram",
    "line chart",
    "scatter plot",
    "area chart",
    "Gantt chart",
)
_WITHOUT_BARS = 0.4  # not 0, since hatched bars are not found
_LEAST_CHANCE = 0.5  # likelier a chart than anything else
_MEASURED_TYPES = ("bar chart", "line chart", "pie chart")  # nearly all that TYPE was counted on


@dataclass(frozen=True)
class Chart(Fact):
    type: str
    hedged: bool
    title: str = ""
    upward: str = ""  # what the vertical axis measures
    along: str = ""
    plot: Plot | None = None
    whole_answer: bool = True
    # What is said where there are no values.
    series: tuple[str, ...] = ()
    trends: tuple[Trend, ...] = ()
    highest: str = ""  # the series that ends highest
    labels: tuple[str, ...] = ()  # its main words, if it has no title

    def subject(self) -> str:
        return self.type


@dataclass(frozen=True)
class ChartValues(Table):
    """A figure that was measured, and is not printed, starts with ABOUT."""

    def blocks(self) -> list[Block]:
        rows = [[cell.removeprefix(ABOUT) for cell in row] for row in self.rows]
        estimates = [
            [row, column]
            for row, cells in enumerate(self.rows)
            for column, cell in enumerate(cells)
            if cell.startswith(ABOUT)
        ]
        return [Block("table", self.place, {"rows": rows, "estimates": estimates})]

    def plain_text(self) -> str:
        return ""  # the printed words follow it, and an estimate is no text of the page


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("chart")
    return (
        chance if chance > _LEAST_CHANCE or (kind_of(scene)[0] == "chart" and chance > 0.3) else 0
    )


def recognise(scene: Scene) -> Iterator[Fact]:
    yield chart_in(scene)
    yield words_of_figure(scene)


@shared
def chart_in(scene: Scene) -> Chart:
    chances = glance(scene, "chart").chances()
    kind = max(chances, key=chances.__getitem__)
    image, lines = scene.picture.image.convert("RGB"), list(map(_turned, scene.page.lines))
    pixels, words = np.asarray(image, np.int16), [line.box for line in lines]
    legend = legend_in(pixels, lines)
    plot = box = None
    if kind == "pie chart":
        plot = pie_values(pixels, legend, lines)
    elif kind in _MAY_HAVE_BARS:
        bars = find_bars(patches_in(image, words))
        if bars and (plot := bar_values(image, bars, legend, lines)):
            kind = "bar chart"
        elif bars and kind == "bar chart" and bars.area > 0.01 * image.width * image.height:
            box = bars.box
        else:
            chances["bar chart"] *= _WITHOUT_BARS
            kind = max(chances, key=chances.__getitem__)
        if kind == "line chart":
            plot = line_values(image, lines)
    chance = 1 if plot or box else chances[kind] / sum(chances.values())
    figures = figures_of(lines)
    boxes = [axis.box for way in (True, False) for axis in axes_in(figures, upright=way)[:1]]
    if box := plot.box if plot else box:
        boxes.append(box)
    box = around(boxes or [Box(0, 0, *image.size)])
    # Without a plot, only the top of the picture is safe to take for a title.
    under_title = box if plot else box._replace(top=min(box.top or 9999, image.height // 6))
    names = [one.name for one in legend]
    unkeyed = [line for line in lines if not any(line.strip.lies_in(x.box) for x in legend)]
    frame = box if len(boxes) > 1 else _inside_labels(figures, image.size)
    along = level_title(unkeyed, frame) if kind != "pie chart" else ""
    title, upward = title_of(unkeyed, under_title), upward_title(lines, frame)
    found = Chart(
        kind if chance > _LEAST_NAMED else "chart",
        _LEAST_NAMED < chance < SURE
        or (chance > SURE and not (plot or (is_plain(TYPE) and kind in _MEASURED_TYPES))),
        title,
        upward,
        along,
        plot,
    )
    if plot:
        return found
    trends: list[Trend] = []
    highest = ""
    one_plot = len(axes_in(figures, upright=True)) < 2
    if one_plot and found.type in ("line chart", "scatter plot"):
        # The colours of a scatter plot are groups, and the cloud as a whole has the trend.
        trends, highest = trends_in(pixels, frame, legend, words, as_one=kind == "scatter plot")
    labels = () if title else main_labels(unkeyed, said=f"{upward} {along}")
    return replace(found, series=tuple(names), trends=tuple(trends), highest=highest, labels=labels)


def _inside_labels(figures: Sequence[Figure], size: tuple[int, int]) -> Box:
    """Where no even axis was found, as with a logarithmic one."""
    box = around(figure.box for figure in figures) if len(figures) > 4 else Box(0, 0, *size)
    return box if box.width > size[0] / 2 else box._replace(right=size[0])


def _turned(line: Line) -> Line:
    """A line that runs across the page's others keeps their angle, with its sides swapped."""
    across = line.strip.height > 1.5 * line.strip.length and len(line.text) > 2
    return replace(line, strip=line.strip.turned(-1)) if across else line
