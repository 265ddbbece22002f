"""The X11 desktop, through the hints that window managers keep."""

import threading
from contextlib import suppress
from typing import Any

from Xlib import X, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

from seesay_app.capture.desktop import PagePicture, Point, Window
from seesay_app.capture.pixels import PlainPixels
from seesay_app.linux import accessibility
from seesay_app.linux.display import open_display
from seesay_app.linux.programs import program_name
from seesay_engine.facts.screen import Control, PopupKind
from seesay_engine.pictures.picture import Box

_ASKED_BY_USER = 2
_MOST_MENUS = 6
_POPUPS: dict[str, PopupKind] = {
    "DIALOG": "dialog",
    **dict.fromkeys(("DROPDOWN_MENU", "POPUP_MENU", "COMBO"), "menu"),
}


class Backend(PlainPixels):
    def __init__(self) -> None:
        self._display = open_display()
        # python-xlib can leave a thread waiting for ever for a reply that another has taken.
        self._turn = threading.Lock()
        self._root = self._display.screen().root

    def windows(self) -> list[Window]:
        with self._turn:
            return self._windows()

    def _windows(self) -> list[Window]:
        active = self._hint(self._root, "_NET_ACTIVE_WINDOW")
        found = self._menus()
        for number in reversed(self._hint(self._root, "_NET_CLIENT_LIST_STACKING")):
            window = self._display.create_resource_object("window", number)
            with suppress(error.XError):  # it has just closed
                if self._is_on_show(window):
                    found.append(self._measured(window, active=number in active))
        return found

    def pointer(self) -> Point:
        with self._turn:
            place = self._root.query_pointer()
        return place.root_x, place.root_y

    def focused(self, window: Window) -> Box | None:
        return accessibility.focused_box(window.process)

    def pictures_at_cursor(self, window: Window) -> list[PagePicture]:
        return [PagePicture(*each) for each in accessibility.pictures_at_cursor(window.process)]

    def alt_text_at(self, window: Window, point: Point) -> str | None:
        return accessibility.alt_text_at(window.process, window.box, point)

    def controls(self, window: Window) -> list[Control]:
        return accessibility.controls_of(window.process, window.box)

    def activate(self, window: Window) -> None:
        with self._turn:
            request = ClientMessage(
                window=window.id,
                client_type=self._display.get_atom("_NET_ACTIVE_WINDOW"),
                data=(32, [_ASKED_BY_USER, X.CurrentTime, 0, 0, 0]),
            )
            self._root.send_event(request, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
            self._display.sync()

    def click(self, point: Point) -> None:
        with self._turn:
            xtest.fake_input(self._display, X.MotionNotify, x=point[0], y=point[1])
            for event in (X.ButtonPress, X.ButtonRelease):
                xtest.fake_input(self._display, event, X.Button1)
            self._display.sync()

    def _menus(self) -> list[Window]:
        """No window manager lists them, but they are the last of the root's children."""
        menus = []
        for window in reversed(self._root.query_tree().children[-_MOST_MENUS:]):
            with suppress(error.XError):
                looks = window.get_attributes()
                loose = looks.override_redirect and looks.map_state == X.IsViewable
                if loose and self._popup(window) == "menu":
                    menus.append(self._measured(window, active=False))
        return menus

    def _popup(self, window: Any) -> PopupKind | None:
        for name, kind in _POPUPS.items():
            atom = self._display.get_atom(f"_NET_WM_WINDOW_TYPE_{name}")
            if atom in self._hint(window, "_NET_WM_WINDOW_TYPE"):
                return kind
        return None

    def _title(self, window: Any) -> str:
        for name, encoding in (("_NET_WM_NAME", "utf-8"), ("WM_NAME", "latin-1")):
            if title := bytes(code % 256 for code in self._hint(window, name)):
                return title.decode(encoding, "replace")
        return ""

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
        names = window.get_wm_class() or ("", "")
        said = program_name(*names), self._title(window), self._popup(window)
        return Window(window.id, box, frame, process, names[1] == "Seesay", active, *said)


def _grown(box: Box, sides: list[int]) -> Box:
    left, right, top, bottom = sides if len(sides) == 4 else (0, 0, 0, 0)
    return Box(box.left - left, box.top - top, box.right + right, box.bottom + bottom)
