"""Narrates the camera, the screen or one window whenever it changes."""

from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.presence import Presence
from seesay_app.audio.sound import Sound
from seesay_app.camera.camera import Camera
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.screen import CoveredError, front_window, take_again, take_screen
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.storage.preferences import Preferences
from seesay_app.wording import assistant as words
from seesay_engine.jobs.watching.watcher import Watcher
from seesay_engine.models.loaded import Models

_LOOK_SECONDS = 1.0
_REST_SECONDS = 2.0  # after speaking


@dataclass(eq=False)
class Live:
    models: Models
    answers: Answers
    announcer: Announcer
    preferences: Preferences
    presence: Presence
    desktop: Desktop
    camera: Camera
    sound: Sound

    def __post_init__(self) -> None:
        self._source: str | None = None
        self._unreported = False
        self.answers.on_halt.append(self.interrupt)
        self.answers.on_end.append(self.report_end)

    def actions(self) -> Handlers:
        return {
            f"live-{name}": partial(self.toggle, name) for name in ("window", "screen", "camera")
        }

    def toggle(self, source: str) -> None:
        answers = self.answers
        if source == self._source:
            answers.stop()
            return
        answers.start(partial(self._watch, source=source), cues=False)
        self._source, self._unreported = source, False
        self.announcer.tell(words.live_on)

    def interrupt(self) -> None:
        self._unreported |= self._source is not None
        self._source = None

    def report_end(self) -> None:
        """Otherwise its silence would pass for a scene that does not change."""
        self.interrupt()
        if self._unreported:
            self._unreported = False
            self.announcer.tell(words.live_off)

    def _watch(self, job: Job, source: str) -> None:
        watcher = Watcher()
        if source != "camera":
            self.presence.leave(job)
        window = front_window(self.desktop) if source == "window" else None

        def take() -> Shot | None:
            if source == "camera":
                return Shot(self.camera.take(self.preferences.settings.camera, job.wait))
            try:
                if not window:
                    return take_screen(self.desktop)
                # A dialog that the window opens is part of its story.
                front = front_window(self.desktop)
                opened = front.popup and front.process and front.process == window.process
                return take_again(self.desktop, front if opened else window)
            except CoveredError:
                return None

        while True:
            shot = take()
            if shot and (news := watcher.news(shot.scene(self.models), job.wait)):
                self.answers.begin(job, words.source(source), shot)
                self.answers.narrate(job, news)
                job.wait(_LOOK_SECONDS)
                while not self.sound.quiet:
                    job.wait(0.1)
                job.wait(_REST_SECONDS)
            else:
                job.wait(_LOOK_SECONDS)
