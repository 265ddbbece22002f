"""Reads one line into words, each with its box and with any doubt about a figure."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Literal

import numpy as np
from PIL import Image

from seesay_engine.facts.reading import Word
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import Letter, Reading
from seesay_engine.models.ocr.scripts import CAREFUL, is_foreign, recognise
from seesay_engine.models.ocr.spelling import spelt
from seesay_engine.pictures.strips import Strip

Trouble = Literal["unknown-script", "unclear"]

_SHARPNESS_HEIGHT = 24
_SHARP = 0.5
_LEGIBLE = 0.75
_CERTAIN = 0.98
_SURE_FIGURE = 0.9
_TINY = 9  # pixels; in a lower line, the detector can leave a whole digit outside it
# In line heights. Anything shorter that cannot be read is more likely an icon than words.
_WORDS_LONG = 2.5
_HUGE_WORDS_LONG = 3.5
_CHINESE = "\u2e80"  # where its characters start
_UNIT = re.compile(r"(?i)(\w{0,2}g|[mncdµμ]?l|iu)\W?")


@dataclass(frozen=True)
class Line:
    words: tuple[Word, ...]
    confidence: float = 1.0
    # Why some or all of it was left out.
    trouble: Trouble | None = None
    exact: bool = False  # given by a PDF, and not recognised


def read_line(models: Models, image: Image.Image, strip: Strip) -> Line:
    # A tall strip is one narrow letter, or a line that runs across the others.
    turns = (0, -1, 1) if strip.height > 1.5 * strip.length else (0,)
    tried = {turn: recognise(models, strip.turned(turn).cut(image)) for turn in turns}
    turn = max(tried, key=lambda turn: tried[turn].merit - (0.5 if turn else 0))
    strip, reading = strip.turned(turn), tried[turn]
    agreed = None
    if _deserves_second_look(reading):
        second = recognise(models, strip.cut(image), CAREFUL)
        agreed = set(map(_spelt, reading.words)) & set(map(_spelt, second.words))
        reading = max(reading, second, key=lambda one: one.merit)
    reading = _without_icons(reading)
    # The subject of a photograph can pass for a few huge letters.
    huge = strip.height > min(image.size) / 2
    long = reading.length > (_HUGE_WORDS_LONG if huge else _WORDS_LONG)
    if is_foreign(reading) or reading.confidence < _LEGIBLE:
        return Line((), reading.confidence, _why_unread(strip.cut(image)) if long else None)
    if _is_icon(reading):
        return Line((), reading.confidence)
    words = []
    half = 0.25 / reading.length
    for letters, matters in zip(reading.words, _figures_and_units(reading), strict=True):
        text, places = _spelt(letters), [letter.place for letter in letters]
        box = strip.part(max(0, min(places) - half), min(1, max(places) + half)).box(image.size)
        disputed = agreed is not None and text not in agreed
        unsure = matters and (disputed or strip.height < _TINY or _weakest(letters) < _SURE_FIGURE)
        words.append(Word(text, box, unsure))
    trouble = _why_unread(strip.cut(image)) if reading.unread > _WORDS_LONG else None
    return Line(tuple(words), reading.confidence, trouble)


def _is_icon(reading: Reading) -> bool:
    """Icons pass for a symbol, a Chinese character or a doubtful letter. Figures are kept."""
    text = _spelt(reading.letters)
    if len(text) > 2 or any(map(str.isdecimal, text)):
        return False
    if len(text) == 1 and text > "\u2000" and unicodedata.category(text) != "Sc":
        return not text.isalpha() or reading.confidence < _CERTAIN
    return reading.confidence < _SURE_FIGURE


def _without_icons(reading: Reading) -> Reading:
    """An icon beside a label passes for one doubtful Chinese character among Latin words."""
    kept = tuple(
        word
        for word in reading.words
        if len(word) > 1 or word[0].text < _CHINESE or word[0].chance >= _CERTAIN
    )
    latin = all(letter.text < _CHINESE for word in kept for letter in word)
    return replace(reading, words=kept) if kept and latin else reading


def _why_unread(line: Image.Image) -> Trouble:
    """Ink that gave no letters is another script if its edges are sharp."""
    size = max(2, _SHARPNESS_HEIGHT * line.width // line.height), _SHARPNESS_HEIGHT
    grey = np.asarray(line.convert("L").resize(size, Image.Resampling.BOX), np.float32)
    dark, light = np.percentile(grey, (1, 99))
    step = max(np.percentile(np.abs(np.diff(grey, axis=axis)), 99) for axis in (0, 1))
    return "unknown-script" if step > _SHARP * (light - dark) else "unclear"


def _deserves_second_look(reading: Reading) -> bool:
    figures = compress(reading.words, _figures_and_units(reading))
    return reading.confidence < 0.95 or any(_weakest(word) < _CERTAIN for word in figures)


def _spelt(letters: Sequence[Letter]) -> str:
    return spelt([letter.text for letter in letters])


def _figures_and_units(reading: Reading) -> list[bool]:
    """Which words are figures, or follow one and may be a dose's unit, such as mg for mcg."""
    figures = [any(letter.may_be_digit for letter in word) for word in reading.words]
    if figures[1:] and _spelt(reading.words[0]) == "o":  # a hollow bullet
        figures[0] = False
    return [
        figure or (before and bool(_UNIT.fullmatch(_spelt(word))))
        for word, figure, before in zip(reading.words, figures, [False, *figures], strict=False)
    ]


def _weakest(letters: Sequence[Letter]) -> float:
    """The least chance among a word's letters, but for the punctuation that ends it."""
    kept = len("".join(letter.text[0] for letter in letters).rstrip(".,;:!?)")) or len(letters)
    return min(letter.chance for letter in letters[:kept])
