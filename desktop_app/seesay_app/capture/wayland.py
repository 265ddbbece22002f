"""The Wayland desktop. Its portal gives all monitors as one picture, and tells of no windows."""

from pathlib import Path
from urllib.parse import unquote, urlparse

from PIL import Image

from seesay_app.capture.desktop import PagePicture, Point, Window
from seesay_app.linux.bus import BUS_ERRORS, connect
from seesay_app.linux.portal import request
from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError
from seesay_engine.facts.screen import Control
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Box


class Backend:
    def monitors(self) -> list[Box]:
        # The size is known only from a screenshot, so the desktop counts as one unit square.
        return [Box(0, 0, 1, 1)]

    def grab(self, area: Box) -> Image.Image:
        try:
            with connect() as bus:
                taken = request(bus, "Screenshot.Screenshot", "s", "", interactive=("b", False))
        except PermissionError as error:
            raise SeesayError(words.no_permission()) from error
        except BUS_ERRORS as error:
            raise SeesayError(words.no_portal()) from error
        path = Path(unquote(urlparse(taken["uri"]).path))
        try:
            return load_picture(path).image
        finally:
            path.unlink(missing_ok=True)  # the portal leaves it among the user's pictures

    def windows(self) -> list[Window]:
        return []

    def pointer(self) -> Point:
        raise SeesayError(words.not_on_wayland())

    def focused(self, window: Window) -> Box | None:
        raise SeesayError(words.not_on_wayland())

    def pictures_at_cursor(self, window: Window) -> list[PagePicture]:
        return []

    def alt_text_at(self, window: Window, point: Point) -> str | None:
        return None

    def controls(self, window: Window) -> list[Control]:
        return []

    def activate(self, window: Window) -> None:
        raise SeesayError(words.not_on_wayland())

    def click(self, point: Point) -> None:
        raise SeesayError(words.not_on_wayland())
