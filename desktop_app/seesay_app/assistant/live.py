"""Narrates the camera, the screen or one window whenever it changes."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.presence import Presence
from seesay_app.audio.sound import Sound
from seesay_app.camera.camera import Camera
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.screen import CoveredError, following_window, take_screen
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.storage.preferences import Preferences
from seesay_app.wording import assistant as words
from seesay_engine.jobs.watching.watcher import Watcher
from seesay_engine.models.loaded import Models

_LOOK_SECONDS = 1.0
_FILM_SECONDS = 0.3  # the shortest subtitles last under a second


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
        sources = ("window", "screen", "camera")
        toggles: Handlers = {f"live-{name}": partial(self.toggle, name) for name in sources}
        return toggles | {"subtitles-only": self.toggle_subtitles_only}

    def toggle_subtitles_only(self) -> None:
        on = not self.preferences.settings.subtitles_only
        self.preferences.change(subtitles_only=on)
        self.announcer.tell(partial(words.subtitles_only, on), at_once=True)

    def toggle(self, source: str) -> None:
        answers = self.answers
        if source == self._source:
            answers.stop()
            return
        answers.start(partial(self._watch, source=source), cues=False)
        self._source, self._unreported = source, False
        self.announcer.tell(words.live_on)
        if source != "camera" and self.preferences.settings.subtitles_only:
            # Or its silence on any other window would pass for a fault.
            self.announcer.tell(partial(words.subtitles_only, on=True))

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
        watcher, self._begun = Watcher(), False
        if source != "camera":
            self.presence.leave(job)
        with ExitStack() as stack:
            takers: dict[str, Callable[[], Shot]] = {
                "camera": lambda: Shot(
                    self.camera.take(self.preferences.settings.camera, job.wait)
                ),
                "screen": partial(take_screen, self.desktop),
            }
            take = takers.get(source) or stack.enter_context(following_window(self.desktop))
            while True:
                with suppress(CoveredError):
                    self._tell_news(job, source, watcher, take())
                job.wait(_FILM_SECONDS if watcher.shows_film else _LOOK_SECONDS)

    def _tell_news(self, job: Job, source: str, watcher: Watcher, shot: Shot) -> None:
        watcher.subtitles_only = source != "camera" and self.preferences.settings.subtitles_only
        busy = watcher.shows_film and not self.sound.quiet
        if not (news := watcher.news(shot.scene(self.models), job.wait, busy=busy)):
            return
        if not (busy and self._begun):
            self.answers.begin(job, words.source(source), shot)
            self._begun = True
        self.answers.narrate(job, news)
        if not watcher.shows_film:
            job.wait(_LOOK_SECONDS)
            while not self.sound.quiet:
                job.wait(0.1)
            job.wait(_LOOK_SECONDS)
