"""Watches the camera on a thread of its own, so that nothing passes unseen during slow work."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from contextvars import copy_context

from seesay_app.camera.camera import Camera
from seesay_app.lanes import CancelledError, Job
from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.watching.shutter import Frame, Reason, Shutter
from seesay_engine.pictures.burst import Burst

_LONGEST_SECONDS = 30


class Viewfinder:
    def __init__(self, camera: Camera, source: str, noticed: Callable[[Reason], None]) -> None:
        """`noticed` is called at once, on this object's thread."""
        self._frames: queue.Queue[Frame | Exception | None] = queue.Queue()
        self._passed: deque[Frame] = deque()
        self._life = Job(lambda _step: None)
        self._last = time.monotonic()
        watch = (self._watch, camera, source, noticed)
        threading.Thread(target=copy_context().run, args=watch, daemon=True).start()

    def shot(self, job: Job) -> Burst:
        """The first frame that is steady, or has a code in it."""
        for frame in self._coming(job, lambda: False):
            self._passed.append(frame)
            if frame.reason in ("steady", "code"):
                return frame.picture
        raise SeesayError(words.camera_hung())

    def frames(self, job: Job, patience: Callable[[], float]) -> Iterator[Frame]:
        """From the very first, until nothing has moved for `patience()` seconds."""
        while self._passed:
            yield self._passed.popleft()
        started = time.monotonic()
        yield from self._coming(
            job, lambda: time.monotonic() - max(started, self._last) > patience()
        )

    def close(self) -> None:
        self._life.cancelled.set()

    def _coming(self, job: Job, enough: Callable[[], bool]) -> Iterator[Frame]:
        while not (self._frames.empty() and enough()):
            job.wait()
            with suppress(queue.Empty):
                frame = self._frames.get(timeout=0.05)
                if isinstance(frame, Exception):
                    raise frame
                if frame is None:
                    return
                yield frame

    def _watch(self, camera: Camera, source: str, noticed: Callable[[Reason], None]) -> None:
        shutter, started = Shutter(codes=True), None
        try:
            for image in camera.frames(source, self._life.wait):
                now = time.monotonic()
                started = started or now
                for frame in shutter.see(image, now):
                    self._life.wait()
                    self._last = now
                    noticed(frame.reason)
                    self._frames.put(frame)
                if now - started > _LONGEST_SECONDS:
                    break
        except Exception as error:
            self._frames.put(error)
        except CancelledError:
            pass
        self._frames.put(None)
