import ctypes
import json
import subprocess
import sys
import time

import pytest

from rig import ROOT
from seesay_app.actions import hotkeys
from seesay_app.capture.desktop import open_desktop


def wait_for(condition, explain=str):
    deadline = time.monotonic() + 180
    while not (found := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.2)
    return found


def press(*codes):
    for lifted in (0, 2):
        for code in codes:
            ctypes.windll.user32.keybd_event(code, 0, lifted, 0)


class App:
    def __init__(self, home):
        self.home, self._heard = home, home / "heard.txt"
        self._heard.touch()
        (home / "settings.json").write_text(json.dumps({"format": 1, "welcomed": True}))
        self.process = subprocess.Popen([sys.executable, ROOT / "tests/windows/heard_app.py"])

    def heard(self):
        return self._heard.read_text("utf-8")

    def await_heard(self, words):
        log = self.home / "seesay.log"
        wait_for(lambda: words in self.heard(), lambda: self.heard() + log.read_text("utf-8"))
        heard = self.heard()
        self._heard.write_text("")
        return heard

    def hotkey(self, action):
        press(0x11, 0x10, 0x5B, ord(hotkeys({})[action].name))

    def launch(self, action):
        return subprocess.call([sys.executable, "-m", "seesay_app", "app", action], timeout=180)


@pytest.fixture
def app(home, monkeypatch):
    monkeypatch.setenv("SEESAY_HOME", str(home))
    started = App(home)
    try:
        started.await_heard("running")
        yield started
    finally:
        started.process.kill()
        started.process.wait()


@pytest.fixture
def show():
    """Gives the window of another program, which shows a picture and has the focus."""
    started = []

    def start(picture):
        command = [sys.executable, "-m", "rig.desktop.viewer", picture]
        started.append(viewer := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        assert any("shown" in line for line in viewer.stdout)
        desktop = open_desktop()
        [window] = wait_for(lambda: [w for w in desktop.windows() if w.process == viewer.pid])
        desktop.activate(window)
        wait_for(lambda: any(w.active and w.id == window.id for w in desktop.windows()))
        time.sleep(1)  # nothing tells when it has been painted
        return window

    yield start
    for viewer in started:
        viewer.kill()
        viewer.wait()
