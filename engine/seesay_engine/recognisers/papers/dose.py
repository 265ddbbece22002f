"""Quotes a pharmacy's label: the medicine, and the directions whole."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from seesay_engine.facts.paper import Quote
from seesay_engine.recognisers.papers.rows import Run, cells_of, column, together
from seesay_engine.recognisers.papers.terms import terms

_COUNT = r"\d|[½¼¾]|one|two|three|four|five|half"
_DIRECTIONS = re.compile(
    rf"(?:(?:directions|dosage|dose|sig)\W+)?(?:(?:take|give|inhale|inject|instill?|insert|use|chew"
    rf"|dissolve|place|put|spray) ?(?:up to )?(?:{_COUNT})|apply\b"
    rf"|(?:{_COUNT})[\w ]{{0,24}} to be (?:taken|given|inhaled|applied|used)"
    r"|(?:tomar?e?|prendre|prenez|nehmen sie) (?:\d|un|dos|deux|ein|zwei))"
)
_HOW_OFTEN = terms(
    r"daily|days?|every|hours?|night\w*|morning|evening|bedtime|once|twice|times|week\w*|needed",
    r"required|directed|meals?|cada|dia|jour|fois|taglich|morgens|abends",
)
_STRENGTH = re.compile(r"\d ?(?:(?:mg|mcg|micrograms?|[µμ]g|g|ml|iu|units)\b|%)")
# What a label has besides its directions.
_OTHER = terms(
    r"^(?:qty|quantity|rx|refills?|no refills|dr|doctor|prescrib\w*|patient|mrs?|ms|miss|date|lot)",
    r"^(?:filled|dispensed|exp\w*|use by|discard|mfr|mfg|ndc|tel|keep out)|pharmacy|chemists?",
)
_GOES_ON = terms(
    _HOW_OFTEN.pattern,
    r"not|no more|max\w*|then|until|for|with|if|when|as|by|before|after|food|water|mouth|course",
    r"tablets?|capsules?|doses?|pain|eyes?|avoid|swallow\w*|stop|and|or",
)
# A box from a shop's shelf has a dose for each age, and none of these.
_DISPENSED = terms(
    r"rx|refills?|qty|dr|prescri\w*|dispensed|patient|mrs?|ms|miss|pharmacy|apotheke"
)
_FEW_ROWS = 22
_EDGE = 0.015


def dose_of(rows: Sequence[Run]) -> tuple[Quote | None, Quote | None]:
    """The medicine with its strength, and how to take it. A leaflet's many doses give neither."""
    starts = [(at, cell) for at, cell in cells_of(rows) if _DIRECTIONS.match(cell.plain)]
    dispensed = any(_DISPENSED.search(row.plain) for row in rows)
    if not starts or len(rows) > _FEW_ROWS or not dispensed:
        return None, None
    index, first = starts[0]
    below = list(column(rows, index, first))
    # Half of a direction can be worse than none, so it runs on to whatever is clearly not one.
    block = list(takewhile(lambda cell: not _ends_directions(cell), below))
    while block and not _GOES_ON.search(block[-1].plain) and _ends_whole([first, *block[:-1]][-1]):
        block.pop()
    cells = [first, *block]
    whole = together(cells)
    if not _HOW_OFTEN.search(whole.plain):
        return None, None
    # Words beside the directions, or directions elsewhere, may belong to them.
    beside = [cell for row in rows if {*row.cells} & {*cells} for cell in row.cells]
    stray = any(_GOES_ON.search(cell.plain) for cell in beside if cell not in cells)
    stray |= any(cell not in cells for _, cell in starts)
    dose = whole.quote()
    # And they may run on out of the picture.
    stray |= min(*dose.place[:2], *(1 - edge for edge in dose.place[2:])) < _EDGE
    named = [cell for _, cell in cells_of(rows) if cell not in cells and _is_medicine(cell)]
    medicine = named[0].quote() if len(named) == 1 else None
    return medicine, replace(dose, hedged=dose.hedged or stray or not _ends_whole(cells[-1]))


def _is_medicine(cell: Run) -> bool:
    worded = re.search("[a-z]{5}", cell.plain) and not _HOW_OFTEN.search(cell.plain)
    return bool(worded and _STRENGTH.search(cell.plain) and not re.search("max|exceed", cell.plain))


def _ends_directions(cell: Run) -> bool:
    leads_on = _GOES_ON.match(cell.plain)
    return bool(_OTHER.search(cell.plain)) or (_is_medicine(cell) and not leads_on)


def _ends_whole(cell: Run) -> bool:
    return not re.search(
        r"(?:\b(?:a|an|the|and|or|for|with|every|to|in|of|as|by|\d+)|,)$", cell.plain
    )
