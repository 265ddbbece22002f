import time

import pytest
from PIL import Image

from rig.desktop.scenes import page
from rig.desktop.session import wait_for
from seesay_app.capture.clicking import await_unchanged
from seesay_app.capture.desktop import open_desktop
from seesay_app.capture.screen import take_window
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.picture import Box

pytestmark = pytest.mark.usefixtures("inside")
WORDS = Box(55, 60, 400, 100)


def test_a_click_needs_the_same_window_with_the_same_look(session, show, tmp_path):
    page("Delete 12 addresses").save(shown := tmp_path / "page.png")
    first, desktop = show(shown), open_desktop()

    def taken():
        wanted = Image.open(shown).tobytes()
        return wait_for(
            lambda: (now := take_window(desktop)).picture.image.tobytes() == wanted and now
        )

    def check(shot):
        await_unchanged(desktop, shot, WORDS, WORDS, time.sleep)

    old = taken()
    assert (old.system.program, old.system.title) == ("Viewer", "Viewer")
    check(old)
    page("Delete 72 addresses").save(shown)
    session.press("F5")
    new = taken()
    with pytest.raises(SeesayError, match="nothing was clicked"):
        check(old)
    show(shown)  # a twin, pixel for pixel
    wait_for(lambda: len(desktop.windows()) == 2)
    session.run("xdotool", "getactivewindow", "windowmove", "--sync", *new.windows[0].frame[:2])
    with pytest.raises(SeesayError, match="nothing was clicked"):
        check(new)
    first.close()
    wait_for(lambda: len(desktop.windows()) == 1)
    with pytest.raises(SeesayError, match="closed"):
        check(new)
