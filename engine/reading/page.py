"""A picture's lines: turned upright and put in order, but recognised only when asked for."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial

from PIL import Image

from engine.models import Models
from engine.reading.blocks import Block, blocks_in_order
from engine.reading.fitting import MARGIN
from engine.reading.lines import Line, read_line
from engine.reading.orientation import facing, page_angle
from engine.reading.strips import Rect, Strip
from engine.reading.toolbars import toolbars
from engine.sessions import default_threads


class Page:
    def __init__(self, models: Models, image: Image.Image, strips: Sequence[Strip]) -> None:
        self._models, self._image = models, image
        angle = page_angle(models, image, strips)
        self.strips = [facing(strip, angle) for strip in strips]
        places = [_without_margins(strip.upright(angle)) for strip in self.strips]
        self.blocks = blocks_in_order(places, [] if angle else toolbars(places, image))

    @contextmanager
    def reading(self, blocks: Sequence[Block]) -> Iterator[Callable[[int], Line]]:
        """Give a function from index to line, which works a little ahead through `blocks`."""
        waiting = iter([index for block in blocks for index in block.lines])
        started: dict[int, Future[Line]] = {}
        workers = default_threads()
        pool = ThreadPoolExecutor(workers, "reading")

        def line(index: int) -> Line:
            while len(started) < 2 * workers and (coming := next(waiting, None)) is not None:
                work = partial(read_line, self._models, self._image, self.strips[coming])
                # The context carries the language in which a failure is worded.
                started[coming] = pool.submit(copy_context().run, work)
            return started.pop(index).result()

        try:
            yield line
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _without_margins(line: Rect) -> Rect:
    """The room at each end of a line would close narrow gutters."""
    margin = min(line.height, line.width) * MARGIN
    return line._replace(left=line.left + margin, right=line.right - margin)
