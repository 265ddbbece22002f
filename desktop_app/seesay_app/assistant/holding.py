"""Describes what is held up to the camera, helps to aim it, and stays for what comes next."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.looking import Looking
from seesay_app.assistant.sources import Sources
from seesay_app.camera.viewfinder import Viewfinder
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.result import Result
from seesay_app.wording import assistant as words
from seesay_app.wording import capture
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.watching.aiming import Hint
from seesay_engine.jobs.watching.guide import Guide
from seesay_engine.jobs.watching.shutter import Reason
from seesay_engine.models.loaded import Models

# Seconds without movement, after which the user is taken to have finished.
_WAITING, _TURNED = 8.0, 2.0


@dataclass(eq=False)
class Holding:
    models: Models
    answers: Answers
    sources: Sources
    looking: Looking
    read_camera: Callable[[], None]

    def __post_init__(self) -> None:
        self._finder: Viewfinder | None = None
        self._before: Result | None = None  # while the first answer is on its way
        self.answers.on_halt.append(self._close)
        self.answers.on_end.append(self._stay)

    def actions(self) -> Handlers:
        return {"camera": self.describe, "read-camera": self.read}

    def describe(self) -> None:
        title = words.source("camera")

        def work(job: Job) -> None:
            self.looking.narrate(job, title, Shot(finder.shot(job)))

        finder = self._open(steadies=True)
        self.answers.start(work)
        self._finder, self._before = finder, self.answers.result

    def read(self) -> None:
        self.read_camera()
        self._finder, self._before = self._open(steadies=False), self.answers.result

    def _open(self, *, steadies: bool) -> Viewfinder:
        answers, before = self.answers, self.answers.result

        def noticed(reason: Reason) -> None:
            if reason == "glimpse" or reason == "code":
                answers.sound.cue(reason)
            elif reason == "restless" and steadies and answers.result is before:
                answers.lanes.post(partial(answers.announcer.tell, capture.hold_still))

        return Viewfinder(self.sources.camera, self.sources.preferences.settings.camera, noticed)

    def _close(self) -> None:
        if self._finder:
            self._finder.close()
        self._finder = self._before = None

    def _stay(self) -> None:
        before, self._before, result = self._before, None, self.answers.result
        if before and self._finder and result is not before and result.shot:
            said = [line.fact for line in result.lines if line.fact]
            self.answers.carry_on(partial(self._follow, self._finder, result.shot, said))
        else:
            self._close()

    def _follow(self, finder: Viewfinder, first: Shot, said: list[Fact], job: Job) -> None:
        guide, read = Guide(first.scene(self.models), said), any(f.plain_text() for f in said)
        self._say(job, None, [guide.hint] if guide.hint else [])
        for frame in finder.frames(job, lambda: _TURNED if guide.turned else _WAITING):
            # A code on a page that was read is part of that page's result.
            self._say(job, None if read else Shot(frame.picture), guide.see(frame))
        self._say(job, first, guide.last_words())

    def _say(self, job: Job, shot: Shot | None, found: Iterable[Fact]) -> None:
        answers, facts = self.answers, list(found)
        if shot and not all(isinstance(fact, Hint) for fact in facts):
            answers.begin(job, words.source("camera"), shot)
        answers.narrate(job, facts)
