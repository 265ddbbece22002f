"""The way of a picture: down the table of recognisers, yielding each fact once it is known."""

from collections.abc import Iterator

from seesay_engine.facts.fact import Fact
from seesay_engine.recognisers.kind import kind_of
from seesay_engine.recognisers.table import TABLE, Purpose
from seesay_engine.scene.scene import Scene


def look(scene: Scene, purpose: Purpose) -> Iterator[Fact]:
    """Stop asking for facts, and the work stops."""
    concluded = False
    for row in TABLE:
        recognise = row.otherwise if row.last_resort and concluded else row.recognise
        if purpose not in row.purposes or not recognise:
            continue
        if row.kinds is None or kind_of(scene)[0] in row.kinds:
            for fact in recognise(scene):
                concluded |= fact.conclusive
                yield fact
