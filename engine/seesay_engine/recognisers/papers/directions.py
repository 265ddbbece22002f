"""Quotes a medicine's label whole, less only what is plainly something else."""

import re
from dataclasses import replace
from itertools import pairwise

from seesay_engine.facts.dates import dates_in
from seesay_engine.facts.paper import KeyFacts
from seesay_engine.facts.picture import Paper
from seesay_engine.facts.strengths import BEARS_ON_DOSE, strengths_in
from seesay_engine.reading.quotes import Print, Span, terms
from seesay_engine.recognisers.papers.parties import PERSON, POSTCODE, STREET

_FORM = terms(
    r"tab(?:let)?s?|tablett?\w+|caps?|capsul\w+|kapsel\w*|pills?|comprim\w+|compress[ae]|gelules?",
    r"pastillas?|puffs?|drops?|tropfen|gouttes|gotas|gocce|inhaler|patch\w*|sachets?|suppositor\w+",
    r"ointment|salbe|pommade|syrup|sirop|jarabe|suspension|injection|insulin\w*|таблет\w+|錠|片",
)
_DOSING = terms(
    r"take[n]?|give[n]?|inhale|inject|instill?|insert|apply|swallow|chew|dissolve|dos(?:e|age|is)",
    r"daily|a day|every|hourly|bedtime|at night|morning|once|twice|weekly|as (?:needed|directed)",
    r"\w*nehmen|taglich|morgens|abends|prendre|prenez|jour|matin|soir|tom[ae]r?|cada|al dia|ao dia",
    r"prendere|assumere|giorno|innemen|daags|per dag|dagligen|gunde|dziennie|день|服用",
)
_PHARMACY = terms(r"pharmac\w+|chemists?|apothe\w+|apotek\w*|farmacia|eczane\w*|apteka|drugs?")
_DISPENSED = terms(r"rx|refills?|qty|prescrib\w*|dispensed|patient", _PHARMACY.pattern)
_NAME = r"(?:[a-z]\.? ){0,3}[\w'’.-]+(?: [\w'’.-]+)?(?:,? md)?"
# A cell is left out only if it is wholly of these.
_OTHER = re.compile(
    r"(?:(?:(?:rx|qty|quantity|ndc|lot|batch|tel|phone|ph|fax|refills?)(?: no)?\W*[\d ()/-]+"
    rf"|no refills|prescription only medicine"
    rf"|(?:dr|prescriber|prescribed by)\W+{_NAME}$|www\.\S+|[\d ()-]{{10,}}"
    r"|keep out of (?:the )?(?:sight and )?reach (?:and sight )?of children)\W*)+"
)
# A maker's box says this in place of directions.
_NO_DIRECTIONS = re.compile(r"(?:dos(?:e|age)\W+)?(?:(?:to be taken|take|use)\s+)?as\s+directed")
_ENDED = re.compile(r"(?:[.!]|\b(?:days?|daily|hours|night|morning|needed))$")
_MOST_ROWS = 30  # a leaflet has more
_LEAST_MARGIN = 0.015  # of the picture; nearer its edge, a line may have been cut


def medicine_label(page: Print, *, looks_like_one: bool) -> KeyFacts | None:
    """Words decide only whether it is a label. Which lines matter is never guessed."""
    strength, form = bool(strengths_in(page.text)), bool(_FORM.search(page.plain))
    dispensed, dosing = (
        bool(_DISPENSED.search(page.plain)),
        bool(_DOSING.search(_NO_DIRECTIONS.sub("", page.plain))),
    )
    signs = strength + form + dispensed + looks_like_one
    if len(page.rows) > _MOST_ROWS or not (signs > 1 if dosing else dispensed and signs > 2):
        return None
    kept: list[Span] = []
    addressee = None
    # A sentence is followed down its column, past whatever stands beside it.
    in_order = sorted(page.cells, key=lambda cell: cell.cells[0].lines[0].passage)
    for cell in dict.fromkeys(line for each in in_order for line in page.run_on(each)):
        begun = any(
            not (_FORM.search(x.plain) or strengths_in(x.text)) or _DOSING.search(x.plain)
            for x in kept
        )
        # "Dr Marrow" or a number to ring may be the rest of a sentence.
        last = kept[-1] if kept and cell.row - kept[-1].row < 2 else None
        unended = last and (last.leads_on or (begun and not _ENDED.search(last.plain)))
        needed = (unended and not re.match("qty|rx|ndc|(?:no )?refill|keep out", cell.plain)) or (
            BEARS_ON_DOSE.search(re.sub("no refills|prescription only", "", cell.plain))
        )
        if needed or _DOSING.search(cell.plain) or _FORM.search(cell.plain):
            kept.append(cell)
        elif PERSON.match(cell.plain) and len(cell.words) < 5 and not (addressee or begun):
            addressee = cell.quote(0, min([x.start for x in dates_in(cell.text)], default=None))
        elif not (_OTHER.fullmatch(cell.plain) or (not kept and _is_heading(cell))):
            kept.append(cell)
    if not kept:
        return None
    # Lines are said in their order, so only the first can be the medicine.
    first, medicine = kept[0], None
    named = strengths_in(first.text) or _FORM.search(first.plain)
    plain = not (BEARS_ON_DOSE.search(first.plain) or _DOSING.search(first.plain))
    if named and plain and len(kept) > 1 and not (first.leads_on or kept[1].text[0].islower()):
        medicine = kept.pop(0).quote()
    dose = page.together(kept).quote()
    cut = min(*dose.place[:2], *(1 - edge for edge in dose.place[2:])) < _LEAST_MARGIN
    heard = kept[0].text + "".join(_pause(*pair) + pair[1].text for pair in pairwise(kept))
    # Two columns may be a table, or two texts.
    cut |= len(kept) - len({each.row for each in kept}) > 1
    dose = replace(dose, hedged=dose.hedged or cut or kept[-1].leads_on, sentence=heard)
    paper: Paper | None = "prescription label" if dispensed or looks_like_one else None
    return KeyFacts(paper, medicine=medicine, dose=dose, addressee=addressee)


def _is_heading(cell: Span) -> bool:
    """The pharmacy's name and address, or the day of dispensing."""
    address = re.search(r"\d", cell.text) and (
        STREET.search(cell.plain) or POSTCODE.search(cell.plain)
    )
    dated = [each.printed for each in dates_in(cell.text)] == [cell.text]
    return bool(address or dated or _PHARMACY.search(cell.plain)) and not strengths_in(cell.text)


def _pause(line: Span, following: Span) -> str:
    """A comma, since a full stop in the wrong place could turn "Do not" into an order."""
    fresh = following.text[:2].istitle() and line.text[-1].isalnum() and not line.leads_on
    return (
        ", "
        if fresh or following.row < line.row or (line.text[-1] + following.text[0]).isdecimal()
        else " "
    )
