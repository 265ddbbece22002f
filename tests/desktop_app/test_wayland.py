import queue

import pytest
from PIL import Image

from rig.desktop.portal import Portal
from seesay_app.cli.capturing import capture
from seesay_app.hotkeys.grab import grab_keys
from seesay_app.hotkeys.keys import Key
from seesay_engine.errors import SeesayError

KEYS = {"screen": Key.parse("Ctrl+Shift+Meta+S"), "stop": Key.parse("Alt+PageUp")}


@pytest.fixture
def wayland(inside, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")


@pytest.fixture
def portal(wayland, session, keep):
    return keep(Portal(session, Image.new("RGB", (300, 200), "red")))


def test_the_screen_comes_through_the_portal_and_leaves_no_file(portal):
    picture = capture("screen", None)
    assert (picture.image.size, picture.image.getpixel((5, 5))) == ((300, 200), (255, 0, 0))
    assert not portal.saved.exists()
    with pytest.raises(SeesayError, match="Wayland hides"):
        capture("window", None)


def test_keys_come_through_the_portal(portal):
    portal.withheld = {"stop"}
    pressed = queue.Queue()
    grab = grab_keys(KEYS, pressed.put)
    assert grab.refused.result(60) == ["stop"]
    assert portal.triggers == {"screen": "CTRL+SHIFT+LOGO+s", "stop": "ALT+Page_Up"}
    portal.press("screen")
    assert pressed.get(timeout=60) == "screen"
    grab.release()


def test_a_refusal_is_announced(portal):
    portal.agrees = False
    with pytest.raises(SeesayError, match="not allowed to see the screen"):
        capture("screen", None)
    with pytest.raises(SeesayError, match="seesay app screen"):
        grab_keys(KEYS, print).refused.result(60)


def test_a_missing_portal_is_named(wayland):
    with pytest.raises(SeesayError, match="Install xdg-desktop-portal"):
        capture("screen", None)
