"""The Wayland desktop: pixels and clicks through its portals, and windows where GNOME tells."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property, partial
from pathlib import Path
from urllib.parse import unquote, urlparse

from PIL import Image

from seesay_app.capture.desktop import PagePicture, Point, Tell, Window
from seesay_app.capture.gnome import shell_windows
from seesay_app.capture.shot import placed, window_at
from seesay_app.linux import accessibility
from seesay_app.linux.bus import BUS_ERRORS
from seesay_app.linux.portal import offers, open_portal, request
from seesay_app.linux.screencast import Cast, Kind, has_gstreamer
from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError
from seesay_engine.facts.screen import Control
from seesay_engine.pictures.boxes import share
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Box

# While the screen is shared, the desktop shows a sign and holds notifications back.
_IDLE_SECONDS = 15
# A screenshot's size is known only once it is taken, so its desktop counts as one unit square.
_UNKNOWN = Box(0, 0, 1, 1)


@contextmanager
def _portal_errors(refusal: Callable[[], str] = words.no_permission) -> Iterator[None]:
    try:
        yield
    except (PermissionError, TimeoutError) as error:
        raise SeesayError(refusal()) from error
    except BUS_ERRORS as error:
        raise SeesayError(words.no_portal()) from error


class Backend:
    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._turn = threading.RLock()
        self._has_portal: bool | None = None  # until it has been asked
        self._screen: Cast | None = None
        self._idle: threading.Timer | None = None

    def monitors(self) -> list[Box]:
        if not self._can_cast():
            return [_UNKNOWN]
        with self._sharing() as cast:
            return list(cast.streams.values())

    def grab(self, area: Box) -> Image.Image:
        if not self._can_cast():
            return self._screenshot()
        for _attempt in range(2):  # locking the screen ends a session
            with self._sharing() as cast:
                node, monitor = max(cast.streams.items(), key=lambda each: share(area, each[1]))
                try:
                    whole = cast.frame(node)
                    return whole.crop(placed(area, monitor, whole.width))
                except BUS_ERRORS:
                    self._stop_sharing()
        raise SeesayError(words.capture_failed())

    @contextmanager
    def chosen_window(self) -> Iterator[Callable[[], Image.Image]]:
        """Has the user choose a window, for a desktop that does not tell where they are."""
        if not self._can_cast():
            raise SeesayError(words.not_on_wayland())
        with _portal_errors():
            cast = self._cast("window")

        def take() -> Image.Image:
            try:
                whole = cast.frame(next(iter(cast.streams)))
            except BUS_ERRORS as error:
                raise SeesayError(words.window_gone()) from error
            return whole.crop(whole.getbbox())  # GNOME pads it with black to the monitor's size

        with closing(cast):
            yield take

    def windows(self) -> list[Window]:
        """Their places are of no use with a screenshot, whose own place is unknown."""
        return shell_windows() if self._has_gstreamer and self._has_portal is not False else []

    def pointer(self) -> Point:
        raise SeesayError(words.not_on_wayland())

    def focused(self, window: Window) -> Box | None:
        return accessibility.focused_box(window.process, window.box[:2])

    def pictures_at_cursor(self, window: Window) -> list[PagePicture]:
        found = accessibility.pictures_at_cursor(window.process, window.box[:2])
        return [PagePicture(*each) for each in found]

    def alt_text_at(self, window: Window, point: Point) -> str | None:
        return accessibility.alt_text_at(window.process, window.box, point, window.box[:2])

    def controls(self, window: Window) -> list[Control]:
        return accessibility.controls_of(window.process, window.box, window.box[:2])

    def activate(self, window: Window) -> None:
        """The compositor gives the focus back by itself, once Seesay's window has gone."""

    def prepare_click(self, point: Point) -> None:
        """Any question comes now, before the screen is checked."""
        if not self._can_cast():
            raise SeesayError(words.not_on_wayland())
        if not self._button_at(point):
            with _portal_errors(words.no_pointer):
                self._cast("pointer").close()

    def click(self, point: Point) -> None:
        if press := self._button_at(point):
            press()
        else:
            with _portal_errors(words.no_pointer), closing(self._cast("pointer")) as cast:
                cast.click(point)

    def _button_at(self, point: Point) -> Callable[[], None] | None:
        """Its accessible action needs no consent."""
        window = window_at((each for each in self.windows() if not each.own), point)
        return accessibility.button_at(window.process, window.box, point) if window else None

    @cached_property
    def _has_gstreamer(self) -> bool:
        return has_gstreamer()

    def _can_cast(self) -> bool:
        if self._has_gstreamer and not self._has_portal:
            with _portal_errors(), open_portal() as bus:
                self._has_portal = offers(bus, "ScreenCast")
        return bool(self._has_portal)

    def _cast(self, kind: Kind) -> Cast:
        return Cast(kind, partial(self._tell, partial(words.desktop_asks, kind)))

    @contextmanager
    def _sharing(self) -> Iterator[Cast]:
        with self._turn:
            if self._idle:
                self._idle.cancel()
            with _portal_errors():
                self._screen = self._screen or self._cast("screen")
            try:
                yield self._screen
            finally:
                self._idle = threading.Timer(_IDLE_SECONDS, self._stop_sharing)
                self._idle.daemon = True
                self._idle.start()

    def _stop_sharing(self) -> None:
        with self._turn:
            if self._screen:
                self._screen.close()
            self._screen = None

    def _screenshot(self) -> Image.Image:
        """GNOME flashes for each, and asks its question only while Seesay has the focus."""
        asking = partial(self._tell, partial(words.desktop_asks, "screenshot"))
        refusal = words.no_permission if self._has_gstreamer else words.no_screenshots
        with _portal_errors(refusal), open_portal() as bus:
            taken = request(
                bus, "Screenshot.Screenshot", "s", "", asking=asking, interactive=("b", False)
            )
        path = Path(unquote(urlparse(taken["uri"]).path))
        try:
            return load_picture(path).image
        finally:
            path.unlink(missing_ok=True)  # the portal leaves it among the user's pictures
