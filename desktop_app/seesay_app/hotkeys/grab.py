"""What each window system must do to take keys from every other program."""

import importlib
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Protocol

from seesay_app.capture.desktop import Tell
from seesay_app.hotkeys.keys import Key
from seesay_app.system import window_system
from seesay_app.wording import keys as words
from seesay_engine.errors import SeesayError

Keys = Mapping[str, Key]  # by the name of their action
Pressed = Callable[[str], None]  # called on any thread


class OfferError(SeesayError):
    """There are no hotkeys yet, but `accept` adds them if the user agrees to `question`."""

    def __init__(self, question: Callable[[], str], accept: Callable[[], list[str]]) -> None:
        super().__init__(words.no_hotkeys())
        self.question, self.accept = question, accept


class Grab(Protocol):
    """Made from Keys and Pressed, and holds the keys until it is released."""

    # The actions whose keys could not be had, or a SeesayError if none can be.
    refused: Future[list[str]]

    def release(self) -> None: ...


def grab_keys(keys: Keys, pressed: Pressed, tell: Tell = lambda _words: None) -> Grab:
    backend = importlib.import_module(f"{__package__}.{window_system()}").Backend
    asks = window_system() == "wayland"
    grab: Grab = backend(keys, pressed, tell) if asks else backend(keys, pressed)
    return grab
