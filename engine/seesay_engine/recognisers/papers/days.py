"""Tells a page's own date and the day to pay by from its other dates."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from seesay_engine.facts.dates import Date, dates_in
from seesay_engine.facts.paper import Quote
from seesay_engine.recognisers.papers.rows import Run, next_to
from seesay_engine.recognisers.papers.terms import terms

_Role = Literal["due", "other", "own", "bare", "prose"]

_ROLES: tuple[tuple[_Role, re.Pattern[str]], ...] = (
    ("other", terms(r"previous|last|next|instal+ments?|birth|dob|born|geb\w*|naissance")),
    ("due", terms(
        r"due|pay\w*\b.{0,40}\b(?:by|before|until)|falli\w*|zahlbar|zahlungsziel|echeance",
        r"(?:zahlen|uberweisen)\b.{0,40}\bbis|(?:payer|regler)\b.{0,40}\bavant|vencimi?ento",
        r"scadenza|vervaldatum|son odeme|forfall\w*|termin p[lł]atnosci|date limite|支払期[限日]",
    )),
    ("other", terms(
        r"exp\w*|valid\w*|until|till|through|before|by|since|period|from|to|between|discard|rev\w*",
        r"deliver\w*|ship\w*|return\w*|reading|gultig|bis|vom|liefer\w*|leistungs\w*|jusqu|hasta",
    )),
    ("own", terms(r"\w*date\w?|\w*datum|dat[ao]|fecha|tarik?h\w*|tanggal|issued|filled|日付")),
)  # fmt: skip
_TIME = re.compile(r"\d\d?:\d\d")
_PROSE = 4  # words before a date


@dataclass(frozen=True)
class _Found:
    role: _Role
    when: Date
    quote: Quote


def days_of(
    rows: Sequence[Run], *, past: bool = False, labelled: bool = False
) -> tuple[Quote | None, Quote | None]:
    """Its date, and when it is due.

    With `past`, a date still to come has been misread. With `labelled`, it must be called the date.
    """
    found = list(_dates(rows))
    own = [each for each in found if each.role == "own" and (each.when.days or not labelled)]
    # A statement or a table has many dates, and none of them is its own.
    bare = [each for each in found if each.role == "bare" and each.when.days and not labelled]
    dated = _agreed(own or bare[: 2 * (len({each.when.days for each in bare}) < 3)], found)
    if dated and past:
        days = next(each.when.days for each in found if each.quote.place == dated.place)
        dated = replace(dated, hedged=dated.hedged or min(days, default=date.min) > date.today())
    return dated, _agreed([each for each in found if each.role == "due"], found)


def _agreed(rivals: Sequence[_Found], everything: Sequence[_Found]) -> Quote | None:
    """The first. One that is printed twice has been read rightly."""
    if not rivals:
        return None
    # A smudged stamp has less say than clear print.
    rivals = [each for each in rivals if not each.quote.hedged] or rivals
    first = rivals[0]
    twice = sum(each.quote.value == first.quote.value for each in everything) > 1
    disputed = any(not {*each.when.days} & {*first.when.days} for each in rivals[1:])
    return replace(first.quote, hedged=(first.quote.hedged or disputed) and not twice)


def _dates(rows: Sequence[Run]) -> Iterator[_Found]:
    page = "\n".join(row.text for row in rows)
    for index, row in enumerate(rows):
        start = 0
        for when in dates_in(row.text, page):
            quote = replace(row.quote(when.start, when.end), value=when.value)
            yield _Found(_role(rows, index, start, when), when, quote)
            start = when.end


def _role(rows: Sequence[Run], index: int, start: int, when: Date) -> _Role:
    row = rows[index]
    cell = row.cell_at(when.start)
    label = cell.plain.partition(row.plain[when.start : when.end])[0]
    label = min(label, row.plain[start : when.start], key=len)
    in_prose = len(label.split()) > _PROSE
    above = next_to(rows, index, cell, -1)
    heading = above.plain if above and not re.search(r"\d\W*$", above.text) else ""
    if (start and re.fullmatch(r"\W*[-–]\W*", label)) or re.match(
        r" ?[-–] \d", row.plain[when.end :]
    ):
        return "other"  # an end of a period
    labels = [label]
    if not re.search("[a-z]{2}", label):
        left = row.cells[: row.cells.index(cell)]
        labels = [*(each.plain for each in left[-1:] if not dates_in(each.text)), heading]
    elif heading and not heading.endswith("."):
        # The sentence that asks for payment may start on the line before.
        labels.insert(0, f"{heading} {label}" if len(heading.split()) > 2 * _PROSE else "")
    for text in labels:
        for role, pattern in _ROLES:
            if pattern.search(text):
                return "prose" if role == "own" and len(text.split()) > _PROSE else role
    return "prose" if in_prose and not _TIME.search(row.text) else "bare"
