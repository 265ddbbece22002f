"""The Windows desktop, in physical pixels."""

import ctypes
import os
import sys
from contextlib import suppress
from ctypes import byref, sizeof
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LPARAM, POINT, RECT

from PIL import Image

from seesay_app.capture.desktop import Point, Window
from seesay_app.capture.graphics import GraphicsCapture
from seesay_app.capture.pixels import PlainPixels
from seesay_engine.pictures.picture import Box

assert sys.platform == "win32"

_user, _compositor = ctypes.WinDLL("user32"), ctypes.WinDLL("dwmapi")
_user.GetForegroundWindow.restype = HWND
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
        import comtypes.client

        with suppress(OSError, ValueError, comtypes.COMError):
            comtypes.CoInitialize()
            module = comtypes.client.GetModule("UIAutomationCore.dll")
            automation = comtypes.client.CreateObject(module.CUIAutomation)
            return _box(automation.GetFocusedElement().CurrentBoundingRectangle)
        return None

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
    return Window(number, box, _box(frame), process.value, own, active)
