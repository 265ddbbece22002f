"""Monitors and their pixels through mss, which serves X11, macOS and Windows' GDI."""

from collections.abc import Iterator
from contextlib import contextmanager

import mss
from PIL import Image

from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.picture import Box


@contextmanager
def _screens() -> Iterator[mss.MSS]:
    # Opened afresh, since it remembers the monitors and belongs to one thread.
    try:
        with mss.MSS() as screens:
            yield screens
    except mss.ScreenShotError as error:
        raise SeesayError(words.capture_failed()) from error


class PlainPixels:
    def monitors(self) -> list[Box]:
        with _screens() as screens:
            return [
                Box(one["left"], one["top"], one["left"] + one["width"], one["top"] + one["height"])
                for one in screens.monitors[1:] or screens.monitors
            ]

    def grab(self, area: Box) -> Image.Image:
        with _screens() as screens:
            taken = screens.grab((area.left, area.top, area.right, area.bottom))
            return Image.frombytes("RGB", taken.size, taken.raw, "raw", "BGRX")
