"""Turns the pixels of one line into words, with a PP-OCR recogniser."""

import unicodedata
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np
from PIL import Image

from engine.sessions import Session

_HEIGHT = 48
_SQUEEZE = 0.8
_SURE_FIGURE = 0.9


class Letter(NamedTuple):
    text: str
    chance: float
    place: float  # as a fraction of the line's length


@dataclass(frozen=True)
class Reading:
    """What a recogniser made of one line."""

    letters: tuple[Letter, ...]
    aspect: float

    @property
    def text(self) -> str:
        return unicodedata.normalize("NFC", "".join(letter.text for letter in self.letters))

    @property
    def confidence(self) -> float:
        chances = [letter.chance for letter in self.letters if letter.text != " "]
        return sum(chances) / len(chances) if chances else 0.0

    def words(self) -> list[list[Letter]]:
        runs = groupby(self.letters, lambda letter: letter.text.isspace())
        return [list(run) for space, run in runs if not space]


class Recogniser:
    def __init__(self, session: Session) -> None:
        self._session = session
        listed = session.get_modelmeta().custom_metadata_map["character"]
        self._alphabet = ["", *listed.removesuffix("\n").split("\n"), " "]

    def read(self, line: Image.Image, squeeze: float = _SQUEEZE) -> Reading:
        aspect = line.width / line.height
        width = max(16, round(aspect * _HEIGHT * squeeze / 8) * 8)
        pixels = np.asarray(line.resize((width, _HEIGHT), Image.Resampling.BICUBIC), np.float32)
        batch = pixels[:, :, ::-1].transpose(2, 0, 1)[None] / 127.5 - 1
        chances = self._session.run(None, {"x": batch})[0][0]
        letters = []
        for best, run in groupby(enumerate(chances.argmax(1)), lambda step: step[1]):
            steps = [step for step, _ in run]
            if best:
                place = (sum(steps) / len(steps) + 0.5) / len(chances)
                letters.append(
                    Letter(self._alphabet[best], float(chances[steps, best].max()), place)
                )
        return Reading(tuple(letters), aspect)
