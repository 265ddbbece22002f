import importlib
import queue
import sys
import winreg
from pathlib import Path

import pytest
from PIL import Image

from seesay_app.capture import windows
from seesay_app.capture.desktop import open_desktop
from seesay_app.capture.screen import take_screen, take_window
from seesay_app.hotkeys.grab import grab_keys
from seesay_app.hotkeys.keys import Key
from seesay_app.storage.login import start_at_login, starts_at_login
from tests.installer.jobs import JOBS
from tests.installer.programs import run
from tests.windows.conftest import press


@pytest.mark.parametrize(
    "name",
    ["seesay_app.camera.device", "comtypes.client", "prism", "winrt.windows.graphics.capture"],
)
def test_what_is_imported_only_in_use_can_be(name):
    assert importlib.import_module(name).__name__ == name


def test_a_hotkey_arrives_clashes_and_is_released():
    pressed, keys = queue.Queue(), {"screen": Key.parse("Ctrl+Shift+Windows+F9")}
    grab = grab_keys(keys, pressed.put)
    assert grab.refused.result(60) == []
    rival = grab_keys(keys, print)
    assert rival.refused.result(60) == ["screen"]
    rival.release()
    press(0x11, 0x10, 0x5B, 0x78)
    assert pressed.get(timeout=60) == "screen"
    grab.release()
    again = grab_keys(keys, print)
    assert again.refused.result(60) == []
    again.release()


@pytest.fixture
def red(show, tmp_path):
    Image.new("RGB", (300, 200), "red").save(tmp_path / "red.png")
    return show(tmp_path / "red.png")


def test_the_window_and_the_screen_are_captured(red):
    desktop = open_desktop()
    window, screen = take_window(desktop).picture.image, take_screen(desktop).picture.image
    assert window.size == (red.box.width, red.box.height)
    assert window.getpixel((150, 100)) == (255, 0, 0)
    assert screen.getpixel((red.box.left + 150, red.box.top + 100)) == (255, 0, 0)


def test_a_surface_that_the_list_of_windows_leaves_out_is_still_found(red, monkeypatch):
    monkeypatch.setattr(windows._user, "EnumWindows", lambda *_: True)  # as it treats Start
    assert [window.id for window in open_desktop().windows() if window.active] == [red.id]


def test_starting_at_login_is_in_the_run_key():
    start_at_login(wanted=True)
    run_key = r"Software\Microsoft\Windows\CurrentVersion\Run"
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, run_key) as key:
        assert winreg.QueryValueEx(key, "Seesay")[0].endswith("pythonw.exe -m seesay_app app hide")
    start_at_login(wanted=False)
    assert not starts_at_login()


def test_a_user_name_that_is_not_ascii_holds_the_usual_folders(monkeypatch, samples):
    if Path.home().name.isascii():
        pytest.skip("this user's name is ASCII")
    monkeypatch.delenv("SEESAY_HOME")
    assert Path.home().name in run(sys.executable, "-m", "seesay_app", "doctor", status=1)


@pytest.mark.parametrize("job", JOBS)
def test_the_main_jobs(job, home, monkeypatch):
    monkeypatch.setenv("SEESAY_HOME", str(home))

    def seesay(*arguments, status=0):
        return run(sys.executable, "-m", "seesay_app", *arguments, status=status, cwd=home)

    job(seesay, home)
