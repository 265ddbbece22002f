"""What the model says, and how it is interrupted."""

import math
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Reply:
    text: str
    steps: tuple[float, ...]  # the chance of each token, and of ending there
    yes: float  # the chance that it began with "yes"
    no: float
    whole: bool  # False if it was cut off

    @property
    def chance(self) -> float:
        return math.prod(self.steps)

    @property
    def assent(self) -> float:
        """The chance of yes, if the answer must be yes or no."""
        return self.yes / max(self.yes + self.no, 1e-9)


class StoppedError(Exception):
    """Unwinds work whose Stop was called."""


class Stop:
    """Call it, from any thread, to break off the work that it was given to."""

    def __init__(self) -> None:
        self.stopped = False
        self.on_stop: Callable[[], None] = lambda: None  # breaks off the call that is blocking

    def __call__(self) -> None:
        self.stopped = True
        self.on_stop()

    def check(self) -> None:
        if self.stopped:
            raise StoppedError
