"""Reads one line into words, each with its box and with any doubt about a figure."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from PIL import Image

from seesay_engine.facts.levels import levelled
from seesay_engine.facts.reading import Word
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import QUICK, Letter, Reading
from seesay_engine.models.ocr.scripts import is_foreign, recognise
from seesay_engine.models.ocr.spelling import spelt
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.recognition.figures import (
    checked,
    doubts_of,
    has_figures,
    with_high_accents,
)
from seesay_engine.reading.recognition.fractions import with_fractions, with_fractions_doubted
from seesay_engine.reading.recognition.icons import (
    is_icon,
    is_wide_writing,
    wide_letters,
    without_wide,
)
from seesay_engine.reading.recognition.ink import Ink
from seesay_engine.reading.recognition.minus import with_minus
from seesay_engine.reading.recognition.raised import with_levels
from seesay_engine.reading.recognition.specks import with_gaps_doubted, with_specks, without_tick
from seesay_engine.reading.recognition.strikes import crossing, inked_strokes, without_stroke
from seesay_engine.reading.recognition.unread import Trouble, why_unread

_LEGIBLE = 0.75
_TINY = 9  # pixels; in a lower line, the detector can leave a whole digit outside it
# In line heights. Anything shorter that cannot be read is more likely an icon than words.
_WORDS_LONG = 2.5
_HUGE_WORDS_LONG = 3.5


@dataclass(frozen=True)
class Transcript:
    """What was read in one strip."""

    words: tuple[Word, ...]
    confidence: float = 1.0
    # Why some or all of it was left out.
    trouble: Trouble | None = None
    exact: bool = False  # given by a PDF, and not recognised


def read_line(
    models: Models,
    image: Image.Image,
    strip: Strip,
    wide_page: Callable[[], bool] = bool,
    care: float = QUICK,
) -> Transcript:
    """`wide_page` says whether the lines around it are in Chinese or Japanese."""
    if min(strip.box(image.size).width, strip.box(image.size).height, *strip[2:4]) < 2:
        return Transcript((), 0)
    # A tall strip is one narrow letter, or a line that runs across the others.
    turns = (0, -1, 1) if strip.height > 1.5 * strip.length else (0,)
    tried = {turn: recognise(models, strip.turned(turn).cut(image), care) for turn in turns}
    turn = max(tried, key=lambda turn: tried[turn].merit - (0.5 if turn else 0))
    strip = strip.turned(turn)
    ink = Ink(image, strip)
    reading = tried[turn]
    if care == QUICK or has_figures(reading):
        reading = checked(models, image, strip, ink, reading)
    whole = reading = with_high_accents(models, image, strip, ink, reading)
    if wide_letters(reading) and not is_wide_writing(reading) and not wide_page():
        reading = without_wide(reading)
    # The subject of a photograph can pass for a few huge letters.
    huge = strip.height > min(image.size) / 2
    long = reading.length > (_HUGE_WORDS_LONG if huge else _WORDS_LONG)
    if is_foreign(reading) or reading.confidence < _LEGIBLE:
        return Transcript(
            (), whole.confidence, why_unread(strip.cut(image), ink, whole) if long else None
        )
    if is_icon(reading):
        return Transcript((), reading.confidence)
    trouble = why_unread(strip.cut(image), ink, whole) if reading.unread > _WORDS_LONG else None
    confidence = reading.confidence
    reading = without_tick(ink, reading)
    if has_figures(reading):
        parted = with_fractions(models, image, strip, ink, reading)
        reading = with_fractions_doubted(parted or with_levels(models, ink, reading))
        reading = with_gaps_doubted(ink, with_specks(ink, reading))
    words = with_minus(image, strip, tuple(_words(reading, strip, ink, image.size)))
    return Transcript(words, confidence, trouble)


def _words(reading: Reading, strip: Strip, ink: Ink, size: tuple[int, int]) -> Iterator[Word]:
    half = 0.25 / reading.length
    strokes = [] if wide_letters(reading) else crossing(inked_strokes(ink), reading)
    reading = without_stroke(reading, strokes)
    doubts = doubts_of(reading, tiny=strip.height < _TINY)
    for word, (unsure, slight) in zip(reading.words, doubts, strict=True):
        for struck, letters in _by_stroke(word, strokes, half / 4):
            places = [letter.place for letter in letters]
            box = strip.part(max(0, min(places) - half), min(1, max(places) + half)).box(size)
            levels = [letter.level for letter in letters]
            text = spelt(levelled([letter.text for letter in letters], levels))
            yield Word(text, box, unsure, struck, slight, fmean(x.chance for x in letters))


def _by_stroke(
    word: Sequence[Letter], strokes: Sequence[tuple[float, float]], slack: float
) -> list[tuple[bool, list[Letter]]]:
    """An old figure may touch its successor. A letter's place is too rough to part just one."""
    crossed = groupby(word, lambda x: any(a - slack < x.place < b + slack for a, b in strokes))
    runs = [(struck, list(run)) for struck, run in crossed]
    if any(len(run) == 1 and run[0].text.isalnum() for _, run in runs):
        return [(max(runs, key=lambda run: len(run[1]))[0], list(word))]
    return runs
