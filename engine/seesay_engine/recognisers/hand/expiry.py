"""Finds the dates on a pack, each with the label that is printed for it."""

import re
from dataclasses import replace
from datetime import date

from rapidfuzz.fuzz import partial_ratio

from seesay_engine.facts.dates import Date, dates_in
from seesay_engine.facts.paper import PackDate
from seesay_engine.reading.quotes import MOST_LABEL_WORDS, WORD, Found, Print, Span, plain, terms

_PHRASES = (
    "best before|best if used by|best by|use by|use before|used by|not use after"
    "|discard after|expiry"
    "|expiration|haltbar bis|verbrauchen bis|verwendbar bis|consommer|preference avant|caducidad"
    "|consumir|consumarsi|scadenza|validade|houdbaar tot|gebruiken tot|bast fore|bedst for"
    "|forbrukningsdag|parasta ennen|kullanma tarihi|tuketim tarihi|годен до|賞味期限|消費期限"
    "|有效期|保质期至|유통기한|소비기한|까지"
)
_EXPIRY = terms(_PHRASES, r"exp(?:ires?)?|bb[de]?|mhd|dlc|ddm|cad|scad|val|tht|s k t|tett|utg")
_MADE = terms(
    r"mf[gd]|manufactur\w+|made|pack(?:ed|ing)|pkd|prod\w*|fab\w*|hergestellt|forp\w*|dispensed",
    r"filled|sell by|display until|生产日期|製造|제조",
)
# "Not before" and "best before 24 months from" give a start, in the words for an end.
_START = re.compile(
    r"\b(?:not|never|nicht|pas|no)\b.*(?:before|vor|avant|antes)"
    r"|\d ?[a-z]{3,} (?:from|after|of|nach|ab|apres|desde)\b"
)
_LEAST_LIKENESS = 80  # of 100, which allows a letter or two of a stamped label to be misread
_MOST_YEARS_AWAY = 15  # beyond the life of any pack, so such figures are a code


def pack_dates(page: Print) -> list[PackDate]:
    """The expiry alone, if the labels show which date that is."""
    found = list(page.values(lambda text: dates_in(text, page.text, stamped=True)))
    found = [each for each in found if _kind(each.lead) or _is_likely(each.value)]
    for at, each in enumerate(found):
        if _kind(each.lead) == "expiry" and _is_outlasted(each, found):
            found[at] = replace(each, lead="")
        elif _kind(each.lead) == "expiry":
            return [_dated(each, each.quote.label, expiry=True)]
    # A stamp is often far from its label, or out of step with a column of them.
    taken = {each.row.row for each in found if _kind(each.lead)}
    loose = [x for x in page.cells if x.row not in taken and len(x.words) <= 2 * MOST_LABEL_WORDS]
    loose = [page.together(page.run_on(x)) if _is_negated(page, x) else x for x in loose]
    labels = [
        x for x in loose if _kind(x.plain) == "expiry" and not re.search(r"\d+ ?[^\W\d]{4}", x.text)
    ]
    # A date with a label of its own, even an unknown one, takes no other.
    free = [x for x in found if not (_kind(x.lead) or _is_worded(x.lead))]
    made = any(_kind(x.plain) == "made" and len(x.words) < 4 for x in loose)
    if labels and (len(free) > 1 or (free and not made)):
        last = max(free[::-1], key=lambda each: max(each.value.days, default=date.min))
        if all(
            x is last or _is_outlasted(x, [last]) or x.value.days == last.value.days for x in free
        ):
            label = min(labels, key=lambda cell: abs(cell.row - last.row.row))
            return [_dated(last, _label_in(label), expiry=True)]
    return [_dated(x, _own_label(page, x), expiry=False) for x in found[:2]]


def _is_negated(page: Print, cell: Span) -> bool:
    return bool(_START.search(page.together(page.run_on(cell)).plain))


def _own_label(page: Print, found: Found[Date]) -> str:
    if _kind(found.lead) or _is_short(found.lead):
        return found.quote.label
    above = None if found.lead else page.next_to(found.cell, -1)
    if above and _is_negated(page, above):
        return " ".join(x.text for x in page.run_on(above) if x is not found.cell)
    return ""


def _is_worded(label: str) -> bool:
    """A batch's letters and a stamp's misread "EXP" are shorter."""
    return _is_short(label) and bool(re.search(r"[^\W\d]{6}", label))


def _is_short(label: str) -> bool:
    return len(label.split()) < 4 and not re.search(r"\d", label) and bool(WORD.search(label))


def is_about_dates(cell: Span) -> bool:
    return bool(_kind(cell.plain) and _is_short(cell.plain)) or bool(
        dates_in(cell.text, stamped=True)
    )


def _kind(label: str) -> str:
    """Of several labels in a row, the last is the date's."""
    ends = {
        "expiry": [x.end() for x in _EXPIRY.finditer(label)],
        "made": [x.end() for x in _MADE.finditer(label)],
    }
    if _START.search(label) and not _EXPIRY.search(_START.split(label)[-1]):
        return "made"
    if any(ends.values()):
        return max(ends, key=lambda kind: max(ends[kind], default=0))
    letters = re.sub(r"\W", "", label)
    phrases = (x.replace(" ", "") for x in _PHRASES.split("|"))
    alike = (
        partial_ratio(x, letters) >= _LEAST_LIKENESS
        for x in phrases
        if 5 < len(x) <= len(letters) + 1
    )
    return "expiry" if len(letters) < 20 and any(alike) else ""


def _label_in(cell: Span) -> str:
    """Of a label in several languages, the first that is known."""
    parts = re.split(r"[/:]", cell.text)
    return next((x for x in parts if _kind(plain(x)) == "expiry"), cell.text).strip()


def _is_likely(when: Date) -> bool:
    named = not when.days and bool(re.fullmatch(r"\D{3}\W\d\d", when.printed))  # FEB-26
    return named or any(abs(day.year - date.today().year) <= _MOST_YEARS_AWAY for day in when.days)


def _is_outlasted(one: Found[Date], others: list[Found[Date]]) -> bool:
    """No pack expires before another of its dates."""
    last = max(one.value.days, default=date.max)
    return any(
        min(x.value.days, default=date.min) > last and _kind(x.lead) != "expiry" for x in others
    )


def _dated(found: Found[Date], label: str, *, expiry: bool) -> PackDate:
    when = found.value
    # Words qualify a date, as "if kept frozen" does. Anything else is a batch's code.
    after = found.quote.after if re.fullmatch(r"\(?[^\W\d]{2,} \D+", found.quote.after) else ""
    quote = replace(found.quote, value=when.value, label=label, after=after, sentence="")
    quote = quote.claimed("date of a pack")
    passed = expiry and not quote.hedged and max(when.days, default=date.max) < date.today()
    return PackDate(quote, expiry, passed)
