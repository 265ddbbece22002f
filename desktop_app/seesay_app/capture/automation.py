"""What UI Automation knows of other programs on Windows, in physical pixels."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from seesay_app.capture.desktop import PagePicture, Point
from seesay_engine.facts.screen import Control, Role
from seesay_engine.pictures.picture import Box

_IMAGE, _TEXT_PATTERN, _DESCENDANTS, _CHARACTER = 50006, 10014, 4, 0
_BOX, _TYPE, _NAME, _PASSWORD, _OFF_SCREEN = 30001, 30003, 30005, 30019, 30022
_VALUE, _SELECTED, _TOGGLED = 30045, 30079, 30086
_ROLES: dict[int, Role] = {
    **{50000: "button", 50002: "check box", 50003: "drop-down list", 50004: "text field"},
    **{50005: "link", 50007: "row", 50011: "menu item", 50012: "progress bar"},
    **{50013: "radio button", 50015: "slider", 50019: "tab", 50024: "row", 50031: "button"},
}


@contextmanager
def _automation() -> Iterator[Any]:
    import comtypes.client

    comtypes.CoInitialize()
    module = comtypes.client.GetModule("UIAutomationCore.dll")
    yield comtypes.client.CreateObject(module.CUIAutomation)


def _quietly() -> suppress:
    """A program may be gone or busy, and a pointer that it gives may be null."""
    import comtypes

    return suppress(OSError, ValueError, comtypes.COMError)


def _box(rect: Any) -> Box:
    return Box(rect.left, rect.top, rect.right, rect.bottom)


def focused_box() -> Box | None:
    with _quietly(), _automation() as automation:
        return _box(automation.GetFocusedElement().CurrentBoundingRectangle)
    return None


def pictures_at_cursor() -> list[PagePicture]:
    """The picture that has the focus, or that the caret of the focused document is on."""
    with _quietly(), _automation() as automation:
        element = automation.GetFocusedElement()
        if element.CurrentControlType != _IMAGE:
            from comtypes.gen.UIAutomationClient import IUIAutomationTextPattern

            text = element.GetCurrentPattern(_TEXT_PATTERN).QueryInterface(IUIAutomationTextPattern)
            caret = text.GetSelection().GetElement(0)
            caret.ExpandToEnclosingUnit(_CHARACTER)
            element = caret.GetEnclosingElement()
        if element.CurrentControlType == _IMAGE:
            box = _box(element.CurrentBoundingRectangle)
            return [PagePicture(element.CurrentName or "", lambda: box)]
    return []


def alt_text_at(point: Point) -> str | None:
    from ctypes.wintypes import POINT

    with _quietly(), _automation() as automation:
        element = automation.ElementFromPoint(POINT(*point))
        return element.CurrentName or "" if element.CurrentControlType == _IMAGE else None
    return None


def controls_in(handle: int) -> list[Control]:
    with _quietly(), _automation() as automation:
        wanted = automation.CreateCacheRequest()
        for each in (_BOX, _TYPE, _NAME, _PASSWORD, _VALUE, _SELECTED, _TOGGLED):
            wanted.AddProperty(each)
        on_show = automation.CreatePropertyCondition(_OFF_SCREEN, False)
        found = automation.ElementFromHandle(handle).FindAllBuildCache(
            _DESCENDANTS, on_show, wanted
        )
        return list(filter(None, (_control(found.GetElement(at)) for at in range(found.Length))))
    return []


def _control(element: Any) -> Control | None:
    role, get = _ROLES.get(element.CachedControlType), element.GetCachedPropertyValue
    box = target = _box(element.CachedBoundingRectangle)
    if not role or min(box.width, box.height) < 2 or (role == "row" and not get(_SELECTED)):
        return None
    on = bool(get(_SELECTED)) if role in ("radio button", "tab", "row") else None
    if role == "check box":
        on = {0: False, 1: True}.get(get(_TOGGLED))
    if role in ("check box", "radio button"):
        target = box._replace(right=min(box.right, box.left + box.height))
    shown = role in ("text field", "drop-down list") and not get(_PASSWORD)
    return Control(
        role, element.CachedName or "", box, target, on, get(_VALUE) or "" if shown else ""
    )
