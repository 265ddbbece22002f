"""macOS's frameworks are played by stand-ins that answer as WebKit's and OpenCV's sources say."""

import importlib
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import mss.darwin
import pytest

from seesay_app import voiceover
from seesay_app.camera.camera import Camera
from seesay_app.capture.desktop import Window
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.picture import Box


@pytest.fixture
def mac(monkeypatch):
    """Each framework, by its name."""
    frameworks = {
        x: MagicMock() for x in ("ApplicationServices", "AppKit", "AVFoundation", "Quartz")
    }
    for name, framework in frameworks.items():
        monkeypatch.setitem(sys.modules, name, framework)
    monkeypatch.setattr(mss.darwin, "IMAGE_OPTIONS", mss.darwin.IMAGE_OPTIONS)
    monkeypatch.setattr(sys, "platform", "darwin")
    yield frameworks
    for part in ("capture", "camera"):
        sys.modules.pop(f"seesay_app.{part}.macos", None)


def test_a_retina_screen_is_taken_at_its_full_size(mac):
    assert mss.darwin.IMAGE_OPTIONS & mss.darwin.kCGWindowImageNominalResolution
    importlib.import_module("seesay_app.capture.macos")
    assert not mss.darwin.IMAGE_OPTIONS & mss.darwin.kCGWindowImageNominalResolution


@pytest.mark.parametrize("start", ["_", ""], ids=["WebKit", "Chromium"])
def test_the_picture_at_voiceovers_cursor_is_found(mac, start):
    corner, size = SimpleNamespace(x=10, y=20), SimpleNamespace(width=30, height=40)
    frame = SimpleNamespace(origin=corner, size=size)
    picture = {"AXRole": "AXImage", "AXDescription": "A harbour", "AXFrame": frame}
    page = {
        "AXSelectedTextMarkerRange": "range",
        (f"{start}AXStartTextMarkerForTextMarkerRange", "range"): "marker",
        ("AXUIElementForTextMarker", "marker"): picture,
    }

    def copy(element, key, _out):
        return key not in element, element.get(key)

    services = mac["ApplicationServices"]
    services.AXUIElementCreateApplication.return_value = {"AXFocusedUIElement": page}
    services.AXUIElementCopyAttributeValue = copy
    services.AXUIElementCopyParameterizedAttributeValue = lambda e, *key: copy(e, key[:2], None)
    services.AXValueGetValue = lambda value, *_: (True, value)
    desktop = importlib.import_module("seesay_app.capture.macos").Backend()
    box = Box(0, 0, 99, 99)
    (found,) = desktop.pictures_at_cursor(Window(1, box, box, 7, own=False, active=True))
    assert (found.alt_text, found.reveal()) == ("A harbour", Box(10, 20, 40, 60))


@pytest.mark.parametrize("answer", [3, 2], ids=["allowed", "denied"])
def test_the_camera_waits_while_macos_asks(mac, answer):
    system, waits = mac["AVFoundation"].AVCaptureDevice, []

    def status(_kind=None):
        asked = system.requestAccessForMediaType_completionHandler_.called
        return answer if asked and len(waits) >= 3 else 0

    system.authorizationStatusForMediaType_ = status
    camera = Camera()
    camera._call = lambda method, *_: "frame" if method == "look" else status() != 3 and "busy"
    if answer == 3:
        assert next(camera.frames("", waits.append)) == "frame"
    else:
        with pytest.raises(SeesayError, match="not allowed to use the camera"):
            next(camera.frames("", waits.append))


def test_voiceover_needs_its_applescript_setting(mac, monkeypatch, tmp_path):
    monkeypatch.setattr(voiceover, "_SETTING", str(setting := tmp_path / "enabled"))
    assert voiceover.voiceover_refuses()
    setting.touch()
    assert not voiceover.voiceover_refuses()
