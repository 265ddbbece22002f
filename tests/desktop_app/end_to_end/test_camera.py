"""A video file stands for the webcam."""

import time
from pathlib import Path

from PIL import Image

from rig.desktop.scenes import COFFEE, page, video


def test_a_missing_camera_and_a_covered_lens(start_app, tmp_path):
    source = tmp_path / "camera.avi"
    app = start_app({"camera": str(source)})
    app.hotkey("camera")
    app.await_message("is not connected")
    video(source, (Image.new("RGB", (640, 480)), 0.2))
    app.hotkey("read-camera")
    app.await_result("Open the camera's cover")


def test_text_is_read_once_it_is_all_in_view(start_app, tmp_path):
    cut, whole = (page("Take one tablet daily", left=left) for left in (-60, 100))
    source = video(tmp_path / "aiming.avi", (cut, 3), (whole, 0.2))
    app = start_app({"camera": source, "keep_history": True})
    app.hotkey("read-camera")
    assert "cut off" not in app.await_result("Take one tablet daily")
    # The hint may be on show too briefly to be caught there.
    assert "cut off on the left" in (app.home / "history.json").read_text()


def test_a_page_is_added_to_the_one_before(start_app, tmp_path):
    first, second = page("The water is off on Monday"), page("Fill a kettle before nine")
    source = tmp_path / "pages.avi"
    app = start_app({"camera": video(source, (first, 3), (second, 0.2))})
    app.hotkey("read-camera")
    app.await_result("off on Monday")
    # The page is turned, whether the camera has stayed open or is opened anew.
    Path(video(tmp_path / "turned.avi", (second, 0.2))).replace(source)
    time.sleep(3)
    app.launch("add-page")
    assert "The water is off on Monday\nPage 2.\n" in app.await_result("Fill a kettle")


def test_the_camera_is_narrated_as_the_scene_changes(start_app, samples, tmp_path):
    cat, coffee = (Image.open(samples / f"{name}.jpg") for name in ("cat", "coffee"))
    app = start_app({"camera": video(tmp_path / "live.avi", (cat, 3), (coffee, 0.2)), "speed": 450})
    app.launch("live-camera")
    app.await_result("cat")
    app.await_result(*COFFEE)
    app.hotkey("stop")
    app.await_message("Live narration is off.")
    app.hotkey("keys")
    app.await_result("hotkeys")
    app.hotkey("camera")
    app.await_result(*COFFEE)
