import threading

import numpy as np
import pytest
from PIL import Image

from rig.desktop.session import SCREEN, wait_for
from seesay_app.capture.desktop import open_desktop
from seesay_app.capture.screen import take_focused, take_screen, take_window
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.picture import Box

pytestmark = pytest.mark.usefixtures("inside")


@pytest.fixture
def noise(tmp_path):
    def make(seed):
        pixels = np.random.default_rng(seed).integers(0, 256, (200, 240, 3), np.uint8)
        Image.fromarray(pixels).save(tmp_path / f"{seed}.png")
        return tmp_path / f"{seed}.png"

    return make


def shows(shot, path):
    return shot.picture.image.tobytes() == Image.open(path).tobytes()


def test_the_window_is_taken_pixel_for_pixel(show, noise):
    show(picture := noise(1))
    desktop = open_desktop()
    assert wait_for(lambda: shows(take_window(desktop), picture))
    assert take_screen(desktop).picture.image.size == SCREEN


def test_the_focused_control_is_taken(session, show, noise):
    show(first := noise(1), second := noise(2))
    desktop = open_desktop()
    assert wait_for(lambda: shows(take_focused(desktop), first))
    session.press("Tab")
    assert wait_for(lambda: shows(take_focused(desktop), second))


def test_the_screen_follows_the_window_from_monitor_to_monitor(session, show, noise):
    show(noise(1))
    desktop = open_desktop()
    session.run("xrandr", "--setmonitor", "left", "640/170x800/210+0+0", "screen")
    session.run("xrandr", "--setmonitor", "right", "640/170x800/210+640+0", "none")
    try:
        for left in (0, 640):
            session.run("xdotool", "getactivewindow", "windowmove", left + 100, 100)
            assert wait_for(lambda at=left: take_screen(desktop).area == Box(at, 0, at + 640, 800))
    finally:
        for name in ("left", "right"):
            session.run("xrandr", "--delmonitor", name)


def test_no_desktop_is_named(monkeypatch):
    monkeypatch.delenv("DISPLAY")
    with pytest.raises(SeesayError, match="no desktop"):
        open_desktop()


def test_threads_that_ask_at_once_all_get_their_answers(inside):
    desktop = open_desktop()
    for _ in range(150):
        asks = (desktop.windows, desktop.pointer, desktop.pointer)
        threads = [threading.Thread(target=ask, daemon=True) for ask in asks]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join(30)
            assert not thread.is_alive()
