"""Spells a word whose letters are not all on one level, so that its figures stay apart."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

Level = Literal["level", "raised", "lowered", "small"]

RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
LOWERED_DIGITS = "₀₁₂₃₄₅₆₇₈₉"
RAISED_LETTERS = "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_RAISE = {ord(unicodedata.normalize("NFKC", x)): x for x in RAISED_DIGITS + RAISED_LETTERS + "⁺⁽⁾"}
_RAISE |= dict.fromkeys(map(ord, "-−–"), "⁻")
_LOWER = str.maketrans("0123456789", LOWERED_DIGITS)
_VULGAR = {unicodedata.normalize("NFKC", x).replace("⁄", "/"): x for x in FRACTIONS}
_UP, _DOWN = f"[{RAISED_DIGITS}]", f"[{LOWERED_DIGITS}]"
_MONEY = "[$£€¥₹₪₩₺₽]"
_CENTS = f"(?:{_UP}{{2}}(?!{_UP})|{_DOWN}{{2}}(?!{_DOWN}))"
_PRICE = re.compile(
    rf"(?:{_MONEY}\d+(?:,\d{{3}})*|\d+(?=[.,]?{_CENTS}{_MONEY})|\d+{_MONEY}|\d+(?=[.,]))[.,]?{_CENTS}"
)
# A slanted fraction, or one figure over another.
_FRACTION = re.compile(
    rf"({_UP}+)[/⁄∕]([\d{LOWERED_DIGITS}{RAISED_DIGITS}]+)|(?<![^\W\d])({_UP}+)({_DOWN}+)"
)
_ENDINGS = ("st", "nd", "rd", "th", "e", "er", "re", "me", "ème")


def levelled(letters: Sequence[str], levels: Sequence[Level]) -> str:
    """Such as 10⁵, H₂O, 1½ and $4.99."""
    text = ""
    for level, run in groupby(zip(letters, levels, strict=True), lambda pair: pair[1]):
        part = "".join(letter for letter, _ in run)
        if level == "raised" and not (part in _ENDINGS and text[-1:].isdecimal()):
            marks = part.translate(_RAISE)
            # A capital has no raised form, and must not pass for a unit.
            part = f" {part}" if part.isupper() and marks == part and text else marks
        elif level == "lowered" or (level == "small" and text[-1:].isdecimal()):
            part = part.translate(_LOWER)
        text += part
    return text if text.isascii() else _PRICE.sub(_price, _FRACTION.sub(_fraction, text))


def _fraction(found: re.Match[str]) -> str:
    plain = "/".join(unicodedata.normalize("NFKC", part) for part in found.groups() if part)
    after_whole = found.string[: found.start()][-1:].isdecimal()
    return _VULGAR.get(plain) or " " * after_whole + plain


def _price(found: re.Match[str]) -> str:
    whole, cents = found[0][:-2], unicodedata.normalize("NFKC", found[0][-2:])
    if whole[-1].isdecimal():
        return f"{whole}.{cents}"
    return whole + cents if whole[-1] in ".," else f"{whole[:-1]}.{cents}{whole[-1]}"
