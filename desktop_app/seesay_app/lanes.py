"""Work off the interface's thread: requests, which replace each other, and background work."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from seesay_app.log import log_failure
from seesay_app.wording import assistant as words
from seesay_engine.errors import SeesayError

Value = TypeVar("Value")

# How long a cancelled request may keep the cores before its successor starts beside it.
_GRACE_SECONDS = 0.3


class CancelledError(BaseException):
    """Unwinds a request that is no longer wanted, past any handler of ordinary errors."""


class Job:
    """A request's link to the interface, for use on the request's own thread."""

    def __init__(self, post: Callable[[Callable[[], object]], None]) -> None:
        self.cancelled = threading.Event()
        self.on_cancel: Callable[[], None] = lambda: None  # breaks off a call that blocks
        self._post = post

    def wait(self, seconds: float = 0) -> None:
        """Pause, and unwind if the request has been cancelled."""
        if self.cancelled.wait(seconds):
            raise CancelledError

    def result_of(self, future: Future[Value]) -> Value:
        while not future.done():
            self.wait(0.02)
        return future.result()

    def post(self, step: Callable[[], object]) -> None:
        """Run `step` on the interface's thread, unless the request is cancelled by then."""
        self.wait()
        self._post(lambda: self.cancelled.is_set() or step())


class Lanes(QObject):
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._job = Job(self.post)
        self._requests: list[threading.Thread] = []

    def post(self, step: Callable[[], object]) -> None:
        """Run `step` on the interface's thread."""
        self._posted.emit(step)

    def request(
        self, work: Callable[[Job], None], ended: Callable[[SeesayError | None], None]
    ) -> None:
        """Start `work` in place of the last request. A cancelled request never reports its end."""
        self.cancel()
        job = self._job = Job(self.post)
        earlier = [thread for thread in self._requests if thread.is_alive()]

        def run() -> None:
            try:
                deadline = time.monotonic() + _GRACE_SECONDS
                while any(thread.is_alive() for thread in earlier) and time.monotonic() < deadline:
                    job.wait(0.01)
                job.wait()
                try:
                    work(job)
                except Exception as error:
                    job.post(partial(ended, _speakable(error)))
                else:
                    job.post(partial(ended, None))
            except CancelledError:
                pass

        self._requests = [*earlier, _started(run)]

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._requests)

    def cancel(self) -> None:
        job, self._job = self._job, Job(self.post)
        job.cancelled.set()
        job.on_cancel()

    def background(
        self,
        work: Callable[[], Value],
        on_done: Callable[[Value], object],
        on_error: Callable[[SeesayError], object],
    ) -> None:
        """No request delays or cancels it, and it reports on the interface's thread."""

        def run() -> None:
            try:
                self.post(partial(on_done, work()))
            except Exception as error:
                self.post(partial(on_error, _speakable(error)))

        _started(run)

    def _run(self, step: Callable[[], object]) -> None:
        step()


def _started(run: Callable[[], None]) -> threading.Thread:
    # The copied context carries the language of the wording.
    thread = threading.Thread(target=copy_context().run, args=(run,), daemon=True)
    thread.start()
    return thread


def _speakable(error: Exception) -> SeesayError:
    log_failure(error)
    return error if isinstance(error, SeesayError) else SeesayError(words.bug())
