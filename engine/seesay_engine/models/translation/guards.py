"""Catches the ways in which a translation model says something that the text did not."""

import re
import unicodedata
from collections import Counter
from typing import Literal

from seesay_engine.models.translation.languages import decimal_mark

Fault = Literal["empty", "repeats", "figure", "address"]

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
# Chinese, Japanese and Thai put no spaces between words.
_UNSPACED_LOOP = re.compile(r"([\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff][^\d]{0,11}?)\1\1")
_THOUSANDS = re.compile(r"(?<=\d)[,.'’\s\u066c](?=\d{3}(?!\d))")
_AFTERNOON = re.compile(r"\b(\d\d?)([:.]\d\d)? ?p\.?m\b", re.IGNORECASE)
_NEGATIVE = re.compile(r"(?:^|[\s(])[-−–][$€£]?\d")
_ADDRESS = re.compile(
    r"""\w+://[^\s"]*[\w/] | \bwww\.\S*\w | \b[\w.+-]+@[\w.-]*\w | (?<=")seesay\ [^"]+ """
    r"""| (?<!\S)--\w+ | (?<!\S)(?:/|[A-Z]:\\)\w\S*\w""",
    re.VERBOSE,
)


def find_fault(original: str, translation: str, source: str = "en") -> Fault | None:
    """Why a sentence's translation must not be spoken, if it must not."""
    if not any(letter.isalnum() for letter in translation):
        return "empty"
    if _repeats(translation) and not _repeats(original):
        return "repeats"
    if not _same_figures(original, translation, decimal_mark(source)):
        return "figure"
    if any(address not in translation for address in _ADDRESS.findall(original)):
        return "address"
    return None


def _repeats(text: str) -> bool:
    spaced = "".join(" " if unicodedata.category(c)[0] in "PSN" else c for c in text.casefold())
    words = spaced.split()
    for start, word in enumerate(words):
        # Short words such as articles come often in sound sentences, though never side by side.
        if words[start : start + (5 if len(word) > 3 else 3)].count(word) >= 3:
            return True
        for size in range(2, (len(words) - start) // 2 + 1):
            times = 3 if size < 4 else 2
            if words[start : start + size] * times == words[start : start + size * times]:
                return True
    return bool(_UNSPACED_LOOP.search(text) or re.search(r"([^\W\d]{3,12})\1\1", spaced))


def _figures(text: str) -> Counter[str]:
    runs = re.findall(r"\d+", text)
    return Counter("".join(str(int(digit)) for digit in run) for run in runs)


def _decimals(text: str) -> set[tuple[str, str]]:
    """Both halves of each figure such as 12.50, unless the text also has them swapped."""
    found = set(re.findall(r"(?<![\d.,])(\d+)[.,](\d+)(?![.,]?\d)", text))
    return {(high, low) for high, low in found if not re.search(f"{low}[.,]{high}", text)}


def _currencies(text: str) -> set[str]:
    return {sign for sign in text if unicodedata.category(sign) == "Sc"}


def _same_figures(original: str, translation: str, decimal: str) -> bool:
    """Separators and order differ between languages. Digits, signs and currencies do not."""
    if len(_NEGATIVE.findall(original)) > len(re.findall(r"[-−–]\s?[$€£]?\d", translation)):
        return False
    if _currencies(original) and _currencies(translation) - _currencies(original):
        return False
    if any(
        f"{low}{mark}{high}" in translation for high, low in _decimals(original) for mark in ".,"
    ):
        return False
    words = re.findall(r"\w+", original.lower())
    spelt = Counter(str(_NUMBER_WORDS.index(word)) for word in words if word in _NUMBER_WORDS)
    readings = [
        (original, translation),
        (_THOUSANDS.sub("", original.replace(decimal, "/")), _THOUSANDS.sub("", translation)),
        (
            _AFTERNOON.sub(lambda time: f"{int(time[1]) % 12 + 12}{time[2] or ''}", original),
            translation,
        ),
    ]
    return any(
        _figures(before) <= _figures(after) <= _figures(before) + spelt
        for before, after in readings
    )
