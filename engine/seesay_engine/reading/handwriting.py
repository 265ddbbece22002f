"""Tells whether a page is written by hand, and then respells the words that came out as none.

In joined-up writing the recogniser takes n for u and r for s, but the right letter is its second
choice. So each English word is weighed by its chance under the recogniser and by how common it is.
"""

import math
import re
import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.cores import side_by_side
from seesay_engine.facts.reading import Word
from seesay_engine.models.classifier import classify
from seesay_engine.models.ctc import spelling_chances
from seesay_engine.models.encoder.encode import encode_part, has_encoder
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import CAREFUL
from seesay_engine.models.ocr.scripts import latin_reader, recognise
from seesay_engine.models.store.store import Store
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.recognition.transcript import Transcript, read_line

# Print is nearly always read with more confidence, and so costs no pass of the encoder.
_LIKE_PRINT, _LIKE_LARGE_PRINT, _LARGE = 0.97, 0.997, 32  # the last is in pixels
_MOST_LOOKS, _FEW_LINES, _FEWEST_LETTERS = 2, 10, 8
_LEAST_NEARLY_READ = 0.5
_LEAST_LEAD = 0.009  # of the cosine for handwriting over that for print
_VIEW, _SENTENCE_LONG = 7, 6  # line heights

# Chosen on five pages by four writers. The last four are logarithms of odds.
_CARES = (1.3, 1.9)
_LEAST_ENGLISH, _SAMPLE_LINES = 0.45, 5  # the share of words that are known
_MOST_RIVALS, _LEAST_LIKENESS = 40, 0.5
_MOST_COMMON = 30_000  # a rarer word is kept where it was read, but never put for another
_WEIGHT_OF_COUNT, _UNKNOWN_WORD, _UNKNOWN_NAME, _LEAST_CLEAR_LEAD = 0.7, -6.0, 1.5, 2.0
_SHORT_FORM = re.compile(r"[A-Z][a-z]{1,2}\.|[A-Z]{2,4}\W*|\w+-|(?:[mk]c?g|[mc][lm]|oz|lbs?)\W*")
_WORD = re.compile(r"(\W*)([A-Za-z]{2,})(\W*)")


class Handwriting:
    """Keep one for a page. Its lines may be read side by side."""

    def __init__(self, models: Models, image: Image.Image, strips: Sequence[Strip]) -> None:
        self._models, self._image, self._strips = models, image, strips
        self._looked_at: set[Strip] = set()
        self._seen = False
        self._english: bool | None = None
        self._turn = threading.RLock()

    def is_seen_in(self, line: Transcript, strip: Strip) -> bool:
        """Whether a line reads worse than print does, on a page where such a line is by hand."""
        letters = sum(map(str.isalpha, "".join(word.text for word in line.words)))
        usual = _LIKE_LARGE_PRINT if strip.height > _LARGE else _LIKE_PRINT
        matters = strip.length > _SENTENCE_LONG * strip.height or len(self._strips) < _FEW_LINES
        odd = (line.trouble and matters) or (letters >= _FEWEST_LETTERS and line.confidence < usual)
        most = _MOST_LOOKS if len(self._strips) < _FEW_LINES else 1
        with self._turn:
            if self._seen:
                return line.confidence < _LIKE_LARGE_PRINT
            new = strip not in self._looked_at and len(self._looked_at) < most
            if odd and line.confidence and new:
                self._looked_at.add(strip)
                self._seen = self._is_by_hand(strip)
            return self._seen

    def respelt(self, line: Transcript, strip: Strip) -> Transcript:
        if not ((self._seen or _may_be_joined_up(line, strip)) and self.is_seen_in(line, strip)):
            return line
        careful = read_line(self._models, self._image, strip, care=CAREFUL)
        line = max(line, careful, key=lambda each: (bool(each.words), each.confidence))
        if not (line.words and self._is_english()):
            return line
        reader, cut = latin_reader(self._models), strip.cut(self._image)
        views = [reader.chances_of(cut, ascii_lowercase, care) for care in _CARES]
        spans = [_span(word, strip) for word in line.words]
        gaps = ((before[1] + after[0]) / 2 for before, after in pairwise(spans))
        edges = np.array([0, *gaps, 1]).clip(0, 1)
        parts = [np.split(view, np.round(edges[1:-1] * len(view)).astype(int)) for view in views]
        lexicon = self._models.get(_Lexicon)
        words = (lexicon.respelt(word, own) for word, *own in zip(line.words, *parts, strict=True))
        return replace(line, words=tuple(words))

    def _is_by_hand(self, strip: Strip) -> bool:
        if not has_encoder(self._models):
            return False
        side = min(strip.length, _VIEW * strip.height)
        view = strip._replace(length=side, height=max(strip.height, 0.6 * side)).cut(self._image)
        seen = encode_part(self._models, view)
        fit = classify(self._models, "writing", seen).mean_fit
        # Printed Arabic is joined up, too.
        return fit("hand") > max(fit("print") + _LEAST_LEAD, fit("arabic"))

    def _is_english(self) -> bool:
        with self._turn:
            if self._english is None:
                longest = sorted(self._strips, key=lambda strip: -strip.length)[:_SAMPLE_LINES]
                read = side_by_side(
                    lambda strip: recognise(self._models, strip.cut(self._image), CAREFUL), longest
                )
                texts = ("".join(x.text for x in word) for each in read for word in each.words)
                words = re.findall(r"[^\W\d]{3,}", " ".join(texts).lower())
                known = sum(self._models.get(_Lexicon).count(word) > 0 for word in words)
                self._english = known > _LEAST_ENGLISH * len(words)
            return self._english


def _may_be_joined_up(line: Transcript, strip: Strip) -> bool:
    """Stricter than the test for a warning, since every description would pay for the encoder."""
    if not line.words:
        long = strip.length > _SENTENCE_LONG * strip.height
        return long and line.trouble == "unclear" and line.confidence > _LEAST_NEARLY_READ
    small = sum(map(str.islower, "".join(word.text for word in line.words)))
    return small >= _FEWEST_LETTERS and line.confidence < _LIKE_PRINT


def _span(word: Word, strip: Strip) -> tuple[float, float]:
    """Where a word starts and ends, as fractions of its line."""
    box, cos, sin = word.box, math.cos(strip.angle), math.sin(strip.angle)
    x, y = (box.left + box.right) / 2 - strip.x, (box.top + box.bottom) / 2 - strip.y
    middle = 0.5 + (x * cos + y * sin) / strip.length
    half = (box.width if abs(cos) > abs(sin) else box.height) / 2 / strip.length
    return middle - half, middle + half


def _english_words() -> str:
    """A line for each word and its count. Commonest first, so that they win among equals."""
    from spellchecker import SpellChecker

    counts = Counter(SpellChecker(language="en").word_frequency.dictionary).most_common()
    plain = ((form, count) for form, count in counts if re.fullmatch("[a-z']+", form))
    return "\n".join(f"{form} {count}" for form, count in plain)


class _Lexicon:
    def __init__(self, _store: Store) -> None:
        *common, rare = _english_words().split("\n", _MOST_COMMON)
        self._rare = "\n" + rare.replace("'", "")  # as a dictionary, they would take 25 MB
        self._counts: dict[str, int] = {}
        self._forms: dict[str, str] = {}  # an apostrophe is often lost, and "dont" is no "dot"
        for form, count in map(str.split, common):
            if (word := form.replace("'", "")) not in self._counts:
                self._counts[word], self._forms[word] = int(count), form
        self._words = list(self._counts)

    def count(self, word: str) -> int:
        if word in self._counts:
            return self._counts[word]
        after = self._rare.find(key := f"\n{word} ") + len(key)
        return int(self._rare[after : after + 20].split()[0]) if after >= len(key) else 0

    def respelt(self, word: Word, views: Sequence[NDArray[np.float32]]) -> Word:
        """Figures, units and initials are left. A new word is unsure if another is as likely."""
        from rapidfuzz import process
        from rapidfuzz.distance import Levenshtein

        if _SHORT_FORM.fullmatch(word.text) or not (parts := _WORD.fullmatch(word.text)):
            return word
        before, written, after = parts.groups()
        seen = written.lower()
        near = process.extract(
            seen,
            self._words,
            scorer=Levenshtein.normalized_similarity,
            limit=_MOST_RIVALS,
            score_cutoff=_LEAST_LIKENESS,
        )
        rivals = list({seen, *(each for each, _, _ in near)})
        signs = [[ascii_lowercase.index(letter) + 1 for letter in each] for each in rivals]
        fits = np.mean([np.log(spelling_chances(view, signs) + 1e-30) for view in views], 0)
        unknown = _UNKNOWN_NAME if written[0].isupper() else _UNKNOWN_WORD
        counts = map(self.count, rivals)
        priors = [_WEIGHT_OF_COUNT * math.log(count) if count else unknown for count in counts]
        ranked = sorted(zip((fits + priors).tolist(), rivals, strict=True))
        best, lead = ranked[-1][1], ranked[-1][0] - ranked[-2][0] if ranked[1:] else math.inf
        if best == seen:
            return word
        best = self._forms[best]
        cased = (
            best.upper()
            if written.isupper()
            else best.capitalize()
            if written[0].isupper()
            else best
        )
        return replace(
            word, text=before + cased + after, unsure=word.unsure or lead < _LEAST_CLEAR_LEAD
        )
