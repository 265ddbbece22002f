"""The Windows desktop, in physical pixels."""

import ctypes
import os
import sys
import time
from contextlib import suppress
from ctypes import byref, sizeof
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LPARAM, POINT, RECT

from PIL import Image

from seesay_app.capture.desktop import Point, Window
from seesay_app.capture.pixels import PlainPixels
from seesay_app.log import log_failure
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

    def grab(self, area: Box) -> Image.Image:
        try:
            return _graphics_capture(area)
        except Exception as error:  # it is absent from remote sessions, and fails in many ways
            log_failure(error)
            return super().grab(area)

    def windows(self) -> list[Window]:
        numbers: list[int] = []

        def note(number: int, _unused: int) -> bool:
            numbers.append(number)
            return True

        _user.EnumWindows(ctypes.WINFUNCTYPE(BOOL, HWND, LPARAM)(note), 0)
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


def _graphics_capture(area: Box) -> Image.Image:
    """Windows Graphics Capture sees under a screen curtain, where GDI gives black."""
    os.environ.setdefault("DXCAM_WINRT_CURSOR_CAPTURE", "0")
    import dxcam

    for device, outputs in enumerate(dxcam.DXFactory().outputs):
        for number, output in enumerate(outputs):
            output.update_desc()
            left, top, right, bottom = _box(output.desc.DesktopCoordinates)
            if left <= area.left < right and top <= area.top < bottom:
                part = (area.left - left, area.top - top, area.right - left, area.bottom - top)
                with dxcam.create(device, number, max_buffer_len=1, backend="winrt") as camera:
                    for _ in range(20):
                        if (frame := camera.grab(part)) is not None:
                            return Image.fromarray(frame)
                        time.sleep(0.02)
    raise OSError("no frame")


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
