"""Finds the print that may change what a total means, such as "Do not pay" or "DECLINED"."""

import re
from collections.abc import Sequence

from seesay_engine.facts.amounts import amounts_in
from seesay_engine.reading.quotes import MOST_LABEL_WORDS, WORD, Print, Span, terms
from seesay_engine.recognisers.papers.parties import CLOSING, CONTACT, SALUTATION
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


def remarks_on(page: Print, sums: Sequence[Sum], totals: Sequence[Sum], *, till: bool) -> list[str]:
    """Whole sentences, in the order of the page. A till prints much else around a payment."""
    priced = {each.row.row for each in sums if not each.quote.sentence}
    first = (totals or sums)[0].row.row
    last = totals[-1].row.row if totals else first
    while last + 1 in priced:
        last += 1
    paid = till and any(each.role in ("paid", "change") for each in sums)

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
        polite = CLOSING.search(span.plain) or SALUTATION.match(span.plain)
        thanks = short and _THANKS.search(span.plain) and "." not in span.text[:-1]
        if polite or thanks or CONTACT.search(span.plain) or span.row in priced:
            return 0
        if not totals:
            return 2 * bool(amounts_in(span.text))
        signed = any(
            CLOSING.search(row.plain) for row in page.rows[max(0, span.row - 2) : span.row]
        )
        alone = (
            short
            and not signed
            and len(page.rows[span.row].cells) == 1
            and not re.search(r"[\d:]", span.text)
        )
        near = first - (not till) <= span.row <= last + _MOST_ROWS_AWAY
        negated, stamp = NEGATION.search(span.plain), _STAMP.match(span.text)
        if till:
            return 2 * bool(
                alone and near and (negated or stamp or (not paid and len(span.words) < 4))
            )
        if span.is_prose:
            return 2 if near or negated or amounts_in(span.text) else 1
        return 2 * bool(
            alone and (near or negated or stamp or (span.row > first and page.size_of(span) > 1.5))
        )

    said = [each.quote.sentence or each.quote.label for each in totals]
    rows = {each.row.row for each in totals}
    found: dict[str, tuple[int, int]] = {}
    for cell in page.cells:
        span = page.together(page.run_on(cell))
        span = page.rows[cell.row] if cell.row in priced - rows else span
        text = span.quote().value.strip("*#=- ")
        fresh = not any(
            text.strip(":") in each or (cell.row in rows and each in text) for each in said
        )
        fresh &= not (cell.row in rows and amounts_in(text))
        if WORD.search(text) and fresh and (heavy := weight(span)):
            found.setdefault(text, (-heavy, abs(cell.row - last)))
    kept: list[str] = []
    for text in sorted(found, key=found.__getitem__):
        # What is least likely to matter has the least room, but no sentence is ever cut.
        words = sum(len(each.split()) for each in (*kept, text))
        kept += [text] * (words <= _MOST_WORDS[-found[text][0]])
    return [text for text in found if text in kept]
