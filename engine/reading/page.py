"""A picture's lines: found, turned upright and ordered, and recognised only on demand."""

import math
import unicodedata
from collections.abc import Sequence

from PIL import Image

from engine.models import Models
from engine.reading.blocks import Block, blocks_in_order
from engine.reading.facts import Paragraph, Word
from engine.reading.recogniser import Recogniser
from engine.reading.shipped import RECOGNISER, open_shipped
from engine.reading.strips import Strip, around
from engine.reading.text import CELL_BREAK, join_lines
from engine.store.store import Store


def _recogniser(_store: Store) -> Recogniser:
    return Recogniser(open_shipped(RECOGNISER))


class Page:
    def __init__(self, models: Models, image: Image.Image, strips: Sequence[Strip]) -> None:
        self._models, self._image, self._strips = models, image, strips
        self.blocks = blocks_in_order([strip.upright(0) for strip in strips])

    def paragraph(self, block: Block, least: float) -> Paragraph | None:
        cells, chances = [], []
        for cell in block.cells:
            lines = []
            for strip in (self._strips[index] for index in cell):
                reading = self._models.get(_recogniser).read(strip.cut(self._image))
                if reading.confidence < least:
                    continue
                chances.append(reading.confidence)
                half = 0.25 / reading.aspect
                lines.append(
                    [
                        Word(
                            unicodedata.normalize("NFC", "".join(letter.text for letter in word)),
                            strip.part(word[0].place - half, word[-1].place + half).box(
                                self._image.size
                            ),
                            any(x.text.isdigit() for x in word)
                            and min(x.chance for x in word) < 0.9,
                        )
                        for word in reading.words()
                    ]
                )
            cells.append(lines)
        words = tuple(word for cell in cells for line in cell for word in line)
        if not words:
            return None
        text = CELL_BREAK.join(filter(None, map(join_lines, cells)))
        box = around(word.box for word in words)
        return Paragraph(text, box, words, math.fsum(chances) / len(chances), block.line_height)
