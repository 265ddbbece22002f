"""A picture's lines: turned upright and put in order, but recognised only when asked for."""

import math
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass

from seesay_engine.cores import default_threads
from seesay_engine.facts.direction import mostly_leftward
from seesay_engine.facts.reading import Word
from seesay_engine.facts.text import line_text
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import Reading
from seesay_engine.models.ocr.scripts import reads_leftward, recognise
from seesay_engine.pictures.picture import Box, Picture, around
from seesay_engine.pictures.rects import Rect
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.fitting import MARGIN
from seesay_engine.reading.detection.orientation import facing, main_direction, page_angle
from seesay_engine.reading.handwriting import Handwriting
from seesay_engine.reading.layout.margins import line_numbers
from seesay_engine.reading.layout.passages import Passage, passages_in_order
from seesay_engine.reading.layout.toolbars import toolbars
from seesay_engine.reading.recognition.icons import is_wide_writing
from seesay_engine.reading.recognition.minus import is_taken
from seesay_engine.reading.recognition.transcript import Transcript, read_line
from seesay_engine.reading.scripts import may_be_look_alikes, unread_script, without_look_alikes

_SAMPLE = 7  # line heights


@dataclass(frozen=True)
class Line:
    """Words that run on with no wide gap: a line of a paragraph, a cell or a label."""

    words: tuple[Word, ...]  # never empty
    confidence: float
    strip: Strip
    upright: Rect  # its place once the page is turned upright, for comparing lines
    passage: int  # its index in the page's `passages`
    index: int  # its index in the page's `strips`

    @property
    def text(self) -> str:
        return line_text(self.words)

    @property
    def box(self) -> Box:
        return around(word.box for word in self.words)


class PageLines:
    def __init__(
        self,
        models: Models,
        picture: Picture,
        strips: Sequence[Strip],
        read: dict[Strip, Transcript],
        angle: float | None = None,
    ) -> None:
        """`read` holds the lines that have been read so far, and gains those read here."""
        self.models, self.picture, self._read = models, picture, read
        image = picture.image
        given = {strip: read[strip] for strip in strips if strip in read and read[strip].exact}
        typed = sum(s.length for s in given) > sum(s.length for s in strips) / 2
        if angle is None and typed:
            angle = main_direction(list(given), 2 * math.pi)
        elif angle is None:
            angle = page_angle(models, image, [strip for strip in strips if strip not in given])
        self.angle = angle
        self._starts: list[Reading] | None = None
        self.strips = [strip if strip in given else facing(strip, angle) for strip in strips]
        self.handwriting = Handwriting(models, image, self.strips)
        self._script: list[str | None] = []
        self._asking = threading.Lock()
        self._turns = [threading.Lock() for _ in strips]
        places = [_without_margins(strip.upright(angle)) for strip in self.strips]
        texts = [word.text for line in given.values() for word in line.words]
        if not typed and reads_leftward(models):
            texts = [letter.text for reading in self._sample() for letter in reading.letters]
        self.leftward = mostly_leftward(texts)
        if self.leftward:
            places = [Rect(-p.right, p.top, -p.left, p.bottom) for p in places]
        bars = [] if angle or given else toolbars(places, image)
        numbers = line_numbers(places, lambda index: line_text(self.line(index).words))
        self.passages = passages_in_order(places, bars, left_out=numbers)

    @contextmanager
    def reading(self, passages: Sequence[Passage]) -> Iterator[Callable[[int], Transcript]]:
        """Give a function from index to line, while every core works through `passages`."""
        pool = ThreadPoolExecutor(default_threads(), "reading")
        # The context carries the language in which a failure is worded.
        started = {
            index: pool.submit(copy_context().run, self.line, index)
            for passage in passages
            for index in passage.lines
            if self.strips[index] not in self._read
        }
        try:
            yield lambda index: started[index].result() if index in started else self.line(index)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def line(self, index: int) -> Transcript:
        line = self._recognised(index)
        if self._is_a_sign(index, line):
            return Transcript(())
        foreign = may_be_look_alikes(line) and self.unread_script is not None
        return without_look_alikes(line) if foreign else line

    @property
    def unread_script(self) -> str | None:
        """The name of the script that keeps most lines from being read, "" if unknown, or None."""
        with self._asking:
            if not self._script:
                image = self.picture.image
                self._script = [unread_script(self.models, image, self.strips, self._recognised)]
        return self._script[0]

    def _recognised(self, index: int) -> Transcript:
        strip = self.strips[index]
        # A table may ask for a line that is being read ahead.
        with self._turns[index]:
            if strip not in self._read:
                read = read_line(self.models, self.picture.image, strip, self._is_wide)
                self._read[strip] = self.handwriting.respelt(read, strip)
        return self._read[strip]

    def _is_a_sign(self, index: int, line: Transcript) -> bool:
        """Whether it is the minus that an amount beside it has already been read with."""
        own = self.strips[index]
        return len("".join(word.text for word in line.words)) == 1 and any(
            is_taken(own, self._recognised(at).words)
            for at, other in enumerate(self.strips)
            if at != index and math.dist(own[:2], other[:2]) < other.length / 2 + 3 * other.height
            if abs(own.upright(self.angle).middle - other.upright(self.angle).middle) < own.height
        )

    def is_exact(self, index: int) -> bool:
        """Whether a line's words came with the page, and need no recognising."""
        return self.strips[index] in self._read and self._read[self.strips[index]].exact

    def lines_of(self, passages: Sequence[Passage]) -> list[Line]:
        """Recognise these and no others. Lines that give no words are left out."""
        numbers = {index: at for at, passage in enumerate(self.passages) for index in passage.lines}
        with self.reading(passages) as read:
            return [
                Line(found.words, found.confidence, self.strips[at], place, numbers[at], at)
                for passage in passages
                for at in passage.lines
                for place in [passage.places[at]]
                if (found := read(at)).words
            ]

    def _is_wide(self) -> bool:
        return any(map(is_wide_writing, self._sample()))

    def _sample(self) -> list[Reading]:
        """The starts of the longest lines, which show the page's script."""
        if self._starts is None:
            longest = sorted(self.strips, key=lambda strip: -strip.length / strip.height)[:3]
            starts = (s.part(0, min(1, _SAMPLE * s.height / s.length)) for s in longest)
            self._starts = [
                recognise(self.models, start.cut(self.picture.image)) for start in starts
            ]
        return self._starts


def _without_margins(line: Rect) -> Rect:
    """The room at each end of a line would close narrow gutters."""
    margin = min(line.height, line.width) * MARGIN
    return line._replace(left=line.left + margin, right=line.right - margin)
