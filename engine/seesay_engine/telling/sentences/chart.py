"""How a chart is said: its type and title, its axes, and what stands out in its values."""

import re
from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.catalogue import _
from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.structure import Table
from seesay_engine.recognisers.chart.chart import ABOUT, VALUES, Chart, ChartValues
from seesay_engine.recognisers.chart.trends import TREND
from seesay_engine.recognisers.chart.values import Plot, Value
from seesay_engine.telling.tell import Translate, joined, sentence, tell


@tell.register
def _chart(fact: Chart, translate: Translate = str) -> str:
    name = _name(fact.type)
    if fact.hedged:
        # Translators: {chart} is a type of chart, such as "bar chart".
        name = _("Probably a {chart}").format(chart=name)
    name = name[0].upper() + name[1:]
    parts = [f"{name}: {translate(fact.title)}" if fact.title else name]
    if fact.upward:
        # Translators: what a chart's axis measures.
        parts.append(_("Vertical axis: {name}").format(name=translate(fact.upward)))
    if fact.along:
        # Translators: what a chart's axis measures.
        parts.append(_("Horizontal axis: {name}").format(name=translate(fact.along)))
    if fact.plot:
        parts += _outstanding(fact.plot, translate)
        if not is_plain(VALUES):
            # Translators: said of a chart.
            parts.append(_("I may have misread a value"))
    elif fact.whole_answer:
        parts += _without_values(fact, translate)
    return joined(*map(sentence, parts))


def _without_values(fact: Chart, translate: Translate) -> Iterator[str]:
    if fact.series:
        # Translators: the names in a chart's legend.
        yield _("Its key includes: {names}").format(names=", ".join(map(translate, fact.series)))
    if fact.labels:
        # Translators: the main words on a chart.
        yield _("Labels: {names}").format(names="; ".join(map(translate, fact.labels)))
    if fact.trends:
        ways = {
            # Translators: a line of a chart. {series} is its name, or "it".
            "rises": _("{series} rises"),
            # Translators: a line of a chart. {series} is its name, or "it".
            "falls": _("{series} falls"),
            # Translators: a line of a chart. {series} is its name, or "it".
            "peaks": _("{series} rises and then falls"),
            # Translators: a line of a chart. {series} is its name, or "it".
            "dips": _("{series} falls and then rises"),
        }
        # Translators: the one line of a chart, as in "From left to right, it rises".
        it = _("it")
        said = (
            ways[way].format(series=translate(name) if name else it) for name, way in fact.trends
        )
        # Translators: {trends} is such as "Sales rises; Costs falls".
        sure = _("From left to right, {trends}")
        # Translators: {trends} is such as "Sales rises; Costs falls".
        wording = sure if is_plain(TREND) else _("Probably, from left to right, {trends}")
        yield wording.format(trends="; ".join(said))
    if fact.highest:
        # Translators: {series} is the name of a line of a chart.
        yield _("{series} seems to end highest").format(series=translate(fact.highest))
    if not fact.trends:
        # Translators: said of a chart.
        yield _("I cannot make out its values.")


def _name(kind: str) -> str:
    return {
        # Translators: a type of chart.
        "bar chart": _("bar chart"),
        # Translators: a type of chart.
        "line chart": _("line chart"),
        # Translators: a type of chart.
        "pie chart": _("pie chart"),
        # Translators: a type of chart.
        "scatter plot": _("scatter plot"),
        # Translators: a type of chart.
        "box plot": _("box plot"),
        # Translators: a type of chart.
        "heat map": _("heat map"),
        # Translators: a type of chart.
        "histogram": _("histogram"),
        # Translators: a type of chart.
        "area chart": _("area chart"),
        # Translators: a type of chart.
        "radar chart": _("radar chart"),
        # Translators: a type of chart.
        "violin plot": _("violin plot"),
        # Translators: a type of chart.
        "tree map": _("tree map"),
        # Translators: a type of chart.
        "Gantt chart": _("Gantt chart"),
        # Translators: a type of chart.
        "funnel chart": _("funnel chart"),
        # Translators: a type of chart.
        "Sankey diagram": _("Sankey diagram"),
        # Translators: a type of chart.
        "candlestick chart": _("candlestick chart"),
        # Translators: a type of chart.
        "contour plot": _("contour plot"),
        # Translators: a type of chart.
        "chart": _("chart"),
    }[kind]


def _outstanding(plot: Plot, translate: Translate) -> Iterator[str]:
    def said(value: Value) -> str:
        names = (translate(name) for name in (value.category, value.series) if name)
        return ", ".join([*names, _about(value.text) if value.estimated else value.text])

    highest, lowest = plot.extreme(max), plot.extreme(min)
    if not plot.whole:
        # Translators: said of a chart. {value} is a name with its figure, such as "June, 40".
        some = _("I can make out only some of its values. The highest of those: {value}")
        yield some.format(value=said(highest[0]))
    elif len(highest) < len(plot.values):
        if len(highest) <= 2:
            # Translators: of a chart, such as "Highest: October, 112".
            yield _("Highest: {values}").format(values="; ".join(map(said, highest)))
        if len(lowest) <= 2:
            # Translators: of a chart, such as "Lowest: June, 40".
            yield _("Lowest: {values}").format(values="; ".join(map(said, lowest)))
    if trend := plot.trend():
        way, first, last = trend
        yield {
            # Translators: a chart's trend. Each end is a time with its value: "2010, 35".
            1: _("Overall it rises, from {first} to {last}"),
            # Translators: a chart's trend. Each end is a time with its value: "2010, 35".
            -1: _("Overall it falls, from {first} to {last}"),
            # Translators: a chart's trend. Each end is a time with its value: "2010, 35".
            0: _("It goes from {first} to {last}, with no steady trend"),
        }[way].format(first=said(first), last=said(last))


def _about(figure: str) -> str:
    # Translators: a value that was measured against a chart's axis, and is not printed.
    return _("about {figure}").format(figure=figure)


@tell.register
def _values(fact: ChartValues, translate: Translate = str) -> str:
    rows = fact.rows
    if not any(rows[0]):
        fact = replace(fact, rows=rows[1:], heading_rows=0)
    said = tell.dispatch(Table)(fact, translate)
    return re.sub(ABOUT + r"(\S*\d)", lambda found: _about(found[1]), said)
