"""Chooses the lines that are said in the page's own words, after its key facts."""

import math
import re
from itertools import islice

from seesay_engine.facts.amounts import amounts_in
from seesay_engine.facts.paper import KeyFacts
from seesay_engine.reading.quotes import WORD, Print, Span
from seesay_engine.recognisers.papers.naming import TRAVEL
from seesay_engine.recognisers.papers.parties import SALUTATION

_SUBJECT = re.compile(r"(?:re|subject|betreff|betr|objet|asunto|oggetto|onderwerp|konu)\.? ?:")
_MOST_ROWS_SAID = 10  # about as many as fit on a business card
_MOST_TITLE_WORDS = 12


def worth_quoting(facts: KeyFacts, page: Print) -> list[Span]:
    short, told = len(page.rows) <= _MOST_ROWS_SAID, any(facts.details()) or facts.addressee
    subject = [row for row in page.rows if _SUBJECT.match(row.plain) and len(row.words) > 1][:1]
    if facts.paper == "ticket":
        return page.cells if len(page.cells) <= 1.5 * _MOST_ROWS_SAID else _journey(page)
    if facts.paper == "table":
        return [row for row in page.rows[:2] if len(row.cells) == 1][:1] or page.rows[:1]
    if facts.paper == "menu" and not (told or short):
        headings = (
            x for x in page.cells if WORD.search(x.text) and not amounts_in(page.rows[x.row].text)
        )
        return [x for x in headings if page.size_of(x) > 1.15][:3] or _title(page)
    if facts.paper == "letter" and not (subject or facts.total or facts.dose or facts.remarks):
        return _opening(page) or (page.cells if short else _title(page))
    if facts.total or facts.dose or (told and (subject or facts.paper in ("letter", "envelope"))):
        return [] if facts.dose else subject
    if short and facts.paper != "form" and not (told and facts.paper == "menu"):
        return [x for x in page.cells if not facts.sender or x.text != facts.sender.value]
    return subject or ([] if facts.sender and facts.paper != "form" else _title(page))


def _opening(page: Print) -> list[Span]:
    """A letter's first paragraph."""
    greeting = next(x for x in page.cells if SALUTATION.match(x.plain))
    body = (x for x in page.cells if x.row > greeting.row and len(x.words) > 3)
    return [page.together(page.run_on(x)) for x in islice(body, 1)]


def _journey(page: Print) -> list[Span]:
    """With "Gate" and "Seat" each joined to its value. A stub repeats them."""
    found: dict[str, Span] = {}
    for at, cell in enumerate(page.cells):
        if not (term := TRAVEL.search(cell.plain)) or cell.is_prose:
            continue
        place = term[0] in ("from", "to")
        if TRAVEL.fullmatch(re.sub(r"\W*(?:\bno|time|number)?\W*$", "", cell.plain)):
            beside = [x for x in page.cells[at + 1 : at + 2] if x.row == cell.row]
            near = (x for x in (*beside, page.next_to(cell, 1)) if x and not TRAVEL.search(x.plain))
            values = [x for x in near if re.search(r"^\w{3}" if place else r"\d|^\w$", x.text)]
            if values:
                found.setdefault(term[0], page.together([cell, values[0]]))
        elif not place or term.start() == 0:
            found.setdefault(term[0], cell)
    return list(found.values())


def _title(page: Print) -> list[Span]:
    """The line of the upper part that stands out most: by its size, its capitals and its length."""

    def prominence(cell: Span) -> float:
        words = set(re.findall(r"[^\W\d]{3,}", cell.plain))
        fitting = len(cell.words) <= _MOST_TITLE_WORDS and len(words) > len(cell.words) / 2
        size, capitals = min(page.size_of(cell), 1.8), cell.text.isupper()
        plain = cell.row and size < 1.15 and not capitals
        if not fitting or plain or cell.quote().hedged or ":" in cell.text:
            return 0
        return size * math.sqrt(min(len(words), 3)) * (1.3 if capitals else 1) * 0.93**cell.row

    best = max((x for x in page.cells if x.row < max(4, len(page.rows) // 3)), key=prominence)
    return [page.together(page.run_on(best))] if prominence(best) else []
