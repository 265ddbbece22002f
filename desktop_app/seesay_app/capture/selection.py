"""The file that is selected in a file manager. Only the way for X11 has been run."""

import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QGuiApplication

from seesay_app.capture.desktop import Window
from seesay_app.lanes import Job
from seesay_app.system import window_system

# Linux has no way to ask, so they are made to copy. In other programs, Ctrl+C could do harm.
_FILE_MANAGERS = "caja dolphin nautilus nemo pcmanfm pcmanfm-qt thunar".split()
_ANSWER_SECONDS = 1.0
_RELEASE_SECONDS = 3.0
_FINDER = 'tell application "Finder" to POSIX path of (item 1 of (get selection) as alias)'


def selected_file(window: Window, job: Job) -> Path | None:
    if not window.active:
        return None
    if sys.platform == "win32":
        return _in_explorer(window)
    if sys.platform == "darwin":
        return _in_finder() if window.program == "Finder" else None
    with suppress(OSError):
        program = Path(f"/proc/{window.process}/comm").read_text().strip().lower()
        if window_system() == "x11" and program in _FILE_MANAGERS and not window.popup:
            return _by_copying(job)
    return None


def _in_explorer(window: Window) -> Path | None:
    import comtypes
    from comtypes.client import CreateObject

    comtypes.CoInitialize()
    with suppress(comtypes.COMError, OSError, AttributeError):
        opened = CreateObject("Shell.Application", dynamic=True).Windows()
        views = (opened.Item(index) for index in range(opened.Count))
        # Tabs share a window, whose title starts with the name of the one on show.
        for view in (each for each in views if each and window.id == each.HWND):
            chosen = view.Document.SelectedItems()
            if chosen.Count and window.title.startswith(
                (view.LocationName, view.Document.Folder.Self.Path)
            ):
                return Path(chosen.Item(0).Path)
    return None


def _in_finder() -> Path | None:
    with suppress(subprocess.SubprocessError):
        path = subprocess.check_output(["osascript", "-e", _FINDER], text=True, timeout=30)
        return Path(path.rstrip("\n"))
    return None


def _by_copying(job: Job) -> Path | None:
    """The clipboard gets back what it held."""
    from Xlib import XK, X
    from Xlib.ext import xtest

    from seesay_app.linux.display import open_display

    display, copied = open_display(), Future[Path | None]()

    def copy() -> None:
        clipboard, before = QGuiApplication.clipboard(), QMimeData()
        if held := clipboard.mimeData():
            for kind in held.formats():
                before.setData(kind, held.data(kind))

        def finish(*, changed: bool) -> None:
            if copied.done():
                return
            clipboard.dataChanged.disconnect(link)
            now = clipboard.mimeData() if changed else None
            files = [url.toLocalFile() for url in now.urls() if url.isLocalFile()] if now else []
            copied.set_result(Path(files[0]) if files else None)
            if changed:
                clipboard.setMimeData(before)

        def link() -> None:
            finish(changed=True)

        clipboard.dataChanged.connect(link)
        QTimer.singleShot(round(_ANSWER_SECONDS * 1000), lambda: finish(changed=False))
        keys = [display.keysym_to_keycode(key) for key in (XK.XK_Control_L, XK.XK_c)]
        for event, order in ((X.KeyPress, keys), (X.KeyRelease, keys[::-1])):
            for key in order:
                xtest.fake_input(display, event, key)
        display.sync()

    try:
        # The keys of the hotkey would join ours.
        deadline = time.monotonic() + _RELEASE_SECONDS
        while any(display.query_keymap()):
            if time.monotonic() > deadline:
                return None
            job.wait(0.02)
        job.post(copy)
        return job.result_of(copied)
    finally:
        display.close()
