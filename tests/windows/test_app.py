import ctypes
import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

from rig import ROOT
from seesay_app.capture.desktop import open_desktop
from tests.windows.conftest import wait_for

COPY = """
import sys
from PySide6.QtGui import QGuiApplication, QImage
application = QGuiApplication([])
application.clipboard().setImage(QImage(sys.argv[1]))
print(flush=True)
application.exec()
"""


def test_from_a_hotkey_to_the_sentence_that_speech_is_handed(app, show, samples):
    assert any(window.process == app.process.pid for window in open_desktop().windows())
    show(samples / "cat.jpg")
    app.hotkey("window")
    app.await_heard("cat")
    app.hotkey("keys")
    app.await_heard("Read the text: Ctrl+Shift+Windows+Y")


def test_the_clipboard_is_described(app, samples):
    command = [sys.executable, "-c", COPY, samples / "cat.jpg"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as owner:
        try:
            owner.stdout.readline()
            app.hotkey("clipboard")
            app.await_heard("cat")
        finally:
            owner.kill()


def test_a_second_launch_changes_a_setting_and_quits_the_first(app):
    assert app.launch("faster") == 0
    app.await_heard("240")
    assert json.loads((app.home / "settings.json").read_bytes())["speed"] == 240
    assert app.launch("quit") == 0
    assert app.process.wait(60) == 0


def test_the_nvda_add_on_reaches_the_app(app, show, samples):
    box = show(samples / "cat.jpg").box
    send = runpy.run_path(str(ROOT / "installer/nvda/seesay_plugin/pipe.py"))["send"]
    send(f"area {box.left} {box.top} {box.right} {box.bottom}", print)
    app.await_heard("cat")


def test_the_windowed_program_shows_why_it_cannot_start(tmp_path):
    (file := tmp_path / "a file").touch()
    windowed = [Path(sys.executable).with_name("pythonw.exe"), "-m", "seesay_app"]
    environment = os.environ | {"SEESAY_HOME": str(file)}
    process = subprocess.Popen(windowed, env=environment, creationflags=subprocess.DETACHED_PROCESS)
    try:
        user, text = ctypes.windll.user32, ctypes.create_unicode_buffer(500)
        box = wait_for(lambda: user.FindWindowW("#32770", "Seesay"))
        wait_for(lambda: user.GetDlgItemTextW(box, 0xFFFF, text, len(text)))
        assert "cannot write" in text.value
    finally:
        process.kill()
