"""Tells which window system Seesay runs under."""

import os
import sys
from typing import Literal

from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError

System = Literal["windows", "macos", "wayland", "x11"]


def window_system() -> System:
    native: dict[str, System] = {"win32": "windows", "darwin": "macos"}
    if sys.platform in native:
        return native[sys.platform]
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    if os.environ.get("DISPLAY"):
        return "x11"
    raise SeesayError(words.no_desktop())
