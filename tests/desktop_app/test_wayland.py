"""Wayland without a compositor. test_gnome.py has a real one."""

import os
import queue

import pytest
from jeepney import HeaderFields, MessageType
from PIL import Image

from rig.desktop.portal import Portal
from seesay_app.cli.capturing import capture_shot
from seesay_app.hotkeys.grab import grab_keys
from seesay_app.hotkeys.keys import Key
from seesay_app.linux.bus import call
from seesay_engine.errors import SeesayError

KEYS = {"screen": Key.parse("Ctrl+Shift+Meta+S"), "stop": Key.parse("Alt+PageUp")}


@pytest.fixture
def wayland(inside, session, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(session.folder))
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "")
    monkeypatch.delenv("XDG_CURRENT_DESKTOP", raising=False)
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")


@pytest.fixture
def portal(wayland, session, keep):
    return keep(Portal(session, Image.new("RGB", (300, 200), "red")))


def test_the_screen_comes_through_the_portal_and_leaves_no_file(portal):
    picture = capture_shot("screen", None).picture
    assert (picture.image.size, picture.image.getpixel((5, 5))) == ((300, 200), (255, 0, 0))
    assert not portal.saved.exists()
    with pytest.raises(SeesayError, match="Wayland hides"):
        capture_shot("window", None)


def test_keys_come_through_the_portal(portal):
    portal.withheld = {"stop"}
    pressed = queue.Queue()
    grab = grab_keys(KEYS, pressed.put)
    assert grab.refused.result(60) == ["stop"]
    assert portal.triggers == {"screen": "CTRL+SHIFT+LOGO+s", "stop": "ALT+Page_Up"}
    portal.press("screen")
    assert pressed.get(timeout=60) == "screen"
    grab.release()


def test_keys_that_gnome_48_0_binds_without_saying_yes_are_used(portal):
    portal.response = 2
    pressed = queue.Queue()
    grab = grab_keys(KEYS, pressed.put)
    assert grab.refused.result(60) == []
    portal.press("stop", activation_token=("s", "raise-it"))
    assert (pressed.get(timeout=60), os.environ["XDG_ACTIVATION_TOKEN"]) == ("stop", "raise-it")
    grab.release()


def test_a_refusal_is_announced(portal):
    portal.agrees = False
    with pytest.raises(SeesayError, match="not allowed to see the screen"):
        capture_shot("screen", None)
    with pytest.raises(SeesayError, match="seesay app screen"):
        grab_keys(KEYS, print).refused.result(60)


def test_a_missing_portal_is_named(wayland):
    with pytest.raises(SeesayError, match="Install xdg-desktop-portal"):
        capture_shot("screen", None)


def test_seesay_gives_its_name_before_it_asks_for_keys(wayland, session, monkeypatch, tmp_path):
    """The test plays a portal of version 1.21, which is newer than Debian's."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "system"))
    with session.bus() as bus:
        daemon, portal = "org.freedesktop.DBus", "org.freedesktop.portal.Desktop"
        call(bus, daemon, "/org/freedesktop/DBus", f"{daemon}.RequestName", "su", portal, 0)
        grab = grab_keys(KEYS, print)
        while (first := bus.receive(timeout=60)).header.message_type != MessageType.method_call:
            pass
        grab.release()
    assert (first.header.fields[HeaderFields.member], first.body) == (
        "Register",
        ("app.seesay.Seesay", {}),
    )
    assert "seesay_app" in (tmp_path / "applications" / "app.seesay.Seesay.desktop").read_text()
