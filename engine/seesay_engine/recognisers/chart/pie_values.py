"""The shares of a pie chart, where each is printed with its name and they add up."""

import re
from collections.abc import Sequence

from seesay_engine.facts.amounts import number_of
from seesay_engine.pictures.picture import around
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.chart.values import Plot, Value

_NAMED_SHARE = re.compile(r"\W*(.*[^\W\d].*?)[\s:,(]+(\d{1,3}(?:[.,]\d+)?) ?%\)?\W*")
_SHARE = re.compile(r"\(?(\d{1,3}(?:[.,]\d+)?) ?%\)?")


def pie_values(lines: Sequence[Line]) -> Plot | None:
    shares: list[tuple[str, str, Line]] = []
    for line in lines:
        if found := _NAMED_SHARE.fullmatch(line.text):
            shares.append((found[1].strip(), found[2], line))
        elif (found := _SHARE.fullmatch(line.text)) and (name := _above(line, lines)):
            shares.append((name.text, found[1], line))
    values = [
        Value(name, "", float(number_of(share) or 0), f"{share}%", estimated=False)
        for name, share, _ in shares
    ]
    # Each share may have been rounded by half a point.
    if len(values) < 2 or abs(sum(value.number for value in values) - 100) > len(values) / 2:
        return None
    return Plot(tuple(values), around(line.box for _, _, line in shares))


def _above(share: Line, lines: Sequence[Line]) -> Line | None:
    height = share.box.height
    return next(
        (
            line
            for line in lines
            if abs(line.box.bottom - share.box.top) < height / 2
            and line.box.left - height < share.strip.x < line.box.right + height
            and "%" not in line.text
        ),
        None,
    )
