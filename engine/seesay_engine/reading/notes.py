"""Watches the lines that are read for what the listener must be told, and tells each once."""

import math
from collections.abc import Callable, Iterator
from statistics import mode

from seesay_engine.facts.reading import Note
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.lines import PageLines
from seesay_engine.reading.recognition.transcript import Transcript
from seesay_engine.reading.recognition.unread import Trouble
from seesay_engine.reading.scripts import LATIN, script_of

# In line heights. Among legible text, anything shorter may be a row of icons.
_SENTENCE_LONG = 6
_LABEL = 10  # lines


class Notes:
    def __init__(self, page: PageLines) -> None:
        self._image, self._strips = page.picture.image, page.strips
        self._page, self._handwriting = page, page.handwriting
        self._found: list[Note] = []
        self._told = 0
        self._script: str | None = None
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

    def _note(self, trouble: Trouble, strip: Strip) -> Note:
        """Sharp print that gives no words may still be Latin, and blurred print may not."""
        if self._script is None and (trouble == "unknown-script" or self._page.unread_script):
            models = self._page.models
            self._script = self._page.unread_script or script_of(models, self._image, strip)
        if self._script is None or self._script == LATIN:
            return Note("unclear")
        return Note("unknown-script", self._script) if self._script else Note(trouble)

    def _see(self, line: Transcript, strip: Strip) -> None:
        if Note("handwriting") in self._found:
            return
        if self._handwriting.is_seen_in(line, strip):
            self._found.append(Note("handwriting"))
            return
        long = strip.length > _SENTENCE_LONG * strip.height
        # A stamp or a scribble lies across other lines, and writing does not.
        box = strip.box(self._image.size)
        across = line.trouble and sum(other.lies_in(box) for other in self._strips) > 1
        trouble = "unclear" if across and abs(math.sin(2 * strip.angle)) < 0.2 else line.trouble
        if trouble and (note := self._note(trouble, strip)) not in self._found:
            self._slight.append(note)
            if long:
                self._found.append(note)
