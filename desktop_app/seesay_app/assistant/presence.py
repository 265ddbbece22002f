"""Brings the window up, gives the focus back, and keeps the window out of its own pictures."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QWidget

from seesay_app.actions import Handlers
from seesay_app.capture.desktop import Desktop, Window
from seesay_app.capture.screen import hides_windows
from seesay_app.lanes import Job, Lanes
from seesay_app.window.main_window import MainWindow
from seesay_engine.errors import SeesayError

_VANISH_SECONDS = 5.0
REDRAW_SECONDS = 0.3  # for what was covered, and for the window's fading


@dataclass(eq=False)
class Presence:
    window: MainWindow
    desktop: Desktop
    lanes: Lanes

    def __post_init__(self) -> None:
        self._came_from: Window | None = None
        self._aside: list[QWidget] = []

    def actions(self) -> Handlers:
        return {
            "show": partial(self.bring_up, "result"),
            "question": partial(self.bring_up, "question"),
            "caption": partial(self.bring_up, "caption"),
        }

    def bring_up(self, part: str) -> None:
        self.window.focus_on(part)
        self.present(QApplication.activeModalWidget() or self.window)

    def present(self, widget: QWidget) -> None:
        """Show a window or dialog, and take the focus from whichever program has it."""
        if active := [each for each in self.desktop.windows() if each.active and not each.own]:
            self._came_from = active[0]
        widget.setWindowState(widget.windowState() & ~Qt.WindowState.WindowMinimized)
        widget.show()
        widget.raise_()
        widget.activateWindow()
        # Some window managers take Qt's request for an attempt to steal the focus.
        QTimer.singleShot(200, widget, lambda: self._insist(widget))

    def give_back(self) -> None:
        had_focus = self.window.isActiveWindow()
        self.window.hide()
        if had_focus and self._came_from:
            self.desktop.activate(self._came_from)
        self._came_from = None

    def return_focus(self) -> None:
        """For a dialog that has closed, and that the user did not reach from Seesay's window."""
        if self._came_from:
            self.desktop.activate(self._came_from)
        self._came_from = None

    @contextmanager
    def aside(self, job: Job) -> Iterator[None]:
        """Hide Seesay for a moment if it has the focus. Otherwise capture blanks it out."""
        if not self._is_in_front():
            yield
            return
        try:
            job.post(self._step_aside)
            self._await_vanishing(job)
            yield
        finally:
            self.lanes.post(self._step_back)

    def leave(self, job: Job) -> None:
        if self._is_in_front():
            job.post(self.give_back)
            self._await_vanishing(job)

    def vanish(self, job: Job) -> None:
        """Even a window without the focus would take a click that is meant for one under it."""
        job.post(self.window.hide)
        job.post(self.return_focus)
        self._await_vanishing(job)

    def _is_in_front(self) -> bool:
        if hides_windows(self.desktop):
            return self.window.isVisible()
        return any(window.own and window.active for window in self.desktop.windows())

    def _await_vanishing(self, job: Job) -> None:
        deadline = time.monotonic() + _VANISH_SECONDS
        while self._is_in_front() and time.monotonic() < deadline:
            job.wait(0.02)
        job.wait(REDRAW_SECONDS)

    def _step_aside(self) -> None:
        windows = QApplication.topLevelWidgets()
        shown = [
            each for each in windows if isinstance(each, QMainWindow | QDialog) and each.isVisible()
        ]
        for widget in shown:
            widget.hide()
        self._aside += sorted(shown, key=lambda widget: isinstance(widget, QDialog))

    def _step_back(self) -> None:
        hidden, self._aside = self._aside, []
        for widget in hidden:
            self.present(widget)

    def _insist(self, widget: QWidget) -> None:
        if widget.isVisible() and QApplication.activeWindow() is None:
            if QApplication.platformName() == "wayland":
                # GNOME 48's hotkeys bring no activation token, but a new window gets the focus.
                widget.hide()
                widget.show()
                return
            with suppress(SeesayError):
                for window in self.desktop.windows():
                    if window.id == widget.winId():
                        self.desktop.activate(window)
