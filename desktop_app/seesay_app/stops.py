"""The places in a result that the reader moves between."""

import re
from collections.abc import Callable, Iterable

from seesay_app.result import Line, Result, Spot
from seesay_engine.facts.paper import AddedPage
from seesay_engine.facts.reading import PageStart, Paragraph
from seesay_engine.facts.structure import Field, Heading, ListItem, Tick

Stops = Callable[[Line, Line | None], Iterable[Spot]]  # given a line, and the one before it


def _starts(is_one: Callable[[Line, Line | None], object]) -> Stops:
    return lambda line, before: [line.start] if is_one(line, before) else []


def _is_item(line: Line | None) -> bool:
    return line is not None and isinstance(line.fact, ListItem)


def _goes_on(line: Line | None) -> bool:
    return line is not None and isinstance(line.fact, Paragraph) and line.fact.continues


KINDS: dict[str, Stops] = {
    "sentence": lambda line, _: [sentence.start for sentence in line.sentences],
    "paragraph": _starts(lambda _, before: not _goes_on(before)),
    "heading": _starts(lambda line, _: isinstance(line.fact, Heading)),
    "list": _starts(lambda line, before: _is_item(line) and not _is_item(before)),
    "table": _starts(lambda line, _: line.table and line.table.row is None),
    "field": _starts(lambda line, _: isinstance(line.fact, Field | Tick)),
    "page": _starts(lambda line, _: isinstance(line.fact, PageStart | AddedPage)),
    "doubt": lambda line, _: [line.at(start) for word, start, _ in line.places() if word.unsure],
}


def matches_of(text: str) -> Stops:
    sought = re.compile(r"\s+".join(map(re.escape, text.split())), re.IGNORECASE)
    return lambda line, _: [line.at(found.start()) for found in sought.finditer(line.text)]


def next_stop(result: Result, stops: Stops, spot: Spot, step: int) -> Spot | None:
    """The first after `spot`, or with a step of -1 the last before it."""
    lines = result.lines
    first = min(result.index_at(spot), len(lines) - 1)
    for index in range(max(first, 0), len(lines)) if step > 0 else range(first, -1, -1):
        for stop in list(stops(lines[index], lines[index - 1] if index else None))[::step]:
            if stop > spot if step > 0 else stop < spot:
                return stop
    return None
