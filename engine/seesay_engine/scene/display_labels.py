"""Which of the words beside a row of digits are its label and its unit."""

import re
from collections.abc import Mapping

from seesay_engine.pictures.strips import Strip

_UNITS = (
    "mmol/L mg/dL mmHg kPa bpm /min 1/min % °C °F kg g lb oz st ml mL L litres liters gallons"
    " kWh kW W m³ V mV A mA Hz Ω kΩ bar psi km km/h mph mm cm min AM PM"
)
_UNIT = {(unit if len(unit) < 3 else unit.casefold()): unit for unit in _UNITS.split()} | {
    "Kg": "kg",
    "KG": "kg",
    "℃": "°C",
    "℉": "°F",
    "mmol/i": "mmol/L",
    "mg/di": "mg/dL",
}
# Makers' names and slogans stand beside a lone row too, so there only these are taken.
_USUAL_LABEL = re.compile(
    r"(?i)sys(?:tolic)?|dia(?:stolic)?|pul(?:se?)?|%?sp[o0]2|pr|set|mem|avg|max|min|in|out|tare|net"
)
_WORD = re.compile(r"[^\W\d_]{3,}")


def unit_among(words: Mapping[Strip, list[str]], value: str) -> tuple[str, set[Strip]]:
    """With its lines. A case that bears both "kg" and "lb" does not say which holds."""
    found = {(_unit(word), strip) for strip, line in words.items() for word in _parted(line)}
    fitting = {each for each in found if each[0] and (":" in value or each[0] not in ("AM", "PM"))}
    return _only(fitting if value[-1:].isdecimal() else set())


def label_among(words: Mapping[Strip, list[str]], *, any_word: bool) -> tuple[str, set[Strip]]:
    """As it is printed. Of two, neither is known to be the row's."""
    found = {(w, strip) for strip, line in words.items() for w in _parted(line) if not _unit(w)}
    usual = {(word, strip) for word, strip in found if _USUAL_LABEL.fullmatch(word)}
    first = {each for each in usual if each[0][:3].upper() in ("SYS", "DIA", "PUL")}
    other = {(word, strip) for word, strip in found if any_word and _WORD.fullmatch(word)}
    return _only(first or usual or other)


def _parted(line: list[str]) -> list[str]:
    """The words of "PULSE/min" and of "SYS.(mmHg)"."""
    parts = re.sub(r"(?i)(?<=[a-z])(?=/min|mmhg)", " ", " ".join(line))
    return re.findall(r"[^\s.:()]+", parts)


def _unit(word: str) -> str:
    return "" if word == "MIN" else _UNIT.get(word) or _UNIT.get(word.lower(), "")


def _only(found: set[tuple[str, Strip]]) -> tuple[str, set[Strip]]:
    texts = {text for text, _ in found}
    return (texts.pop(), {strip for _, strip in found}) if len(texts) == 1 else ("", set())
