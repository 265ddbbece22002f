"""Shares work between the processor's cores. Networks and pixel work let go of Python's lock."""

import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import cache, partial
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WAIT = (
    0.0003  # seconds. By default, a thread that ends a network's run waits 5 ms for Python.
)


def default_threads() -> int:
    """SEESAY_THREADS, or the usable cores, up to the point where more stop paying."""
    chosen = os.environ.get("SEESAY_THREADS", "")
    if chosen.isdecimal() and int(chosen) > 0:
        return int(chosen)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 6)


@cache
def _spare_cores() -> ThreadPoolExecutor | None:
    if default_threads() == 1:
        return None
    sys.setswitchinterval(min(_MOST_WAIT, sys.getswitchinterval()))
    return ThreadPoolExecutor(default_threads() - 1, "spare")


class Task(Generic[Result]):
    """Work for a spare core. Whoever needs it before one is free does it, so tasks may nest."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self._work, pool = work, _spare_cores()
        # The context carries the language in which a failure is worded.
        self._future: Future[Result] = pool.submit(copy_context().run, work) if pool else Future()

    def take_if_waiting(self) -> None:
        if self._future.cancel():
            done: Future[Result] = Future()
            done.set_result(self._work())
            self._future = done

    def result(self) -> Result:
        self.take_if_waiting()
        return self._future.result()

    def drop(self) -> None:
        self._future.cancel()


def side_by_side(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """As `map`, on every core."""
    jobs = [partial(work, item) for item in items]
    tasks = list(map(Task, jobs[1:]))
    try:
        first = [job() for job in jobs[:1]]
        for task in tasks:
            task.take_if_waiting()
        return first + [task.result() for task in tasks]
    finally:
        for task in tasks:
            task.drop()
