"""Finds the fonts whose character map is wrong, by recognising a sample of what each draws."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from seesay_engine.models.ocr.line_reader import Reading
from seesay_engine.reading.pdf.runs import Placed

_MOST_FONTS = 8
_LEAST_GLYPHS, _MOST_GLYPHS = 6, 28
_SURE = 0.95  # other scripts and symbols, misread as Latin, stay under this
_LEAST_ALIKE = 0.6


def wrong_fonts(
    runs: Iterable[Sequence[Placed]], recognise: Callable[[Sequence[Placed]], Reading]
) -> set[int]:
    samples = defaultdict(list)
    for run in runs:
        for font, glyphs in groupby(run, lambda one: one.glyph.font):
            if len(sample := list(glyphs)[:_MOST_GLYPHS]) >= _LEAST_GLYPHS:
                samples[font].append(sample)
    wrong = set()
    for font in sorted(samples, key=lambda font: -len(samples[font]))[:_MOST_FONTS]:
        figures = max(samples[font], key=lambda one: len(_digits(_typed(one))))
        if any(
            _differs(_typed(one), recognise(one)) for one in (max(samples[font], key=len), figures)
        ):
            wrong.add(font)
    return wrong


def _typed(sample: Sequence[Placed]) -> str:
    return unicodedata.normalize("NFKC", "".join(one.glyph.text for one in sample))


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def _differs(typed: str, reading: Reading) -> bool:
    seen = "".join(letter.text for letter in reading.letters)
    if reading.confidence < _SURE or reading.unread > 0.5 or len(seen) < 0.7 * len(typed):
        return False
    # Greek and Cyrillic capitals are read with confidence as their Latin twins.
    if not typed.isascii() and (seen.isupper() or len(seen) < 2 * _LEAST_GLYPHS):
        return False
    digits = _digits(typed), _digits(seen)
    other_figures = len(digits[0]) == len(digits[1]) and sum(map(str.__ne__, *digits)) > 1
    return (
        other_figures or SequenceMatcher(None, typed.lower(), seen.lower()).ratio() < _LEAST_ALIKE
    )
