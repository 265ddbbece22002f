"""Turns the pixels of one line into letters, with a PP-OCR recogniser."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress, groupby, pairwise
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.facts.levels import FRACTIONS, Level
from seesay_engine.models.ocr.shipped import as_input
from seesay_engine.models.ocr.spelling import alphabet_of, favour_plain, favour_turkish, is_wide
from seesay_engine.models.sessions import Session

# Steps for each upright stroke. On scans, 1.7 read more words than either 1.4 or 2.
QUICK, THOROUGH, CAREFUL = 1.4, 1.7, 2.0
# A quick reading takes two thirds of the time at the lower height, and its misses are doubtful.
_QUICK_HEIGHT, _HEIGHT = 32, 48
_STEP = 8  # pixels for each of the network's guesses
_WIDEST = 4096
_LOOSE_FROM = 6  # line heights; shorter lines have boxes that their own accents may touch
# A figure is no less sure if its rival is a letter of the same shape, or the other decimal sign.
_ALIKE = ("0OoØøθΘ", "1lI", ".,", ",.")
_SOME = 0.004
_FAR_BEHIND = 7.0  # in logits
_ROOMY = 4.5
_STROKE_DENSITY = (3.0, 5.5)  # strokes in a line height; beyond these, letters are too distorted


class Letter(NamedTuple):
    text: str
    chance: float
    place: float  # as a fraction of the line's length
    may_be_digit: bool
    level: Level = "level"
    may_be_fraction: bool = False
    support: float | None = None  # its mean chance, if the line was read more than once


@dataclass(frozen=True)
class Reading:
    """What a recogniser made of one line. Lengths are in line heights."""

    words: tuple[tuple[Letter, ...], ...]
    length: float
    # Ink that gave no letter, which is what a script outside the alphabet leaves.
    unread: float

    @property
    def letters(self) -> list[Letter]:
        return [letter for word in self.words for letter in word]

    @property
    def confidence(self) -> float:
        return fmean(letter.chance for letter in self.letters) if self.words else 0.0

    @property
    def weakest(self) -> float:
        return min((letter.chance for letter in self.letters), default=0.0)

    @property
    def merit(self) -> float:
        """Higher for the better of two readings of one line."""
        return sum(2 * letter.chance**2 - 1 for letter in self.letters)

    def with_letters(
        self, letters: Sequence[Letter], *, space_before: bool, space_after: bool
    ) -> "Reading":
        """This reading, with more letters put in at the place of the first."""
        place = letters[0].place
        before = [part for w in self.words if (part := tuple(x for x in w if x.place <= place))]
        after = [part for w in self.words if (part := tuple(x for x in w if x.place > place))]
        start = before.pop() if before and not space_before else ()
        end = after.pop(0) if after and not space_after else ()
        return replace(self, words=(*before, (*start, *letters, *end), *after))


class LineReader:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._alphabet = alphabet_of(session.get_modelmeta().custom_metadata_map["character"])
        self._quickened = len(session.get_outputs()) > 1
        if self._quickened:
            wide = is_wide(self._alphabet)
            self._wide = list(compress(self._alphabet, wide))
            self._alphabet = list(compress(self._alphabet, ~wide))
        self._index = {text: index for index, text in enumerate(self._alphabet)}
        self._digits = [index for index, text in enumerate(self._alphabet) if text.isdecimal()]
        self._fractions = [self._index[sign] for sign in FRACTIONS if sign in self._index]
        groups = [[self._index[x] for x in group if x in self._index] for group in _ALIKE]
        self._alike = {group[0]: group for group in groups if group}

    def read(self, line: Image.Image, care: float) -> Reading:
        """Time goes by the steps, and `care` is how many there are for each upright stroke."""
        length = line.width / line.height
        height = _QUICK_HEIGHT if care <= QUICK and self._quickened else _HEIGHT
        density = np.clip(_strokes(line) / length, *_STROKE_DENSITY)
        # A figure or two come in a loose box, and if squeezed, a 7 passes for a 1.
        steps = max(3, round(care * max(density * length, _ROOMY * min(length, 2))))
        pixels = np.array(line.resize((steps * _STEP, height), reducing_gap=2))
        if length > _LOOSE_FROM:
            _erase_neighbour(pixels)
            _erase_neighbour(pixels[::-1])
        ink = _inked_steps(pixels)
        letters = []
        start = 0
        while start < steps:
            stop = _end_of_piece(ink, start)
            piece = pixels[:, start * _STEP : stop * _STEP]
            letters += self._decode(*self._chances(piece), start, steps)
            start = stop
        runs = groupby(letters, lambda letter: letter.text.isspace())
        words = tuple(tuple(run) for space, run in runs if not space)
        reach = 0.6 * steps / length
        for word in words:
            for letter in word:
                middle = letter.place * steps
                ink[max(0, round(middle - reach)) : round(middle + reach) + 1] = False
        return Reading(words, length, length * float(ink.mean()))

    def chances_of(self, line: Image.Image, signs: str, care: float) -> NDArray[np.float32]:
        """At each step: the chance of anything else, and then of each sign, in either case."""
        steps = min(_WIDEST // _STEP, max(3, round(care * _ROOMY * line.width / line.height)))
        chances = self._chances(np.array(line.resize((steps * _STEP, _HEIGHT))))[0]
        cases = ([self._index[each] for each in {sign, sign.upper()}] for sign in signs)
        own = np.stack([chances[:, columns].sum(axis=1) for columns in cases], 1)
        return np.asarray(np.c_[np.maximum(0, 1 - own.sum(axis=1)), own], np.float32)

    def _chances(self, pixels: NDArray[np.uint8]) -> tuple[NDArray[np.float32], list[str]]:
        """Of each letter at each step, and those letters. A wide one is there if it may be best."""
        outputs = self._session.run(None, as_input(pixels))
        if not self._quickened:
            return outputs[0][0], self._alphabet
        common, steps, wide = outputs
        best = wide.argmax(axis=1)
        # Most steps that no common letter fits are merely blurred.
        rivals = wide[np.arange(len(best)), best] > common[steps].max(axis=1) - _FAR_BEHIND
        steps, wide, likely = np.flatnonzero(steps)[rivals], wide[rivals], np.unique(best[rivals])
        # Its logits stay far below the 88 at which a float32 would overflow.
        odds = np.zeros((len(common), common.shape[1] + len(likely)), np.float32)
        odds[:, : common.shape[1]] = np.exp(common)
        total = odds.sum(axis=1)
        odds[steps, common.shape[1] :] = np.exp(wide[:, likely])
        total[steps] += np.exp(wide).sum(axis=1)
        return odds / total[:, None], self._alphabet + [self._wide[at] for at in likely]

    def _decode(
        self, chances: NDArray[np.float32], alphabet: Sequence[str], start: int, steps: int
    ) -> list[Letter]:
        """The likeliest letter at each step, without repeats and blanks."""
        best = chances.argmax(axis=1)
        favour_plain(chances, best, alphabet, self._index)
        favour_turkish(chances, best, self._index)
        changes = np.flatnonzero(np.diff(best, prepend=-1, append=-1))
        runs = [(a, b, best[a]) for a, b in pairwise(changes) if best[a]]
        digit = chances[:, self._digits].sum(axis=1)
        fraction = np.convolve(chances[:, self._fractions].sum(axis=1), np.ones(3), "same")
        letters = []
        for index, (first, after, letter) in enumerate(runs):
            chance = chances[first:after, self._alike.get(letter, [letter])].sum(axis=1).max()
            # A point or a digit that was nearly seen before the next letter is a doubt too.
            until, _, following = runs[index + 1] if index + 1 < len(runs) else (len(best), 0, 0)
            if until > after:
                harmless = list({0, letter, following, len(self._alphabet) - 1})
                chance = min(chance, chances[after:until, harmless].sum(axis=1).min())
            place = float(start + (first + after) / 2) / steps
            figure = bool(digit[first:after].max() > 0.1)
            letters.append(
                Letter(
                    alphabet[letter],
                    float(chance),
                    place,
                    figure,
                    may_be_fraction=bool(fraction[first:after].max() > _SOME),
                )
            )
        return letters


def _strokes(line: Image.Image) -> float:
    """About four for every three letters, whatever the font and however loose the box."""
    band = line.crop((0, line.height * 2 // 5, line.width, line.height * 3 // 5 + 1))
    middle = np.asarray(band.convert("L"), np.float32).mean(axis=0)
    slopes = np.diff(middle)
    return np.count_nonzero(np.diff(slopes[np.abs(slopes) > 0.1 * np.ptp(middle)] > 0)) / 2


def _erase_neighbour(pixels: NDArray[np.uint8]) -> None:
    """Wipe what shows of the line above, whose tails would pass for accents."""
    busy = np.abs(np.diff(pixels[:, :, 1].astype(np.int16), axis=1)).mean(axis=1)
    clear = int(busy[: len(pixels) // 4].argmin())
    if busy[clear] < min(busy[0] / 2, busy.max() / 10):
        pixels[:clear] = np.median(pixels[clear], axis=0)


def _inked_steps(pixels: NDArray[np.uint8]) -> NDArray[np.bool_]:
    middle = pixels[len(pixels) // 4 : -len(pixels) // 4].astype(np.float32)
    grey = middle[..., 0] + middle[..., 1] + middle[..., 2]
    contrast = grey.T.reshape(-1, _STEP * len(grey)).std(axis=1)
    inked: NDArray[np.bool_] = contrast > 0.35 * np.sort(contrast)[len(contrast) * 9 // 10]
    return inked


def _end_of_piece(ink: NDArray[np.bool_], start: int) -> int:
    """Memory grows with the width, so a very long line is cut, where it has least ink."""
    most = _WIDEST // _STEP
    if len(ink) - start <= most:
        return len(ink)
    nearby = np.convolve(ink[start + most // 2 : start + most - _STEP], np.ones(3), "valid")
    return start + most // 2 + int(nearby.argmin())
