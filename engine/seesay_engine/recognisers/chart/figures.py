"""The numbers printed on a chart, and how one that was measured is written."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from seesay_engine.facts.amounts import CURRENCY, number_of
from seesay_engine.pictures.picture import Box
from seesay_engine.reading.lines import Line

_FIGURE = re.compile(
    r"(?P<minus>[-−–]?)(?P<before>[$€£¥]?) ?(?P<number>\d+(?:[ ,.]\d+)*)"
    r" ?(?P<after>%|[^\W\d][^\d]{0,15})?(?: ?\(\d{4}\))?"
)
_TIMES = {"k": 1e3, "K": 1e3, "M": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9}


@dataclass(frozen=True)
class Figure:
    text: str
    value: float
    box: Box
    form: str  # its unit around "{}", such as "{}%"


def figure_in(text: str, box: Box) -> Figure | None:
    if not (found := _FIGURE.fullmatch(text)):
        return None
    after = (found["after"] or "").strip()
    # Millions of dollars may have any number of decimals.
    currency = "" if after in _TIMES else found["before"] or "".join(re.findall(CURRENCY, after))
    if (number := number_of(found["number"], currency)) is None:
        return None
    value = float(number) * _TIMES.get(after, 1) * (-1 if found["minus"] else 1)
    unit = "" if after in _TIMES or not after else after if after == "%" else f" {after}"
    return Figure(text, value, box, found["before"] + "{}" + unit)


def figures_of(lines: Sequence[Line]) -> list[Figure]:
    """A row of figures that stand close is read as one line, so it is taken apart."""
    found: list[Figure] = []
    for line in lines:
        if whole := figure_in(line.text, line.box):
            found.append(whole)
        elif all(parts := [figure_in(word.text, word.box) for word in line.words]):
            found += filter(None, parts)
    return found


def estimate(value: float, largest: float, form: str) -> str:
    """To about a hundredth of the largest value, since a pixel is worth no more."""
    places = 1 - math.floor(math.log10(largest / 3)) if largest else 0
    return form.replace("{}", f"{round(value, places) + 0:.{max(0, places)}f}")
