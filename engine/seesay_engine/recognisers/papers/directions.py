"""Quotes a medicine's label whole, less only what is plainly something else."""

import re
from dataclasses import replace
from itertools import groupby, pairwise

from seesay_engine.facts.dates import dates_in
from seesay_engine.facts.paper import KeyFacts
from seesay_engine.facts.picture import Paper
from seesay_engine.facts.strengths import BEARS_ON_DOSE, strengths_in
from seesay_engine.reading.doses import DOSING, FORM, mentions_a_dose, orders_a_dose
from seesay_engine.reading.quotes import Print, Span, terms
from seesay_engine.recognisers.papers.parties import PERSON, POSTCODE, STREET

_PHARMACY = terms(
    r"pharmac\w+|chemists?|apothe\w+|apotek\w*|farmacia|eczane\w*|apteka|drugs?(?! facts)"
)
_DISPENSED = terms(r"rx|refills?|qty|prescrib\w*|dispensed|patient", _PHARMACY.pattern)
_NAME = r"(?:[a-z]\.? ){0,3}[\w'’.-]+(?: [\w'’.-]+)?(?:,? md)?"
# A cell is left out only if it is wholly of these.
_OTHER = re.compile(
    r"(?:(?:(?:rx|qty|quantity|ndc|lot|batch|tel|phone|ph|fax|refills?)(?: no)?\W*[\d ()/-]+"
    rf"|no refills|prescription only medicine"
    rf"|(?:dr|prescriber|prescribed by)\W+{_NAME}$|www\.\S+|(?=.*\d{{3}})[\d ()-]{{10,}}"
    r"|keep out of (?:the )?(?:sight and )?reach (?:and sight )?of children)\W*)+"
)
# A maker's box says this in place of directions.
_NO_DIRECTIONS = re.compile(r"(?:dos(?:e|age)\W+)?(?:(?:to be taken|take|use)\s+)?as\s+directed")
_ENDED = re.compile(r"(?:[.!]|\b(?:days?|daily|hours|night|morning|needed))$")
_QUANTITY = re.compile(r"(?:take |give )?(?:[\d½¼]|(?:one|two|three|four|half|none)\b)")
_MOST_ROWS, _MOST_PANEL_ROWS = 30, 60  # of a label, and of the back of a box; a leaflet has more
_LEAST_MARGIN = 0.015  # of the picture; nearer its edge, a line may have been cut


def medicine_label(page: Print, *, looks_like_one: bool) -> KeyFacts | None:
    """Words decide only whether it is a label. Which lines matter is never guessed."""
    dispensed = bool(_DISPENSED.search(page.plain))
    signs = sum(map(bool, (strengths_in(page.text), FORM.search(page.plain), dispensed)))
    signs += looks_like_one + mentions_a_dose(page.text)
    dosing = DOSING.search(_NO_DIRECTIONS.sub("", page.plain))
    if orders_a_dose(page.text):
        is_label = len(page.rows) <= _MOST_PANEL_ROWS
    else:
        is_label = len(page.rows) <= _MOST_ROWS and (
            signs > 1 if dosing else dispensed and signs > 2
        )
    if not is_label:
        return None
    tables = _tables(page)
    kept: list[Span] = []
    addressee = None
    for cell in _in_order(page, tables):
        begun = any(
            not (FORM.search(x.plain) or strengths_in(x.text)) or DOSING.search(x.plain)
            for x in kept
        )
        # "Dr Marrow" or a number to ring may be the rest of a sentence.
        last = kept[-1] if kept and cell.row - kept[-1].row < 2 else None
        unended = last and (last.leads_on or (begun and not _ENDED.search(last.plain)))
        needed = (unended and not re.match("qty|rx|ndc|(?:no )?refill|keep out", cell.plain)) or (
            BEARS_ON_DOSE.search(re.sub("no refills|prescription only", "", cell.plain))
        )
        if needed or cell.row in tables or DOSING.search(cell.plain) or FORM.search(cell.plain):
            kept.append(cell)
        elif PERSON.match(cell.plain) and len(cell.words) < 5 and not (addressee or begun):
            addressee = cell.quote(0, min([x.start for x in dates_in(cell.text)], default=None))
        elif not (_is_other(cell) or (not kept and _is_heading(page, cell))):
            kept.append(cell)
    if not kept:
        return None
    # Lines are said in their order, so only the first can be the medicine.
    first, medicine = kept[0], None
    named = strengths_in(first.text) or FORM.search(first.plain)
    plain = not (BEARS_ON_DOSE.search(first.plain) or DOSING.search(first.plain))
    if named and plain and len(kept) > 1 and not (first.leads_on or kept[1].text[0].islower()):
        medicine = kept.pop(0).quote()
    dose = page.together(kept).quote()
    cut = min(*dose.place[:2], *(1 - edge for edge in dose.place[2:])) < _LEAST_MARGIN
    heard = kept[0].text + "".join(_pause(page, tables, a, b) + b.text for a, b in pairwise(kept))
    # Two columns may be a table, or two texts.
    cut |= len(kept) - len({each.row for each in kept}) > 1
    dose = replace(dose, hedged=dose.hedged or cut or kept[-1].leads_on, sentence=heard)
    paper: Paper | None = "prescription label" if dispensed or looks_like_one else None
    return KeyFacts(paper, medicine=medicine, dose=dose, addressee=addressee)


def _tables(page: Print) -> dict[int, list[Span]]:
    """For each row of a table of doses, all the cells of that table, row by row."""
    found: dict[int, list[Span]] = {}
    for wide, group in groupby(page.rows, lambda x: len(x.cells) > 1 and not _is_other(x)):
        rows = {each.row for each in group}
        cells = [each for each in page.cells if each.row in rows]
        dosed = {b.row for a, b in pairwise(cells) if a.row == b.row and _QUANTITY.match(b.plain)}
        if wide and len(dosed) > 1 and not any(each.leads_on for each in cells):
            found |= dict.fromkeys(rows, cells)
    return found


def _in_order(page: Print, tables: dict[int, list[Span]]) -> list[Span]:
    """A table is read across, but a sentence down its column, past whatever stands beside it."""
    found: list[Span] = []
    for cell in sorted(page.cells, key=lambda cell: cell.cells[0].lines[0].passage):
        found += tables.get(cell.row) or [x for x in page.run_on(cell) if x.row not in tables]
    return list(dict.fromkeys(found))


def _is_other(span: Span) -> bool:
    """Names have capitals, which "Dr says halve" has not."""
    worded = re.match(r"(?i:dr|prescriber)\W+[a-z]", span.text)
    return bool(_OTHER.fullmatch(span.plain)) and not worded


def _is_heading(page: Print, cell: Span) -> bool:
    """The pharmacy's name and address, or the day of dispensing."""
    address = re.search(r"\d", cell.text) and (
        STREET.search(cell.plain) or POSTCODE.search(cell.plain)
    )
    dated = [each.printed for each in dates_in(cell.text)] == [cell.text]
    # It is named once. A second mention is advice, such as "Ask your pharmacist".
    named = cell is next((x for x in page.cells if _PHARMACY.search(x.plain)), None)
    named &= not re.search(r":|^\w+ [a-z]{4}", cell.text)
    return bool(address or dated or named) and not strengths_in(cell.text)


def _pause(page: Print, tables: dict[int, list[Span]], line: Span, following: Span) -> str:
    """Outside a table a comma, since a full stop could turn "Do not" into an order."""
    marked = not (line.text[-1].isalnum() or line.text[-1] in ")½")
    if marked or (line.leads_on and following.row >= line.row):
        return " "
    if line.row in tables or following.row in tables:
        return ", " if line.row == following.row else ". "
    fresh = following.text[:2].istitle() or (line.text[-1] + following.text[0]).isdecimal()
    apart = page.next_to(line, 1) is not following and not following.text[0].islower()
    apart |= following.row < line.row
    named = PERSON.match(line.plain) or re.match(r"dr\b", line.plain)
    return ", " if fresh or apart or (named and not following.text[0].islower()) else " "
