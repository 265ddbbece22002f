"""Tells a page's own date and the day to pay by from its other dates, which are left out."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from seesay_engine.facts.amounts import amounts_in
from seesay_engine.facts.dates import Date, dates_in
from seesay_engine.facts.paper import Quote
from seesay_engine.reading.quotes import WORD, Found, Print, plain, terms
from seesay_engine.recognisers.papers.remarks import NEGATION

_DUE = terms(
    r"due|pay\w*\b.{0,40}\b(?:by|before|until)|falli\w*|zahlbar|zahlungsziel|echeance",
    r"(?:zahlen|uberweisen)\b.{0,40}\bbis|(?:payer|regler)\b.{0,40}\bavant|vencimi?ento",
    r"scadenza|vervaldatum|son odeme|forfall\w*|termin p[lł]atnosci|date limite|支払期[限日]",
)
_ANOTHER_DUE = terms(r"previous|last|next|was|instal+ments?|if|unless|discount|skonto")
_DATE = r"date[d]?|datum|dat[ao]|fecha|tarihi?|issued?|dato|vom|日付|日期"
# A page's own date has no label, or one of only these words.
_OWN = terms(
    rf"{_DATE}|(?:rechnungs|beleg|ausstellungs|factuur|faktura)datum|rechnung|invoice|bill",
    r"statement|receipt|tax|order|sale|purchase|transaction|letter|document|time|and|und|zeit|uhrzeit|heure|hora",
    r"facture|factura|fattura|fatura|emision|emission|emissione|della|del|den",
    r"(?:mon|tues?|wed|wednes|thu|thurs|fri|sat|satur|sun)(?:day)?",
)
_NAMES_A_DATE = terms(
    rf"\w*(?:{_DATE})|born|dob|geb\w*|exp\w*|valid\w*|(?:until|by|before|from|to)$"
)
_TIME = re.compile(r"\d\d?:\d\d")
_PLACE = re.compile(r"[^\W\d][\w -]+, (?:le |den |am |a )?\d")  # "Lyon, le 3 mai"


def days_of(page: Print, *, till: bool, labelled: bool) -> tuple[Quote | None, Quote | None]:
    """Its date, and when it is due. With `labelled`, the first must be called the date."""
    own: list[Found[Date]] = []
    bare: list[Found[Date]] = []
    due: list[Found[Date]] = []
    for found in page.values(lambda text: dates_in(text, page.text)):
        unlabelled = found.cell.text == found.value.printed and not _labels_a_date(found.lead)
        if unlabelled and _labels_a_date(plain(found.heading)):
            if (below := page.next_to(found.cell, 1)) and dates_in(below.text):
                continue  # a table's column
            found = found.under_heading()
        lead, after = found.lead, plain(found.quote.after)
        if _DUE.search(lead):
            undone = NEGATION.search(lead.replace("no later", "")) or _ANOTHER_DUE.search(lead)
            due += [] if undone else [found]
        elif (
            len(dates_in(found.cell.text)) > 1
            or (found.quote.sentence and not till)
            or not found.value.days
            or amounts_in(found.quote.after)
        ):
            continue
        elif re.search(_DATE, lead) and not WORD.search(_OWN.sub("", lead)):
            own.append(replace(found, quote=replace(found.quote, after="", sentence="")))
        elif not (labelled or _labels_a_date(lead) or _NAMES_A_DATE.search(after)):
            alone = not WORD.search(
                _OWN.sub("", found.cell.plain.replace(plain(found.value.printed), ""))
            )
            timed = till and (_TIME.search(found.row.text) or len(lead.split()) < 2)
            if timed or _PLACE.match(found.cell.plain) or (alone and not _follows_a_colon(found)):
                bare.append(
                    replace(found, quote=replace(found.quote, label="", after="", sentence=""))
                )
    # A statement or a table has many dates, and none of them is its own.
    if len({each.value.days for each in bare}) > 2:
        bare = []
    # Of two with no label, the earlier may be a birthday.
    bare.sort(key=lambda each: -max(each.value.days).year)
    return _agreed(own or bare, past=till), _agreed(due, past=False)


def _labels_a_date(text: str) -> bool:
    return bool(_NAMES_A_DATE.search(text) or _DUE.search(text))


def _follows_a_colon(found: Found[Date]) -> bool:
    return found.row.text[: found.value.start].rstrip().endswith(":")


def _agreed(rivals: Sequence[Found[Date]], *, past: bool) -> Quote | None:
    """The first. One that is printed twice has been read rightly."""
    # A smudged stamp has less say than clear print.
    if not (rivals := [each for each in rivals if not each.quote.hedged] or rivals):
        return None
    first, days = rivals[0].quote, rivals[0].value.days
    twice = sum(each.value.days == days for each in rivals) > 1
    doubt = first.hedged or any(not {*each.value.days} & {*days} for each in rivals[1:])
    to_come = past and min(days, default=date.min) > date.today()
    return replace(first, value=rivals[0].value.value, hedged=to_come or (doubt and not twice))
