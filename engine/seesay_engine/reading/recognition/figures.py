"""Reads a doubtful line again, and says which of its figures stay in doubt."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from operator import eq
from statistics import fmean

from PIL import Image

from seesay_engine.facts.levels import FRACTIONS
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import THOROUGH, Letter, Reading
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.recognition.ink import Ink

_PLAIN = 0.8  # for the weakest letter; a stricter bar mended no more words on scans
_CERTAIN = 0.98
_CERTAIN_ALONE = 0.995
_SURE = 0.9
_LIKELY = 0.7
_MOST_UNREAD = 0.1  # line heights, which is less than one step of the recogniser
_SHORT = 2.2  # line heights; with so few neighbours, a figure is misread with confidence
_UNIT = re.compile(r"(?i)(\w{0,2}g|[mncdµμ]?l|iu)\W?")


def checked(models: Models, image: Image.Image, strip: Strip, ink: Ink, first: Reading) -> Reading:
    """The best of up to three readings, with the support that they give to each letter."""
    weakest = min((one.chance for word in _figures(first) for one in word), default=None)
    short = weakest is not None and first.length < _SHORT
    certain = (weakest or 1) >= (_CERTAIN_ALONE if short else _CERTAIN)
    accented = any(x.text.isalpha() and "\xc0" <= x.text < "\u0250" for x in first.letters)
    if (
        certain
        and first.weakest >= (_CERTAIN if accented else _PLAIN)
        and not _may_hide_fraction(first)
    ):
        return first
    if not first.words and first.length < _SHORT:
        return first
    readings = [recognise(models, strip.cut(image), THOROUGH), first]
    best = readings[0]
    if best.confidence < _LIKELY and first.confidence < _LIKELY:
        return best
    if _figure_text(first) != _figure_text(best) or (weakest or 1) < _SURE:
        readings.append(ink.read_closely(models))
    texts = [_figure_text(reading) for reading in readings]
    # A reading that passes over a fraction looks the surer for it. Of equals, the first wins.
    best = max(readings, key=lambda one: (_has_fraction(one), texts.count(_figure_text(one))))
    if texts[2:] == texts[:1] and best is not first:
        del readings[1]  # the hasty one, which both others overrule
    support = zip(*(_support(best, other) for other in readings), strict=True)
    words = (tuple(x._replace(support=fmean(next(support))) for x in word) for word in best.words)
    return replace(best, words=tuple(words))


def with_high_accents(
    models: Models, image: Image.Image, strip: Strip, ink: Ink, reading: Reading
) -> Reading:
    """The detector's box may end at a capital's accent, which is then passed over."""
    top, capitals = ink.line.top, (x for x in reading.letters if x.text in "ACEINOSUZ")
    columns = (ink.mask[:, max(0, round(ink.x(x.place)) - 10) :][:, :20] for x in capitals)
    # Ink at the box's edge, with paper over it and under it, is not the line above.
    rows = (column.any(axis=1) for column in columns)
    if not any(
        r[top : top + 3].any() and not r[:2].any() and not r[top : top + 12].all() for r in rows
    ):
        return reading
    again = recognise(models, strip._replace(height=1.25 * strip.height).cut(image), THOROUGH)
    bare = ([unicodedata.normalize("NFD", x.text)[0] for x in r.letters] for r in (reading, again))
    return replace(again, length=reading.length) if eq(*bare) else reading


def _may_hide_fraction(quick: Reading) -> bool:
    """A quick reading passes over a small fraction, or takes it for a percent sign."""
    text = "".join(letter.text for letter in quick.letters)
    return quick.unread > _MOST_UNREAD or bool(re.search(r"%[^\W\d]", text))


def _figure_text(reading: Reading) -> str:
    return "".join(letter.text for word in _figures(reading) for letter in word)


def _support(best: Reading, other: Reading) -> list[float]:
    """The chance that `other` gives to each letter of `best`."""
    letters = other.letters
    texts = [[x.text.replace(",", ".") for x in one] for one in (best.letters, letters)]
    support = [0.0] * len(texts[0])
    for change, start, stop, first, last in SequenceMatcher(
        None, texts[0], texts[1], False
    ).get_opcodes():
        if change == "equal":
            support[start:stop] = [x.chance for x in letters[first:last]]
        # A digit or a point that only the other saw counts against its neighbour.
        elif change == "insert" and re.search(r"\d|^\.$", "".join(texts[1][first:last])) and start:
            support[start - 1] *= 1 - max(x.chance for x in letters[first:last])
    return support


def has_figures(reading: Reading) -> bool:
    return any(_figures(reading)) or _has_fraction(reading)


def _has_fraction(reading: Reading) -> bool:
    return any(letter.may_be_fraction for letter in reading.letters)


def doubts_of(reading: Reading, *, tiny: bool) -> list[tuple[bool, bool]]:
    """For each word, whether it is a figure that may be wrong, and whether that is unlikely."""
    chances = (
        min((x.chance if x.support is None else x.support for x in letters), default=1)
        if not (tiny and letters)
        else 0
        for letters in _figures(reading)
    )
    return [(chance < _SURE, _LIKELY <= chance < _SURE) for chance in chances]


def _figures(reading: Reading) -> list[Sequence[Letter]]:
    """Of each word, the letters of a figure, or of a dose's unit after one, such as mg for mcg."""
    found: list[Sequence[Letter]] = []
    after_figure = False
    for word in reading.words:
        text = "".join(letter.text[0] for letter in word)
        marks = "".join(
            "0" if x.may_be_digit else x.text[0] if x.text in ".," else "x" for x in word
        )
        if text == "o" and not found:  # a hollow bullet
            marks = "x"
        parts = [part.span() for part in re.finditer(r"\.?0(?:[.,]?0)*", marks)]
        # A letter inside a word may look like a digit, and beside an amount only that matters.
        parts = [
            (a, b)
            for a, b in parts
            if re.search(rf"[\d{FRACTIONS}]", text[a:b]) or 2 * (b - a) >= len(text)
        ]
        parts = [(a, b) for a, b in parts if re.search("0[.,]0", marks[a:b])] or parts
        own = [letter for start, stop in parts for letter in word[start:stop]]
        unit = after_figure and _UNIT.fullmatch(text)
        found.append(own or (word[: len(unit[1])] if unit else ()))
        after_figure = bool(own)
    return found
