"""Finds the date to use a pack by, and a medicine's strength, in the lines of its label."""

import calendar
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from seesay_engine.facts.dates import dates_in, month_named

_USE_BY = (
    r"use ?(?:by|before)|exp(?:iry|ires|iration)?(?: date)?|discard after|verwendbar bis"
    r"|verbrauchen bis|consommer jusqu'au|cad(?:ucidad)?|scad(?:enza)?|s\.?k\.?t"
    r"|son kullanma tarihi|sista förbrukningsdag|te gebruiken tot|utg\.? ?dat"
)
_BEST_BEFORE = (
    r"best ?(?:before|by)(?: end)?|bbe?|mhd|haltbar bis(?: ende)?|préférence avant(?: le| fin)?"
    r"|antes del?(?: fin de)?|entro(?: il)?|b[äa]st f[öo]re|bedst før|best før|tht|houdbaar tot"
)
_KEY = re.compile(rf"(?i)(?<![^\W\d])(?:(?P<strict>{_USE_BY})|{_BEST_BEFORE})(?![^\W\d])[\s:.]*")
_OTHER_DATE = re.compile(r"(?i)\b(?:mf[gd]|made|packed|prod\w*|förp\w*|dispensed|filled|lot)\b")
_MONTH = re.compile(
    r"(?:(?P<month>\d\d?|[^\W\d_]{3,9})[-/. ]{0,2}(?P<year>20\d\d)"
    r"|(?P<first>20\d\d)[-/. ](?P<second>\d\d|[^\W\d_]{3}))(?![-/. ]?\d)"
)
_AMOUNT = r"\d+(?:[.,]\d+)* ?(?:mg|mcg|[µμ]g|micrograms?|iu|g)"
_STRENGTH = re.compile(
    rf"(?i)(?<![\w.,])(?:\d+(?:[.,]\d+)? ?/ ?)*(?=\d+(?:[.,]\d+)* ?[mµμi]){_AMOUNT}"
    r"(?: ?(?:/|per |in ) ?(?:\d+(?:[.,]\d+)? ?)?(?:ml|mg|mcg|g|dose))*(?!\w)"
)


@dataclass(frozen=True)
class Expiry:
    printed: str
    last_day: date | None  # None where the print could mean two days
    whole_month: bool
    best_before: bool
    line: int

    @property
    def value(self) -> str:
        if not self.last_day:
            return self.printed
        return self.last_day.isoformat()[: 7 if self.whole_month else None]


def expiry_in(lines: Sequence[str]) -> Expiry | None:
    """Only a date that straight follows its label, since packs also bear the day they were made."""
    for index, line in enumerate(lines):
        for key in _KEY.finditer(line):
            rest, at = line[key.end() :], index
            if not rest and index + 1 < len(lines) and not _OTHER_DATE.search(line[: key.start()]):
                rest, at = lines[index + 1], index + 1
            gentle = not key["strict"]
            if (dates := dates_in(rest)) and dates[0].start == 0:
                return Expiry(dates[0].printed, dates[0].day, False, gentle, at)
            if (found := _MONTH.match(rest)) and (day := _end_of_month(found)):
                return Expiry(found[0], day, True, gentle, at)
            if found := re.match(r"\d\d[-/.]\d\d(?![-/.]?\d)", rest):  # 06/27: June, or a day?
                return Expiry(found[0], None, False, gentle, at)
    return None


def _end_of_month(found: re.Match[str]) -> date | None:
    name, year = found["month"] or found["second"], int(found["year"] or found["first"])
    month = int(name) if name.isdecimal() else month_named(name)
    return date(year, month, calendar.monthrange(year, month)[1]) if 1 <= month <= 12 else None


def strengths_in(line: str) -> list[str]:
    return _STRENGTH.findall(line)
