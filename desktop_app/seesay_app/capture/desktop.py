"""What each window system must tell and do. All boxes are in its own desktop coordinates."""

import importlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

from PIL import Image

from seesay_app.system import window_system
from seesay_engine.facts.screen import Control, PopupKind
from seesay_engine.pictures.picture import Box

Point = tuple[int, int]
Tell = Callable[[Callable[[], str]], None]  # says what the system is asking, from any thread


@dataclass(frozen=True)
class Window:
    id: int
    box: Box  # its contents
    frame: Box  # with its title bar and borders
    process: int
    own: bool
    active: bool
    program: str = ""
    title: str = ""
    popup: PopupKind | None = None


class PagePicture(NamedTuple):
    """A picture that the accessibility tree knows."""

    alt_text: str
    reveal: Callable[[], Box]  # scrolls it into view, and gives its place
    exact: bool = True  # whether the cursor is surely on it, rather than next to it


class Desktop(Protocol):
    """Its methods may be called from any thread, and raise SeesayError."""

    def monitors(self) -> list[Box]: ...

    def grab(self, area: Box) -> Image.Image:
        """The pixels of an area within one monitor; more than its size on a scaled one."""

    def windows(self) -> list[Window]:
        """Those on show, from the front to the back."""

    def pointer(self) -> Point: ...

    def focused(self, window: Window) -> Box | None:
        """The control that has the keyboard's focus, if its program tells."""

    def pictures_at_cursor(self, window: Window) -> list[PagePicture]:
        """Those that a screen reader's reading cursor may be on, the likeliest first."""

    def alt_text_at(self, window: Window, point: Point) -> str | None:
        """None if the accessibility tree has no picture there."""

    def controls(self, window: Window) -> list[Control]:
        """Those that the accessibility tree lists."""

    def activate(self, window: Window) -> None: ...

    def click(self, point: Point) -> None: ...


@runtime_checkable
class AskingDesktop(Desktop, Protocol):
    """One that hides windows and the pointer until the user has been asked: Wayland."""

    def chosen_window(self) -> AbstractContextManager[Callable[[], Image.Image]]: ...

    def prepare_click(self, point: Point) -> None: ...


def open_desktop(tell: Tell = lambda _words: None) -> Desktop:
    backend = importlib.import_module(f"{__package__}.{window_system()}").Backend
    desktop: Desktop = backend(tell) if window_system() == "wayland" else backend()
    return desktop
