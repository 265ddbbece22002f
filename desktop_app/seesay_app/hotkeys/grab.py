"""What each window system must do to take keys from every other program."""

import importlib
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Protocol

from seesay_app.hotkeys.keys import Key
from seesay_app.system import window_system

Keys = Mapping[str, Key]  # by the name of their action
Pressed = Callable[[str], None]  # called on any thread


class Grab(Protocol):
    """Made from Keys and Pressed, and holds the keys until it is released."""

    # The actions whose keys could not be had, or a SeesayError if none can be.
    refused: Future[list[str]]

    def release(self) -> None: ...


def grab_keys(keys: Keys, pressed: Pressed) -> Grab:
    grab: Grab = importlib.import_module(f"{__package__}.{window_system()}").Backend(keys, pressed)
    return grab
