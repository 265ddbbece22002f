"""A real GNOME under Wayland, with its portals and PipeWire. Each test needs the first."""

import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from rig import ROOT
from rig.desktop.fixtures import keep  # noqa: F401
from rig.desktop.gnome import Gnome
from rig.desktop.programs import OtherProgram, Seesay
from rig.desktop.scenes import COFFEE, page
from rig.desktop.session import wait_for
from seesay_app.capture import wayland
from seesay_app.capture.desktop import open_desktop
from seesay_app.capture.screen import front_window, take_window
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.pictures.boxes import middle

pytestmark = pytest.mark.slow

SAMPLES = ROOT / "tests" / "samples"


def first_start(gnome, models):
    (home := gnome.folder / "home" / "models").mkdir(parents=True)
    (home / ENCODER.name).symlink_to(models.store.folder(ENCODER))
    return Seesay(gnome, home.parent, None)


@pytest.fixture(scope="module")
def gnome():
    if os.geteuid() != 0 or not shutil.which("debootstrap"):
        pytest.skip("needs debootstrap, and to run as root")
    with Gnome() as started:
        yield started


@pytest.fixture(scope="module")
def app(gnome, models):
    with closing(first_start(gnome, models)) as started:
        yield started


@pytest.fixture
def show(gnome, keep):  # noqa: F811
    return lambda *pictures: keep(OtherProgram(gnome, *pictures))


@pytest.fixture
def desktop(gnome, app, monkeypatch):
    """For the test's own process."""
    for name, value in (gnome.env | {"SEESAY_HOME": str(app.home)}).items():
        monkeypatch.setenv(name, value)
    return open_desktop()


@pytest.fixture
def in_background():
    with ThreadPoolExecutor(1) as pool:
        yield pool.submit


def test_the_first_start_says_what_the_desktop_asks(gnome, app):
    app.await_message("The desktop is asking")
    gnome.answer("Share Screen", "Share")
    gnome.answer("Add Keyboard Shortcuts", "Add")
    wait_for((app.home / "screen-consent.json").exists)
    assert app.launch("hide") == 0


def test_a_hotkey_describes_the_screen(app, show):
    show(SAMPLES / "cat.jpg", SAMPLES / "coffee.jpg")
    app.hotkey("screen")
    assert "Viewer" in app.await_result("cat")


def test_the_clipboard_is_read_and_written_while_another_program_has_the_focus(gnome, app, show):
    show(SAMPLES / "cat.jpg")
    gnome.copy((SAMPLES / "rocket.jpg").read_bytes(), "image/jpeg")
    gnome.await_window("Viewer")
    app.hotkey("clipboard")
    said = app.await_result("rocket")
    gnome.await_window("Viewer")
    app.hotkey("copy")
    app.await_message("Copied")
    assert gnome.paste().splitlines()[0] in said


def test_the_focused_picture_is_found(gnome, app, show):
    show(SAMPLES / "cat.jpg", SAMPLES / "coffee.jpg")
    gnome.press("Tab")
    app.hotkey("focus")
    assert "cat" not in app.await_result(*COFFEE)


def test_a_hotkey_raises_the_window(gnome, app, show):
    app.hotkey("show")
    wait_for(lambda: "Seesay" in gnome.active_title())
    show(SAMPLES / "cat.jpg")
    app.hotkey("show")
    wait_for(lambda: "Seesay" in gnome.active_title(), 20)
    assert app.launch("hide") == 0


def test_a_minute_of_narration_asks_nothing_more(gnome, app, show):
    lines = ("Copying the holiday folder", "Checking every file", "The backup is finished")
    page("Waiting for the disk").save(file := gnome.folder / "page.png")
    show(file)
    app.hotkey("live-window")
    app.await_result("Waiting for the disk")
    for line in lines:
        time.sleep(20)
        page(line).save(file)
        gnome.press("F5")
        app.await_result(line)
    app.hotkey("stop")
    time.sleep(20)  # the session ends, and the next starts with the stored consent
    page("Until next week").save(file)
    gnome.press("F5")
    app.hotkey("read")
    app.await_result("Until next week")
    assert not gnome.control("Share Screen", "Share")


def test_a_button_is_pressed_with_no_question(gnome, desktop):
    dialog = gnome.start(*gnome.inside("zenity", "--question", "--title=Delete"))
    gnome.await_window("Delete")
    controls = wait_for(lambda: desktop.controls(front_window(desktop)))
    (yes,) = (control for control in controls if control.name == "Yes")
    desktop.prepare_click(middle(yes.target))
    desktop.click(middle(yes.target))
    assert dialog.wait(30) == 0


def test_any_other_place_is_clicked_after_one_consent(gnome, desktop, show, in_background):
    viewer = show(SAMPLES / "cat.jpg")
    box = front_window(desktop).box
    prepared = in_background(desktop.prepare_click, middle(box))
    gnome.answer("Remote Desktop", "Allow Remote Interaction")
    gnome.answer("Remote Desktop", "Share")
    prepared.result(60)
    gnome.await_window("Viewer")
    desktop.click((box.left + 30, box.top + 40))
    wait_for(lambda: "click 30 40" in viewer.events(), 20, viewer.events)


def test_where_the_desktop_tells_no_places_the_user_chooses_a_window(
    gnome, desktop, show, in_background, monkeypatch
):
    monkeypatch.setattr(wayland, "shell_windows", list)
    page("Only this window").save(file := gnome.folder / "page.png")
    show(file)
    taken = in_background(take_window, desktop)
    gnome.answer("Share Screen", "Viewer")
    gnome.answer("Share Screen", "Share")
    assert 640 <= taken.result(60).picture.image.width < 700


def test_with_no_portal_the_desktops_own_shortcuts_are_offered(models):
    with Gnome(shortcuts_portal=False) as gnome, closing(first_start(gnome, models)) as app:
        gnome.answer("Share Screen", "Share")
        gnome.answer("custom shortcuts", "Yes")
        app.await_message("The hotkeys are added")
        with closing(OtherProgram(gnome, SAMPLES / "cat.jpg")):
            app.hotkey("window")
            app.await_result("cat")
            app.hotkey("show")
            wait_for(lambda: "Seesay" in gnome.active_title())
