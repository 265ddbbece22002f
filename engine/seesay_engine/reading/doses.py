"""Knows when print tells how much of a medicine to take, so that no part of it is said alone."""

import re

from seesay_engine.reading.quotes import plain, terms

FORM = terms(
    r"tab(?:let)?s?|tablett?\w+|caps?|capsul\w+|kapsel\w*|pills?|comprim\w+|compress[ae]|gelules?",
    r"pastillas?|puffs?|drops?|tropfen|gouttes|gotas|gocce|inhaler|patch\w*|sachets?|suppositor\w+",
    r"spoonfuls?|caplets?|lozenges?",
    r"ointment|salbe|pommade|syrup|sirop|jarabe|suspension|injection|insulin\w*|таблет\w+|錠|片",
)
DOSING = terms(
    r"take[n]?|give[n]?|inhale|inject|instill?|insert|apply|swallow|chew|dissolve|dos(?:e|age|is)",
    r"daily|a day|every|hourly|bedtime|at night|morning|once|twice|weekly|as (?:needed|directed)",
    r"\w*nehmen|taglich|morgens|abends|prendre|prenez|jour|matin|soir|tom[ae]r?|cada|al dia|ao dia",
    r"prendere|assumere|giorno|innemen|daags|per dag|dagligen|gunde|dziennie|день|服用",
)
_FEW = r"(?:(?<![\d.,])[1-4½¼]|\b(?:one|two|three|four|half an?|eine?|zwei|une?|deux|dos))"
_ORDER = re.compile(
    r"\b(?:take|give|inhale|inject|swallow|chew|nehmen sie|prendre|prenez|tom[ae]r?|prendere)"
    rf"(?:\W+\w+){{0,4}}?\W+(?:{FORM.pattern}|\d\d?(?:[.,]\d+)? ?(?:ml|units)\b|[\d.,]+ ?mc?g\b)"
    rf"|\btake\s+{_FEW}\s+(?:daily|a day|at night|once|twice|every|each)\b"
)
# These forms are everyday words too, as in "2 tabs open".
_COUNTED = re.compile(rf"{_FEW}\s*(?!(?:tab|cap|drop)s?\b|patch|片){FORM.pattern}")


def orders_a_dose(text: str) -> bool:
    """As "take two tablets" does."""
    return any(re.search(rf"\d|{_FEW}|five|six", x[0]) for x in _ORDER.finditer(plain(text)))


def mentions_a_dose(text: str) -> bool:
    """As "two tablets" does, with or without a verb."""
    return orders_a_dose(text) or bool(_COUNTED.search(plain(text)))
