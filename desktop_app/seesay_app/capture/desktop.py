"""What each window system must tell and do. All boxes are in its own desktop coordinates."""

import importlib
from dataclasses import dataclass
from typing import Protocol

from PIL import Image

from seesay_app.system import window_system
from seesay_engine.pictures.picture import Box

Point = tuple[int, int]


@dataclass(frozen=True)
class Window:
    id: int
    box: Box  # its contents
    frame: Box  # with its title bar and borders
    process: int
    own: bool
    active: bool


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

    def activate(self, window: Window) -> None: ...

    def click(self, point: Point) -> None: ...


def open_desktop() -> Desktop:
    desktop: Desktop = importlib.import_module(f"{__package__}.{window_system()}").Backend()
    return desktop
