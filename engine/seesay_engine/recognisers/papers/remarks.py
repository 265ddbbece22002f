"""Finds the print that may change what a total means, such as "Do not pay" or "DECLINED"."""

import re
from collections.abc import Sequence

from seesay_engine.facts.amounts import amounts_in
from seesay_engine.reading.quotes import MOST_LABEL_WORDS, WORD, Print, Span, terms
from seesay_engine.recognisers.papers.naming import names_a_paper
from seesay_engine.recognisers.papers.parties import CLOSING, CONTACT, PERSON, SALUTATION
from seesay_engine.recognisers.papers.sums import Sum

NEGATION = terms(
    r"no(?!\.)|not|never|nothing|\w+n['’]t|nicht|kein\w*|pas|aucun\w*|non|niet|geen|nao|inte"
)
# These reach further than the lines next to the total, which are quoted whatever their words.
_STATE = terms(
    r"declin\w+|refus\w+|reject\w+|denied|fail\w+|void\w*|cancel\w+|revers\w+|refund(?:ed)?",
    r"unpaid|overdue|overdrawn|overpa\w+|in credit",
    r"credit (?:balance|note|memo)|direct debit",
    r"auto ?pay\w*|paid(?= in full| on| with thanks|[^\w:]*$)|already paid|pro forma",
    r"estimate|quot(?:e|ation)|^return$",
    r"(?:not?|n.t|nothing)\b.{0,20}\b(?:pay\w*|authori[sz]ed|approved|a bill|an invoice|action)",
    r"abgelehnt|storn\w+|abbruch|gutschrift|guthaben|\w*erstatt\w+|abgebucht|lastschrift|retoure?",
    r"nicht\b.{0,20}\b(?:\w*zahlen|uberweisen|erfolgt)|bereits bezahlt|annul\w+|rembours\w+",
    r"prelev\w+|abandon|acquittee?|denegad\w|rechazad\w|anulad\w|devolucion|reembolso|domicilia\w+",
    r"rifiutat\w|negat[ao]|rimborso|geweigerd|mislukt|incasso|recusad\w|iade|iptal",
)
_THANKS = terms(r"thanks?|danke?|merci|gracias|grazie|bedankt|obrigad\w|tack|tesekkur\w*|welcome")
_STAMP = re.compile(r"[*#!=]{2}.*\w.*[*#!=]{2}")
_MOST_ROWS_AWAY = 2
_MOST_WORDS = {3: 90, 2: 45, 1: 25}  # by weight, in all; 45 take a quarter of a minute to say
_MOST_SAID_WHOLE, _FEW_ROWS = 60, 10  # words, and the rows of a page that has no usual type
_LEAST_STAMP_SIZE = 1.25  # times the usual type


def remarks_on(page: Print, sums: Sequence[Sum], totals: Sequence[Sum], *, till: bool) -> list[str]:
    """Whole sentences, in the order of the page. A till prints much else around a payment."""
    priced = {each.row.row for each in sums if not each.quote.sentence}
    rows = {each.row.row for each in totals}
    first = (totals or sums)[0].row.row
    last = totals[-1].row.row if totals else first
    while last + 1 in priced:
        last += 1
    paid = [abs(each.value) for each in sums if each.role == "paid" and each.row.row > first]
    part_paid = totals and 0 < sum(paid) < totals[-1].value
    # What follows the total may be what is left to pay, under any label.
    ledger = {
        each.row.row
        for each in sums
        if (part_paid or not till)
        and max(rows, default=last) < each.row.row <= last
        and each.role not in ("extra", "subtotal")
    }
    marks = tuple(x for row in rows for x in re.findall(r"(?<=\w)[*†‡¹²]", page.rows[row].text))
    tendered = any(each.role in ("paid", "change") for each in sums)

    def weight(span: Span) -> int:
        """0 for what is left out."""
        short = len(span.words) <= MOST_LABEL_WORDS
        if span.row in priced and span.row < first:
            return 0
        if (
            _STATE.search(span.plain)
            and (short or not till)
            and not re.search(r": \S*\d+$", span.text)
        ):
            return 3
        if span.row in ledger or (span.text.startswith(marks) and not till):
            return 3
        polite = CLOSING.search(span.plain) or SALUTATION.match(span.plain)
        thanks = short and _THANKS.search(span.plain) and "." not in span.text[:-1]
        if polite or thanks or CONTACT.search(span.plain) or span.row in priced:
            return 0
        if not totals:
            follows = any(0 <= span.row - each.row.row <= _MOST_ROWS_AWAY for each in sums)
            return 2 if amounts_in(span.text) else span.is_prose * (1 + follows)
        signed = any(
            CLOSING.search(row.plain) for row in page.rows[max(0, span.row - 2) : span.row]
        )
        single = len(page.rows[span.row].cells) == 1
        alone = not (signed or re.search(r"[\d:]", span.text)) and (single or span.row == last + 1)
        near = first - (not till) <= span.row <= last + _MOST_ROWS_AWAY
        marked = NEGATION.search(span.plain) or _STAMP.match(span.text)
        large = span.row > first and page.size_of(span) > _LEAST_STAMP_SIZE
        if alone and single and short and _may_be_its_title(page, span):
            return 2
        if till:
            stamp = large and span.text.isupper() and len(span.words) < 3
            terse = stamp or (len(span.words) < 4 and near and not tendered)
            return 2 * bool(alone and single and short and (terse or (near and marked)))
        if span.is_prose:
            return 2 if near or marked or amounts_in(span.text) else _is_worded(span)
        if alone and (near or marked or large):
            return 2
        return alone and _is_worded(span)

    said = [each.quote.sentence or each.quote.label for each in totals]
    found: dict[str, tuple[int, int]] = {}
    for cell in page.cells:
        span = page.together(page.run_on(cell))
        # "Outstanding" and "Nil" are a row of the ledger too.
        across = cell.row in priced - rows or (cell.row == last + 1 and len(span.words) < 4)
        span = page.rows[cell.row] if across and len(page.rows[cell.row].cells) > 1 else span
        text = span.quote().value.strip("*#=- ")
        fresh = not any(
            text.strip(":") in each or (cell.row in rows and each in text) for each in said
        )
        fresh &= not (span.row in rows and amounts_in(text))
        # "Paid" at the head of a column is no stamp.
        below = page.next_to(cell, 1) if len(page.rows[cell.row].cells) > 1 else None
        fresh &= not (
            below and below.row in priced and cell.row not in priced and not span.is_prose
        )
        if WORD.search(text) and fresh and (heavy := weight(span)):
            found.setdefault(text, (-heavy, abs(cell.row - last)))
    # No word list knows every way to say "you owe nothing", so a short page is not chosen from.
    if sum(len(each.split()) for each in found) <= _MOST_SAID_WHOLE:
        return list(found)
    kept: list[str] = []
    for text in sorted(found, key=found.__getitem__):
        # What is least likely to matter has the least room, but no sentence is ever cut.
        words = sum(len(each.split()) for each in (*kept, text))
        kept += [text] * (words <= _MOST_WORDS[-found[text][0]])
    return [text for text in found if text in kept]


def _is_worded(span: Span) -> bool:
    """Names and addresses have a capital to each word."""
    return 3 * sum(word.text.islower() for word in span.words) >= max(6, len(span.words))


def _may_be_its_title(page: Print, span: Span) -> bool:
    """Such as "Credit note" in a language that no list knows."""
    heading = len(page.rows) <= _FEW_ROWS and span.row < 2 and page.size_of(span) > 0.9
    return heading and not (names_a_paper(span.plain) or PERSON.match(span.plain))
