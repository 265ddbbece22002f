"""Picks from a camera's frames the few that are worth a look."""

from collections import deque
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image

from seesay_engine.jobs.watching.motion import Thumbnail, is_still, thumbnail
from seesay_engine.pictures.burst import Burst
from seesay_engine.recognisers.hand.scanning import glimpse, scan

Reason = Literal[
    "steady",  # the sharpest frame of a view that has come to rest
    "restless",  # it has not come to rest for a while
    "moving",  # the sharpest of the last moments
    "glimpse",  # a code has come into view
    "code",  # and now it can be read
]

_STILL_SECONDS = 0.5
_DARK_SECONDS = 2.0  # a camera that has just opened may give black for this long
_DARK_LEVEL = 16
_HINT_SECONDS, _GIVE_UP_SECONDS = 2.5, 6.0
_MOMENT_SECONDS = 0.4
_WITNESSES = 2
_SIDE = 1280  # of a frame that is only a witness, or one of many


class Frame(NamedTuple):
    picture: Burst
    reason: Reason


class Shutter:
    def __init__(self, *, codes: bool = False) -> None:
        self._codes = codes
        if codes:  # its libraries would otherwise load while a label turns past
            glimpse(Image.new("L", (64, 64)))
        self._settled: Thumbnail | None = None
        self._recent: deque[tuple[float, float, Image.Image]] = deque(maxlen=5)
        self._rested = self._moved = self._moment = 0.0
        self._still_frames = 0
        self._taken = self._hinted = self._glimpsed = False
        self._read: set[str] = set()

    def see(self, image: Image.Image, now: float) -> Iterator[Frame]:
        view, small = thumbnail(image), _smaller(image)
        self._recent.append((_sharpness(small), now, image))
        if self._settled is None or not is_still(self._settled, view):
            if self._settled is None or self._taken:
                self._moved, self._taken = now, False
            self._settled, self._rested, self._still_frames = view, now, 0
            if now - self._moment >= _MOMENT_SECONDS:
                yield Frame(Burst(_smaller(self._since(now - _MOMENT_SECONDS)[0])), "moving")
                self._moment = now
            if now - self._moved > _HINT_SECONDS and not self._hinted:
                self._hinted = True
                yield Frame(Burst(small), "restless")
        self._still_frames += 1
        # A small code can slip into a view that still counts as resting.
        if self._codes and (not self._taken or self._still_frames % 5 == 0):
            yield from self._code_in(image, small)
        needed = _DARK_SECONDS if view.mean() < _DARK_LEVEL else _STILL_SECONDS
        still = now - self._rested >= needed and self._still_frames > _WITNESSES
        if not self._taken and (still or now - self._moved > _GIVE_UP_SECONDS):
            self._taken, self._moved = still, now
            best, *others = self._since(self._rested if still else now - _STILL_SECONDS)
            yield Frame(Burst(best, list(map(_smaller, others[:_WITNESSES]))), "steady")

    def _since(self, start: float) -> list[Image.Image]:
        """The sharpest first."""
        ranked = sorted(self._recent, key=lambda frame: -frame[0])
        return [image for _, when, image in ranked if when >= start]

    def _code_in(self, image: Image.Image, small: Image.Image) -> Iterator[Frame]:
        found = {symbol.text for symbol in scan(image, hard=False) if symbol.sure}
        if found - self._read:
            self._read |= found
            self._glimpsed = True
            yield Frame(Burst(image), "code")
        elif not self._glimpsed and glimpse(small):
            self._glimpsed = True
            yield Frame(Burst(small), "glimpse")


def _smaller(image: Image.Image) -> Image.Image:
    return image.reduce(times) if (times := round(max(image.size) / _SIDE)) > 1 else image


def _sharpness(image: Image.Image) -> float:
    # Halved, so that a sensor's noise does not pass for detail.
    grey = np.asarray(image.convert("L").reduce(2), np.float32)
    return float(sum(np.square(np.diff(grey, axis=axis)).sum() for axis in (0, 1)))
