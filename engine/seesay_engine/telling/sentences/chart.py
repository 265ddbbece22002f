"""How a chart is said: its type and title, its axes, and what stands out in its values."""

import re
from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.catalogue import _
from seesay_engine.facts.structure import Table
from seesay_engine.recognisers.chart.chart import ABOUT, Chart, ChartValues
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
    elif fact.whole_answer:
        # Translators: said of a chart.
        parts.append(_("I cannot make out its values."))
    return joined(*map(sentence, parts))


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
