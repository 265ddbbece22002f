"""The macOS desktop, in points."""

import os
import time
from typing import Any

import ApplicationServices as services
import mss.darwin
import Quartz
from AppKit import NSApplicationActivateIgnoringOtherApps, NSRunningApplication
from PIL import Image

from seesay_app.capture.desktop import PagePicture, Point, Window
from seesay_app.capture.pixels import PlainPixels
from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError
from seesay_engine.facts.screen import Control, PopupKind, Role
from seesay_engine.pictures.picture import Box

_LAYERS: dict[int, PopupKind | None] = {0: None, 8: "dialog", 101: "menu"}
_TREE_SECONDS = 2
_ROLES: dict[str, Role] = {
    **{"AXButton": "button", "AXCheckBox": "check box", "AXRadioButton": "radio button"},
    **{"AXTextField": "text field", "AXPopUpButton": "drop-down list", "AXLink": "link"},
    **{"AXComboBox": "drop-down list", "AXSlider": "slider", "AXMenuButton": "button"},
}
# WebKit answers only to the name with the underscore, and Chromium to the other.
_RANGE_STARTS = ("_AXStartTextMarkerForTextMarkerRange", "AXStartTextMarkerForTextMarkerRange")

# Or a Retina screen would come at half its size, too small to read.
mss.darwin.IMAGE_OPTIONS &= ~mss.darwin.kCGWindowImageNominalResolution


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
            if window["kCGWindowLayer"] in _LAYERS and window["kCGWindowAlpha"] > 0:
                bounds, process = window["kCGWindowBounds"], window["kCGWindowOwnerPID"]
                box = _box(*(bounds[name] for name in ("X", "Y", "Width", "Height")))
                own, popup = process == os.getpid(), _LAYERS[window["kCGWindowLayer"]]
                active = popup != "menu" and not any(each.active for each in found)
                names = (str(window.get(f"kCGWindow{x}", "")) for x in ("OwnerName", "Name"))
                said = next(names), next(names), popup
                found.append(
                    Window(window["kCGWindowNumber"], box, box, process, own, active, *said)
                )
        return found

    def pointer(self) -> Point:
        place = Quartz.CGEventGetLocation(Quartz.CGEventCreate(None))
        return round(place.x), round(place.y)

    def focused(self, window: Window) -> Box | None:
        _need_control()
        return _frame(_attribute(_program(window), "AXFocusedUIElement"))

    def pictures_at_cursor(self, window: Window) -> list[PagePicture]:
        """VoiceOver keeps a page's selection at its cursor."""
        _need_control()
        element = _attribute(_program(window), "AXFocusedUIElement")
        if selection := _attribute(element, "AXSelectedTextMarkerRange"):
            marker = next(
                filter(None, (_asked(element, x, selection) for x in _RANGE_STARTS)), None
            )
            element = _asked(element, "AXUIElementForTextMarker", marker) or element
        box = _frame(element) if _attribute(element, "AXRole") == "AXImage" else None
        return [PagePicture(_name(element), lambda: box)] if box else []

    def alt_text_at(self, window: Window, point: Point) -> str | None:
        _, element = services.AXUIElementCopyElementAtPosition(_program(window), *point, None)
        return _name(element) if _attribute(element, "AXRole") == "AXImage" else None

    def controls(self, window: Window) -> list[Control]:
        found, deadline = [], time.monotonic() + _TREE_SECONDS
        waiting = [_attribute(_program(window), "AXFocusedWindow")]
        while waiting and time.monotonic() < deadline:
            element = waiting.pop()
            if (role := _ROLES.get(_attribute(element, "AXRole"))) and (box := _frame(element)):
                value = _attribute(element, "AXValue")
                on = (
                    {0: False, 1: True}.get(value)
                    if role in ("check box", "radio button")
                    else None
                )
                secret = _attribute(element, "AXSubrole") == "AXSecureTextField"
                text = value if isinstance(value, str) and not secret else ""
                found.append(Control(role, _name(element), box, box, on, str(text)))
            else:
                waiting += _attribute(element, "AXChildren") or ()
        return found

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


def _program(window: Window) -> Any:
    return services.AXUIElementCreateApplication(window.process)


def _name(element: Any) -> str:
    return str(_attribute(element, "AXTitle") or _attribute(element, "AXDescription") or "")


def _frame(element: Any) -> Box | None:
    if (frame := _attribute(element, "AXFrame")) is None:
        return None
    _, rect = services.AXValueGetValue(frame, services.kAXValueCGRectType, None)
    return _box(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height)


def _asked(element: Any, name: str, about: Any) -> Any:
    if about is None:
        return None
    failed, value = services.AXUIElementCopyParameterizedAttributeValue(element, name, about, None)
    return None if failed else value


def _attribute(element: Any, name: str) -> Any:
    if element is None:
        return None
    failed, value = services.AXUIElementCopyAttributeValue(element, name, None)
    return None if failed else value


def _box(left: float, top: float, width: float, height: float) -> Box:
    return Box(round(left), round(top), round(left + width), round(top + height))
