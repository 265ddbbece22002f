"""Clicks a part of an earlier picture, but only while the screen still shows it."""

import time
from collections.abc import Callable

from seesay_app.capture.desktop import AskingDesktop, Desktop
from seesay_app.capture.screen import take_area, take_front
from seesay_app.capture.shot import Shot, window_at
from seesay_app.wording import capture
from seesay_app.wording import screens as words
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.watching.motion import looks_alike, screen_changed
from seesay_engine.pictures.boxes import middle
from seesay_engine.pictures.picture import Box

Wait = Callable[[float], None]

_REDRAW_SECONDS = 2.0  # for Seesay's own window to go, and what it covered to be painted
_ANSWER_SECONDS = 2.5
_STEP_SECONDS = 0.25


def await_unchanged(desktop: Desktop, shot: Shot, box: Box, target: Box, wait: Wait) -> None:
    """Raise unless the same window is under `target`, and `box` looks as it did."""
    point = middle(shot.on_desktop(target))
    if isinstance(desktop, AskingDesktop):
        desktop.prepare_click(point)
    then = window_at((window for window in shot.windows if not window.own), point)
    deadline = time.monotonic() + _REDRAW_SECONDS
    while True:
        windows = desktop.windows()
        if then and all(window.id != then.id for window in windows):
            raise SeesayError(capture.window_gone())
        now = window_at(windows, point)
        if (now and now.id) == (then and then.id):
            taken = take_area(desktop, shot.on_desktop(box)).picture.image
            if looks_alike(shot.picture.image.crop(box), taken):
                return
        if time.monotonic() > deadline:
            raise SeesayError(words.moved())
        wait(0.1)


def await_answer(desktop: Desktop, before: Shot, wait: Wait) -> Shot | None:
    """The window in front, once it has changed and come to rest. None if it stays as it was."""
    deadline, last = time.monotonic() + _ANSWER_SECONDS, before
    while True:
        wait(_STEP_SECONDS)
        now = take_front(desktop)
        resting = not _differ(last, now)
        if (_differ(before, now) and resting) or time.monotonic() > deadline:
            break
        last = now
    return now if _differ(before, now) else None


def _differ(first: Shot, second: Shot) -> bool:
    titles = [shot.system and shot.system.title for shot in (first, second)]
    return titles[0] != titles[1] or screen_changed(first.picture.image, second.picture.image)
