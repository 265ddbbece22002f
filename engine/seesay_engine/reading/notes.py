"""Watches the lines that are read for what the listener must be told, and tells each once."""

import math
from collections.abc import Callable, Iterator, Sequence
from statistics import mode

from PIL import Image

from seesay_engine.facts.reading import Note
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.handwriting import is_handwriting
from seesay_engine.reading.recognition.transcript import Transcript

# Print is nearly always read with more confidence, and so costs no pass of the encoder.
_LIKE_PRINT = 0.97
_LIKE_LARGE_PRINT = 0.997
_LARGE = 32  # pixels
_MOST_LOOKS = 2
# In line heights. Among legible text, anything shorter may be a row of icons.
_SENTENCE_LONG = 6
_LABEL = 10  # lines


class Notes:
    def __init__(self, models: Models, image: Image.Image, strips: Sequence[Strip]) -> None:
        self._models, self._image, self._strips = models, image, strips
        self._looks = 0
        self._found: list[Note] = []
        self._told = 0
        self._slight: list[Note] = []

    def watching(self, read: Callable[[int], Transcript]) -> Callable[[int], Transcript]:
        def line(index: int) -> Transcript:
            found = read(index)
            self._see(found, self._strips[index])
            return found

        return line

    def new(self) -> Iterator[Note]:
        untold, self._told = self._found[self._told :], len(self._found)
        yield from untold

    def last(self, *, anything_read: bool) -> Iterator[Note]:
        # On a label, unlike a screen, even a short line that was left out may be the dose.
        if self._slight and not self._found and len(self._strips) < _LABEL * len(self._slight):
            yield mode(self._slight)
        elif not anything_read and not self._found:
            yield Note("no-text")
        yield from self.new()

    def _see(self, line: Transcript, strip: Strip) -> None:
        if Note("handwriting") in self._found:
            return
        letters = sum(map(str.isalpha, "".join(word.text for word in line.words)))
        usual = _LIKE_LARGE_PRINT if strip.height > _LARGE else _LIKE_PRINT
        long = strip.length > _SENTENCE_LONG * strip.height
        odd = (line.trouble and (long or len(self._strips) < _LABEL)) or (
            letters >= 8 and line.confidence < usual
        )
        if odd and line.confidence and self._looks < _MOST_LOOKS:
            self._looks += 1
            if is_handwriting(self._models, self._image, strip):
                self._found.append(Note("handwriting"))
                return
        # A stamp or a scribble lies across other lines, and writing does not.
        box = strip.box(self._image.size)
        across = line.trouble and sum(other.lies_in(box) for other in self._strips) > 1
        trouble = "unclear" if across and abs(math.sin(2 * strip.angle)) < 0.2 else line.trouble
        if trouble and (note := Note(trouble)) not in self._found:
            self._slight.append(note)
            if long:
                self._found.append(note)
