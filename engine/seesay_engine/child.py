"""Keeps an object in a process of its own, for drivers that can hang, crash or print."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any


class ChildLostError(Exception):
    """The process died or did not answer in time. The next call starts a new one."""


class Child:
    def __init__(self, make: Callable[[], object]) -> None:
        """`make` is called in the child, so it must be importable."""
        self._make = make
        self._running: tuple[Any, Any] | None = None
        self._turn = threading.Lock()

    def call(self, method: str, *arguments: object, seconds: float) -> Any:
        """Call a method of the object, and return or raise what it does."""
        with self._turn:
            _process, pipe = self._running or self._start()
            try:
                pipe.send((method, arguments))
                if not pipe.poll(seconds):
                    raise TimeoutError
                failed, result = pipe.recv()
            except (OSError, EOFError) as error:
                self.kill()
                raise ChildLostError from error
        if failed:
            raise result
        return result

    def kill(self) -> None:
        """End the process, from any thread. A call in progress raises ChildLostError."""
        running, self._running = self._running, None
        if running:
            running[0].kill()

    def _start(self) -> tuple[Any, Any]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._make, theirs), daemon=True)
        process.start()
        theirs.close()
        self._running = running = (process, ours)
        return running


def _serve(make: Callable[[], object], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Drivers write to the console, where the parent's results go.
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    for descriptor in (1, 2):
        os.dup2(sys.stdout.fileno(), descriptor)
    served = None
    with suppress(EOFError, OSError):
        while True:
            method, arguments = pipe.recv()
            try:
                served = served or make()
                reply = (False, getattr(served, method)(*arguments))
            except Exception as error:
                reply = (True, error)
            pipe.send(reply)
