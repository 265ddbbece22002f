"""A picture's lines: turned upright and put in order, but recognised only when asked for."""

import math
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial

from PIL import Image

from seesay_engine.facts.direction import mostly_leftward
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import Reading
from seesay_engine.models.ocr.scripts import reads_leftward, recognise
from seesay_engine.models.sessions import default_threads
from seesay_engine.pictures.rects import Rect
from seesay_engine.pictures.strips import Strip
from seesay_engine.scene.text.fitting import MARGIN
from seesay_engine.scene.text.icons import is_wide_writing
from seesay_engine.scene.text.lines import Line, read_line
from seesay_engine.scene.text.orientation import facing, main_direction, page_angle
from seesay_engine.scene.text.passages import Passage, passages_in_order
from seesay_engine.scene.text.toolbars import toolbars

_SAMPLE = 7  # line heights


class Page:
    def __init__(
        self, models: Models, image: Image.Image, strips: Sequence[Strip], read: dict[Strip, Line]
    ) -> None:
        """`read` holds the lines that have been read so far, and gains those read here."""
        self._models, self._image, self._read = models, image, read
        given = {strip: read[strip] for strip in strips if strip in read and read[strip].exact}
        typed = sum(s.length for s in given) > sum(s.length for s in strips) / 2
        if typed:
            angle = main_direction([s.angle for s in given], [s.length for s in given], 2 * math.pi)
        else:
            angle = page_angle(models, image, [strip for strip in strips if strip not in given])
        self.angle = angle
        self._starts: list[Reading] | None = None
        self.strips = [strip if strip in given else facing(strip, angle) for strip in strips]
        self._turns = [threading.Lock() for _ in strips]
        places = [_without_margins(strip.upright(angle)) for strip in self.strips]
        texts = [word.text for line in given.values() for word in line.words]
        if not typed and reads_leftward(models):
            texts = [letter.text for reading in self._sample() for letter in reading.letters]
        self.leftward = mostly_leftward(texts)
        if self.leftward:
            places = [Rect(-p.right, p.top, -p.left, p.bottom) for p in places]
        bars = [] if angle or given else toolbars(places, image)
        self.passages = passages_in_order(places, bars)

    @contextmanager
    def reading(self, passages: Sequence[Passage]) -> Iterator[Callable[[int], Line]]:
        """Give a function from index to line, which works a little ahead through `passages`."""
        waiting = iter([index for passage in passages for index in passage.lines])
        started: dict[int, Future[Line]] = {}
        workers = default_threads()
        pool = ThreadPoolExecutor(workers, "reading")

        def line(index: int) -> Line:
            while len(started) < 2 * workers and (coming := next(waiting, None)) is not None:
                work = partial(self.line, coming)
                # The context carries the language in which a failure is worded.
                started[coming] = pool.submit(copy_context().run, work)
            return started.pop(index).result()

        try:
            yield line
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def line(self, index: int) -> Line:
        strip = self.strips[index]
        # A table may ask for a line that is being read ahead.
        with self._turns[index]:
            if strip not in self._read:
                self._read[strip] = read_line(self._models, self._image, strip, self._is_wide)
        return self._read[strip]

    def _is_wide(self) -> bool:
        return any(map(is_wide_writing, self._sample()))

    def _sample(self) -> list[Reading]:
        """The starts of the longest lines, which show the page's script."""
        if self._starts is None:
            longest = sorted(self.strips, key=lambda strip: -strip.length / strip.height)[:3]
            starts = (s.part(0, min(1, _SAMPLE * s.height / s.length)) for s in longest)
            self._starts = [recognise(self._models, start.cut(self._image)) for start in starts]
        return self._starts


def _without_margins(line: Rect) -> Rect:
    """The room at each end of a line would close narrow gutters."""
    margin = min(line.height, line.width) * MARGIN
    return line._replace(left=line.left + margin, right=line.right - margin)
