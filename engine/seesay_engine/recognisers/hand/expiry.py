"""Finds the date to use a pack by, and a medicine's strength, in the lines of its label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from seesay_engine.facts.dates import dates_in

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
            if (dates := dates_in(rest, stamped=True)) and (first := dates[0]).start == 0:
                return Expiry(first.printed, first.day, first.whole_month, gentle, at)
    return None
