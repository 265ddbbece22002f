import os
from contextlib import closing

import numpy as np
import psutil
import pytest
from PIL import Image, ImageEnhance

from rig.desktop.scenes import video
from rig.desktop.session import wait_for
from seesay_app.camera.camera import Camera
from seesay_engine.errors import SeesayError


@pytest.fixture
def cat(samples):
    return Image.open(samples / "cat.jpg").resize((640, 480))


def holders(path):
    found = []
    for child in psutil.Process().children():
        try:
            found += [file for file in child.open_files() if file.path == path]
        except psutil.Error:
            continue
    return found


def test_it_waits_for_the_exposure_and_lets_go_when_idle(tmp_path, cat):
    waking = [
        (ImageEnhance.Brightness(cat).enhance(level), 0.2) for level in (0, 0, 0, 0, 0.3, 0.6, 1)
    ]
    source = video(tmp_path / "waking.avi", *waking)
    with closing(Camera(idle=3)) as camera:
        picture = camera.take(source)
        assert holders(source)
        assert (picture.origin, picture.image.size) == ("camera", (640, 480))
        assert np.abs(np.asarray(picture.image, float) - np.asarray(cat)).mean() < 5
        wait_for(lambda: not holders(source))


def test_a_moving_view_gets_one_hint_and_is_taken_once_steady(tmp_path, cat):
    shaking = [(cat.rotate(step * 17), 0.2) for step in range(1, 22)]
    hints = []
    with closing(Camera()) as camera:
        picture = camera.take(
            video(tmp_path / "shaking.avi", *shaking, (cat, 0.2)), moving=lambda: hints.append(1)
        )
    assert hints == [1]
    assert np.abs(np.asarray(picture.image, float) - np.asarray(cat)).mean() < 5


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a pipe that blocks whoever opens it")
def test_a_hung_camera_is_killed_and_the_next_picture_works(tmp_path, cat):
    os.mkfifo(tmp_path / "hung")
    with closing(Camera(patience=8)) as camera:
        with pytest.raises(SeesayError, match="stopped answering"):
            camera.take(str(tmp_path / "hung"))
        assert camera.take(video(tmp_path / "cat.avi", (cat, 0.2))).image.size == (640, 480)


def test_a_wrong_camera_is_named(tmp_path):
    (tmp_path / "notes.avi").write_text("no video")
    with closing(Camera()) as camera:
        with pytest.raises(SeesayError, match="Camera Studio 9 is not connected"):
            camera.take("Studio 9")
        with pytest.raises(SeesayError, match="is not a video"):
            camera.take(str(tmp_path / "notes.avi"))
