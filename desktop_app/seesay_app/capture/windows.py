"""The Windows desktop, in physical pixels."""

import ctypes
import os
import struct
import sys
from ctypes import byref, sizeof
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LPARAM, POINT, RECT
from functools import lru_cache
from pathlib import Path
from typing import Any

from PIL import Image

from seesay_app.capture import automation
from seesay_app.capture.desktop import PagePicture, Point, Window
from seesay_app.capture.graphics import GraphicsCapture
from seesay_app.capture.pixels import PlainPixels
from seesay_engine.facts.screen import Control, PopupKind
from seesay_engine.pictures.picture import Box

assert sys.platform == "win32"

_user, _compositor = ctypes.WinDLL("user32"), ctypes.WinDLL("dwmapi")
_kernel, _version = ctypes.WinDLL("kernel32"), ctypes.WinDLL("version")
_user.GetForegroundWindow.restype, _kernel.OpenProcess.restype = HWND, HANDLE
_LONGEST, _QUERY_LIMITED = 1024, 0x1000
_POPUPS: dict[str, PopupKind] = {"#32770": "dialog", "#32768": "menu"}  # by the window's class
_PER_MONITOR_V2 = -4
_EXTENDED_STYLE, _CLICK_THROUGH = -20, 0x20
_FRAME_BOUNDS, _CLOAKED = 9, 14
_LEFT_DOWN, _LEFT_UP = 0x2, 0x4


class Backend(PlainPixels):
    def __init__(self) -> None:
        # Otherwise Windows scales the coordinates. Under Qt this is already set.
        _user.SetProcessDpiAwarenessContext(HANDLE(_PER_MONITOR_V2))
        self._graphics = GraphicsCapture()

    def grab(self, area: Box) -> Image.Image:
        return self._graphics.grab(area) or super().grab(area)

    def windows(self) -> list[Window]:
        numbers: list[int] = []

        def note(number: int, _unused: int) -> bool:
            numbers.append(number)
            return True

        _user.EnumWindows(ctypes.WINFUNCTYPE(BOOL, HWND, LPARAM)(note), 0)
        # EnumWindows leaves out Start, Search and the shell's other surfaces.
        if (front := _user.GetForegroundWindow()) and front not in numbers:
            numbers.insert(0, front)
        found = [_measured(number) for number in numbers if _is_on_show(HWND(number))]
        return [window for window in found if window.box.width > 1 and window.box.height > 1]

    def pointer(self) -> Point:
        place = POINT()
        _user.GetCursorPos(byref(place))
        return place.x, place.y

    def focused(self, window: Window) -> Box | None:
        return automation.focused_box()

    def pictures_at_cursor(self, window: Window) -> list[PagePicture]:
        return automation.pictures_at_cursor()

    def alt_text_at(self, window: Window, point: Point) -> str | None:
        return automation.alt_text_at(point)

    def controls(self, window: Window) -> list[Control]:
        return automation.controls_in(window.id)

    def activate(self, window: Window) -> None:
        _user.SetForegroundWindow(HWND(window.id))

    def click(self, point: Point) -> None:
        _user.SetCursorPos(*point)
        for event in (_LEFT_DOWN, _LEFT_UP):
            _user.mouse_event(event, 0, 0, 0, 0)


def _box(rect: RECT) -> Box:
    return Box(rect.left, rect.top, rect.right, rect.bottom)


def _is_on_show(handle: HWND) -> bool:
    cloaked = DWORD()  # on another virtual desktop, or suspended
    _compositor.DwmGetWindowAttribute(handle, _CLOAKED, byref(cloaked), sizeof(cloaked))
    overlay = _user.GetWindowLongW(handle, _EXTENDED_STYLE) & _CLICK_THROUGH
    return bool(_user.IsWindowVisible(handle)) and not (
        _user.IsIconic(handle) or cloaked.value or overlay
    )


def _measured(number: int) -> Window:
    handle, frame, inside, corner, process = HWND(number), RECT(), RECT(), POINT(), DWORD()
    if _compositor.DwmGetWindowAttribute(handle, _FRAME_BOUNDS, byref(frame), sizeof(frame)):
        _user.GetWindowRect(handle, byref(frame))
    _user.GetClientRect(handle, byref(inside))
    _user.ClientToScreen(handle, byref(corner))
    _user.GetWindowThreadProcessId(handle, byref(process))
    box = Box(corner.x, corner.y, corner.x + inside.right, corner.y + inside.bottom)
    own, active = process.value == os.getpid(), number == _user.GetForegroundWindow()
    # Unlike GetWindowText, this never waits for the window's thread.
    title, popup = _text(_user.InternalGetWindowText, handle), _text(_user.GetClassNameW, handle)
    said = _program(process.value), title, _POPUPS.get(popup)
    return Window(number, box, _box(frame), process.value, own, active, *said)


def _text(read: Any, handle: HWND) -> str:
    text = ctypes.create_unicode_buffer(_LONGEST)
    read(handle, text, _LONGEST)
    return str(text.value)


def _program(process: int) -> str:
    """Even an elevated program lets its file's name be asked."""
    path, length = ctypes.create_unicode_buffer(_LONGEST), DWORD(_LONGEST)
    if opened := _kernel.OpenProcess(_QUERY_LIMITED, False, process):
        _kernel.QueryFullProcessImageNameW(HANDLE(opened), 0, path, byref(length))
        _kernel.CloseHandle(HANDLE(opened))
    return _description(path.value)


@lru_cache(64)
def _description(path: str) -> str:
    """What Task Manager calls a program, or else its file's name."""
    name = Path(path).stem
    if name == "ApplicationFrameHost":  # it frames every Store app, whose title is its name
        return ""
    size = _version.GetFileVersionInfoSizeW(path, None)
    block, at, length = ctypes.create_string_buffer(size), ctypes.c_void_p(), DWORD()

    def holds(key: str) -> bool:
        return bool(_version.VerQueryValueW(block, key, byref(at), byref(length)) and length.value)

    read = size and _version.GetFileVersionInfoW(path, 0, size, block)
    if read and holds(r"\VarFileInfo\Translation"):
        language, page = struct.unpack("<HH", ctypes.string_at(at, 4))
        if holds(rf"\StringFileInfo\{language:04x}{page:04x}\FileDescription"):
            return ctypes.wstring_at(at).strip() or name
    return name
