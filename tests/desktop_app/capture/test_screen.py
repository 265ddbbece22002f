"""Monitors that an X server cannot imitate: negative origins and mixed scales."""

from dataclasses import dataclass, field

import pytest
from PIL import Image

from seesay_app.capture.desktop import Window
from seesay_app.capture.screen import take_again, take_screen, take_window
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.picture import Box

RED, BLUE, GREY = (255, 0, 0), (0, 0, 255), (128, 128, 128)
MAIN, LEFT = Box(0, 0, 400, 300), Box(-200, -100, 0, 200)


@dataclass
class TwoMonitors:
    """A red main monitor and, up to its left, a blue one with twice the pixels."""

    open: list = field(default_factory=list)

    def monitors(self):
        return [MAIN, LEFT]

    def windows(self):
        return self.open

    def grab(self, area):
        scale, colour = (2, BLUE) if area.left < 0 else (1, RED)
        return Image.new("RGB", (area.width * scale, area.height * scale), colour)


def window(*edges, own=False, active=False):
    return Window(hash(edges), Box(*edges), Box(*edges), 1, own, active)


def test_the_screen_is_the_monitor_with_most_of_the_active_window():
    shot = take_screen(TwoMonitors([window(-150, 0, 50, 100, active=True)]))
    assert (shot.area, shot.picture.image.size) == (LEFT, (400, 600))
    assert shot.on_desktop(Box(100, 200, 120, 240)) == Box(-150, 0, -140, 20)


def test_a_window_across_monitors_is_joined_at_the_finer_scale():
    shot = take_window(TwoMonitors([window(-50, 150, 50, 250, active=True)]))
    image = shot.picture.image
    assert image.size == (200, 200)
    assert [image.getpixel(at) for at in ((99, 99), (100, 99), (99, 100))] == [BLUE, RED, GREY]


def test_only_the_visible_part_of_seesay_is_blanked():
    windows = [window(0, 0, 100, 100, active=True), window(50, 50, 200, 200, own=True)]
    image = take_screen(TwoMonitors(windows)).picture.image
    assert [image.getpixel(at) for at in ((75, 75), (150, 150), (250, 250))] == [RED, GREY, RED]


def test_a_watched_window_is_not_confused_with_one_that_covers_it():
    watched = window(0, 0, 100, 100)
    image = take_again(
        TwoMonitors([window(50, 0, 300, 300, active=True), watched]), watched
    ).picture.image
    assert [image.getpixel(at) for at in ((25, 50), (75, 50))] == [RED, GREY]
    with pytest.raises(SeesayError, match="closed or minimised"):
        take_again(TwoMonitors(), watched)


@pytest.mark.parametrize(
    ("windows", "reason"),
    [
        ([window(500, 0, 600, 100, active=True)], "off the screen"),
        ([window(0, 0, 300, 300, own=True, active=True), window(10, 10, 90, 90)], "covers it"),
        ([window(0, 0, 300, 300, own=True, active=True)], "No other program"),
    ],
)
def test_a_window_that_cannot_be_seen_is_announced(windows, reason, monkeypatch):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", "unused")
    with pytest.raises(SeesayError, match=reason):
        take_window(TwoMonitors(windows))
