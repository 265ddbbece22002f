"""The macOS desktop, in points."""

import os
from typing import Any

import ApplicationServices as services
import Quartz
from AppKit import NSApplicationActivateIgnoringOtherApps, NSRunningApplication
from PIL import Image

from seesay_app.capture.desktop import Point, Window
from seesay_app.capture.pixels import PlainPixels
from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.picture import Box


class Backend(PlainPixels):
    def grab(self, area: Box) -> Image.Image:
        # Without permission macOS gives the wallpaper, with no error.
        if not (Quartz.CGPreflightScreenCaptureAccess() or Quartz.CGRequestScreenCaptureAccess()):
            raise SeesayError(words.no_permission())
        return super().grab(area)

    def windows(self) -> list[Window]:
        on_show = (
            Quartz.kCGWindowListOptionOnScreenOnly | Quartz.kCGWindowListExcludeDesktopElements
        )
        found: list[Window] = []
        for window in Quartz.CGWindowListCopyWindowInfo(on_show, Quartz.kCGNullWindowID):
            if window["kCGWindowLayer"] == 0 and window["kCGWindowAlpha"] > 0:
                bounds, process = window["kCGWindowBounds"], window["kCGWindowOwnerPID"]
                box = _box(*(bounds[name] for name in ("X", "Y", "Width", "Height")))
                own = process == os.getpid()
                found.append(Window(window["kCGWindowNumber"], box, box, process, own, not found))
        return found

    def pointer(self) -> Point:
        place = Quartz.CGEventGetLocation(Quartz.CGEventCreate(None))
        return round(place.x), round(place.y)

    def focused(self, window: Window) -> Box | None:
        _need_control()
        control = _attribute(
            services.AXUIElementCreateApplication(window.process), "AXFocusedUIElement"
        )
        frame = _attribute(control, "AXFrame") if control else None
        if frame is None:
            return None
        _, rect = services.AXValueGetValue(frame, services.kAXValueCGRectType, None)
        return _box(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height)

    def activate(self, window: Window) -> None:
        if program := NSRunningApplication.runningApplicationWithProcessIdentifier_(window.process):
            program.activateWithOptions_(NSApplicationActivateIgnoringOtherApps)

    def click(self, point: Point) -> None:
        _need_control()
        for kind in (Quartz.kCGEventLeftMouseDown, Quartz.kCGEventLeftMouseUp):
            event = Quartz.CGEventCreateMouseEvent(None, kind, point, Quartz.kCGMouseButtonLeft)
            Quartz.CGEventPost(Quartz.kCGHIDEventTap, event)


def _need_control() -> None:
    if not services.AXIsProcessTrustedWithOptions({services.kAXTrustedCheckOptionPrompt: True}):
        raise SeesayError(words.no_control())


def _attribute(element: Any, name: str) -> Any:
    failed, value = services.AXUIElementCopyAttributeValue(element, name, None)
    return None if failed else value


def _box(left: float, top: float, width: float, height: float) -> Box:
    return Box(round(left), round(top), round(left + width), round(top + height))
