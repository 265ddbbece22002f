"""Reads text aloud, helps to aim the camera at it, and clicks a word that was read."""

import time
from functools import partial
from typing import TYPE_CHECKING

from desktop_app.capture.screen import take_area
from desktop_app.capture.shot import Shot
from desktop_app.lanes import Job
from engine.describing.facts import Overview
from engine.describing.flaws import find_flaws
from engine.errors import SeesayError
from engine.reading.facts import Paragraph, Word
from engine.reading.read import read, read_file
from engine.watching.aiming import cut_sides
from engine.watching.motion import is_still, looks_alike, thumbnail
from engine.wording import assistant as words
from engine.wording import capture

if TYPE_CHECKING:
    from desktop_app.assistant.app import App

_FOLLOW_UP_SECONDS = 60
_MOST_HINTS = 4
_MOVE_SECONDS = 6


class Reading:
    def __init__(self, app: "App") -> None:
        self._app = app

    def read_in_context(self) -> None:
        """The picture in Seesay's window, one just said to have more text, or the active window."""
        result = self._app.answers.result
        follows = result.unread and time.monotonic() - result.made < _FOLLOW_UP_SECONDS
        shot = result.shot
        # A picture of the screen goes stale, so the window is taken anew.
        if shot and (self._app.window.isActiveWindow() or (follows and not shot.area)):
            self._app.answers.start(lambda job: self._narrate(job, result.title, shot))
        else:
            self.read("window" if self._app.desktop.windows() else "screen")

    def read(self, name: str) -> None:
        take = self._app.looking.source(name)
        self._app.answers.start(lambda job: self._narrate(job, words.source(name), take(job)))

    def read_camera(self) -> None:
        self._app.answers.start(self._aim_and_read)

    def click(self, word: Word | None) -> None:
        shot = self._app.answers.result.shot
        if not (word and shot and shot.area):
            raise SeesayError(words.nothing_to_click())
        self._app.answers.start(partial(self._click, shot=shot, word=word))

    def _narrate(self, job: Job, title: str, shot: Shot) -> None:
        models = self._app.models
        self._app.answers.begin(job, title, shot)
        if not self._is_empty(job, shot):
            facts = read_file(models, shot.path) if shot.path else read(models, shot.picture)
            self._app.answers.narrate(job, facts)

    def _is_empty(self, job: Job, shot: Shot) -> bool:
        """A covered camera or a screen curtain is named, which "no text" would not do."""
        black = not shot.path and "black" in find_flaws(shot.picture)
        if black:
            self._app.answers.narrate(job, [Overview("blank", 1, shot.picture.origin, ("black",))])
        return black

    def _aim_and_read(self, job: Job) -> None:
        answers = self._app.answers
        shot: Shot | None = self._app.looking.take_camera(job)
        hints = 0
        while shot:
            answers.begin(job, words.source("camera"), shot)
            if self._is_empty(job, shot):
                return
            facts = list(read(self._app.models, shot.picture))
            paragraphs = [fact for fact in facts if isinstance(fact, Paragraph)]
            if not (sides := cut_sides(paragraphs, shot.picture.image.size)):
                break
            answers.word(job, partial(capture.cut_off, sides))
            hints += 1
            shot = self._after_moving(job, shot) if hints < _MOST_HINTS else None
        answers.narrate(job, facts)

    def _after_moving(self, job: Job, before: Shot) -> Shot | None:
        deadline = time.monotonic() + _MOVE_SECONDS
        while time.monotonic() < deadline:
            shot = self._app.looking.take_camera(job)
            if not is_still(thumbnail(before.picture.preview), thumbnail(shot.picture.preview)):
                return shot
        return None

    def _click(self, job: Job, shot: Shot, word: Word) -> None:
        desktop, place = self._app.desktop, shot.on_desktop(word.box)
        desktop.pointer()  # fails now where clicking cannot work
        self._app.presence.leave(job)
        if not looks_alike(
            shot.picture.image.crop(word.box), take_area(desktop, place).picture.image
        ):
            raise SeesayError(words.word_moved())
        job.wait()
        desktop.click(((place.left + place.right) // 2, (place.top + place.bottom) // 2))
        job.post(partial(self._app.answers.tell, partial(words.clicked, word.text)))
