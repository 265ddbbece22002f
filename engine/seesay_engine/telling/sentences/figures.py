"""Puts into words the parts of a figure that voices skip, or run together."""

import re
import unicodedata

from seesay_engine.catalogue import _
from seesay_engine.facts.levels import FRACTIONS, LOWERED_DIGITS, RAISED_DIGITS, RAISED_LETTERS

_MINUS = re.compile(
    # A cell that is one figure, or a dash that touches a figure and follows none.
    r"(?:^|(?<=\t))[-–−] (?=\D?[\d.,]+ ?\S{0,2}(?:\t|$))"
    r"|(?:^|(?<=[\t(])|(?<=[^\d\s] ))[-–−](?=[$£€¥₹]?\.?\d)|(?<!\S)−(?=\d)"
)
_POWER = re.compile(rf"(?<![\d.,])10(⁻?[{RAISED_DIGITS}]+)")
_MARK = f"[{RAISED_DIGITS}{RAISED_LETTERS}]"
# Voices know square and cubic units.
_RAISED = re.compile(rf"(?!(?<=m)[²³](?!{_MARK}))⁻?{_MARK}+(?:,{_MARK}+)*")
_LOWERED = re.compile(f"[{LOWERED_DIGITS}]+")
_MIXED = re.compile(rf"(\d) ?([{FRACTIONS}])")


def spoken_figures(text: str) -> str:
    # Translators: said before a negative number.
    text = _MINUS.sub(lambda _found: _("minus") + " ", text)
    if text.isascii():
        return text
    # Translators: a whole number and a fraction, such as "1 and ½".
    text = _MIXED.sub(lambda x: _("{whole} and {part}").format(whole=x[1], part=x[2]), text)
    # Translators: 10 with a small raised number, as in science.
    text = _POWER.sub(lambda x: _("10 to the power {power}").format(power=_plain(x[1])), text)
    # Translators: a small raised figure or letter, which may be a footnote's mark or a power.
    text = _RAISED.sub(lambda x: " " + _("(raised {mark})").format(mark=_plain(x[0])), text)
    return _LOWERED.sub(lambda x: f" {_plain(x[0])} ", text).strip()


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", _("minus") + " ")
