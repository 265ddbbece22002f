"""The X11 desktop, through the hints that window managers keep."""

from contextlib import suppress
from typing import Any

from Xlib import X, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

from seesay_app.capture.desktop import Point, Window
from seesay_app.capture.pixels import PlainPixels
from seesay_app.linux.accessibility import focused_box
from seesay_app.linux.display import open_display
from seesay_engine.pictures.picture import Box

_ASKED_BY_USER = 2


class Backend(PlainPixels):
    def __init__(self) -> None:
        self._display = open_display()
        self._root = self._display.screen().root

    def windows(self) -> list[Window]:
        active = self._hint(self._root, "_NET_ACTIVE_WINDOW")
        found = []
        for number in reversed(self._hint(self._root, "_NET_CLIENT_LIST_STACKING")):
            window = self._display.create_resource_object("window", number)
            with suppress(error.XError):  # it has just closed
                if self._is_on_show(window):
                    found.append(self._measured(window, active=number in active))
        return found

    def pointer(self) -> Point:
        place = self._root.query_pointer()
        return place.root_x, place.root_y

    def focused(self, window: Window) -> Box | None:
        return focused_box(window.process)

    def activate(self, window: Window) -> None:
        request = ClientMessage(
            window=window.id,
            client_type=self._display.get_atom("_NET_ACTIVE_WINDOW"),
            data=(32, [_ASKED_BY_USER, X.CurrentTime, 0, 0, 0]),
        )
        self._root.send_event(request, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._display.sync()

    def click(self, point: Point) -> None:
        xtest.fake_input(self._display, X.MotionNotify, x=point[0], y=point[1])
        for event in (X.ButtonPress, X.ButtonRelease):
            xtest.fake_input(self._display, event, X.Button1)
        self._display.sync()

    def _hint(self, window: Any, name: str) -> list[int]:
        hint = window.get_full_property(self._display.get_atom(name), X.AnyPropertyType)
        return list(hint.value) if hint else []

    def _is_on_show(self, window: Any) -> bool:
        hidden = self._display.get_atom("_NET_WM_STATE_HIDDEN") in self._hint(
            window, "_NET_WM_STATE"
        )
        return window.get_attributes().map_state == X.IsViewable and not hidden

    def _measured(self, window: Any, *, active: bool) -> Window:
        size, corner = window.get_geometry(), self._root.translate_coords(window, 0, 0)
        whole = Box(corner.x, corner.y, corner.x + size.width, corner.y + size.height)
        # GTK counts the shadow that it draws as part of the window.
        box = _grown(whole, [-side for side in self._hint(window, "_GTK_FRAME_EXTENTS")])
        frame = _grown(box, self._hint(window, "_NET_FRAME_EXTENTS"))
        process = next(iter(self._hint(window, "_NET_WM_PID")), 0)
        own = (window.get_wm_class() or ("", ""))[1] == "Seesay"
        return Window(window.id, box, frame, process, own, active)


def _grown(box: Box, sides: list[int]) -> Box:
    left, right, top, bottom = sides if len(sides) == 4 else (0, 0, 0, 0)
    return Box(box.left - left, box.top - top, box.right + right, box.bottom + bottom)
