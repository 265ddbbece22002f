"""Connects to the X server."""

from typing import Any

import Xlib.threaded  # noqa: F401  makes connections safe to share between threads
from Xlib import display, error

from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError


def open_display() -> Any:
    try:
        return display.Display()
    except (error.DisplayError, error.XauthError, OSError) as failure:
        raise SeesayError(words.no_desktop()) from failure
