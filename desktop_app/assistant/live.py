"""Narrates the camera, the screen or one window whenever it changes."""

from functools import partial
from typing import TYPE_CHECKING

from desktop_app.capture.screen import front_window, take_again, take_screen
from desktop_app.capture.shot import Shot
from desktop_app.lanes import Job
from engine.errors import SeesayError
from engine.watching.watcher import Watcher
from engine.wording import assistant as words
from engine.wording import capture

if TYPE_CHECKING:
    from desktop_app.assistant.app import App

_LOOK_SECONDS = 1.0
_REST_SECONDS = 2.0  # after speaking


class Live:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._source: str | None = None
        self._unreported = False

    def toggle(self, source: str) -> None:
        answers = self._app.answers
        if source == self._source:
            answers.stop()
            return
        answers.start(partial(self._watch, source=source), cues=False)
        self._source, self._unreported = source, False
        answers.tell(words.live_on)

    def interrupt(self) -> None:
        self._unreported |= self._source is not None
        self._source = None

    def report_end(self) -> None:
        """Otherwise its silence would pass for a scene that does not change."""
        self.interrupt()
        if self._unreported:
            self._unreported = False
            self._app.answers.tell(words.live_off)

    def _watch(self, job: Job, source: str) -> None:
        app, watcher = self._app, Watcher(self._app.models)
        if source != "camera":
            app.presence.leave(job)
        window = front_window(app.desktop) if source == "window" else None

        def take() -> Shot | None:
            if source == "camera":
                return Shot(app.camera.take(app.settings.camera, job.wait))
            try:
                return take_again(app.desktop, window) if window else take_screen(app.desktop)
            except SeesayError as error:
                if str(error) != capture.covered():
                    raise
                return None

        while True:
            shot = take()
            if shot and (news := watcher.news(shot.picture, job.wait)):
                app.answers.begin(job, words.source(source), shot)
                app.answers.narrate(job, news)
                job.wait(_LOOK_SECONDS)
                while not app.sound.quiet:
                    job.wait(0.1)
                job.wait(_REST_SECONDS)
            else:
                job.wait(_LOOK_SECONDS)
