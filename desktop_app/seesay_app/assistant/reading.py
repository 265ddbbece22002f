"""Reads text aloud, and helps to aim the camera at it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.documents import Documents
from seesay_app.assistant.sources import Sources
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.result import Result
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import assistant as words
from seesay_app.wording import capture
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.paper import Repeated
from seesay_engine.facts.reading import Paragraph
from seesay_engine.jobs.look import look
from seesay_engine.jobs.shots import Shots
from seesay_engine.jobs.watching.aiming import cut_sides
from seesay_engine.jobs.watching.motion import is_still, thumbnail
from seesay_engine.models.loaded import Models
from seesay_engine.telling.sentences import tell

_FOLLOW_UP_SECONDS = 60
_MOST_HINTS = 4
_MOVE_SECONDS = 6


@dataclass(eq=False)
class Reading:
    models: Models
    answers: Answers
    announcer: Announcer
    sources: Sources
    desktop: Desktop
    window: MainWindow
    documents: Documents

    def __post_init__(self) -> None:
        # The document that the camera or the scanner is reading, its shots, and which it is.
        self._document: tuple[Result, Shots, str] | None = None

    def actions(self) -> Handlers:
        return {
            "read": self.read_in_context,
            "read-screen": partial(self.read, "screen"),
            "add-page": self.add_page,
            "read-scanner": lambda: self.answers.start(self._scan_and_read),
            "read-clipboard": partial(self.read, "clipboard"),
        }

    def read_in_context(self) -> None:
        """The picture in Seesay's window, one just said to have more text, or the active window."""
        result = self.answers.result
        follows = result.unread and time.monotonic() - result.made < _FOLLOW_UP_SECONDS
        shot = result.shot
        # A picture of the screen goes stale, so the window is taken anew.
        if result is self.documents.open and self.window.isActiveWindow():
            self.documents.resume(result)
        elif shot and (self.window.isActiveWindow() or (follows and not shot.area)):
            self.answers.start(lambda job: self._narrate(job, result.title, shot))
        else:
            self.read("window" if self.desktop.windows() else "screen")

    def read(self, name: str) -> None:
        take = self.sources.named(name)
        self.answers.start(lambda job: self._narrate(job, words.source(name), take(job)))

    def read_camera(self) -> None:
        self.answers.start(self._aim_and_read)

    def add_page(self) -> None:
        """Read on from the camera or the scanner. With no document from them, start one."""
        document = self.documents.open
        if self._document and document and self._document[0] is document:
            document.in_shot = document.in_shot or len(document.lines)
            if first := document.shot:  # questions are now about all of the pages
                first.picture.more_pages = True
                first.scene(self.models).forget()
            self.answers.replace(document)
            self.answers.start(partial(self._read_on, *self._document[1:]))
        else:
            self.read_camera()

    def _narrate(self, job: Job, title: str, shot: Shot) -> None:
        if shot.path:
            self.documents.read(job, shot)
        else:
            job.post(partial(self.answers.replace, Result(title, shot, reading=True)))
            self.answers.narrate(job, look(shot.scene(self.models), "read"))

    def _begin(self, job: Job, source: str, shot: Shot) -> Iterator[Fact]:
        result, shots = Result(words.source(source), shot, reading=True, document=True), Shots()
        job.post(partial(self.answers.replace, result))
        self._document = result, shots, source
        return shots.add(shot.scene(self.models))

    def _scan_and_read(self, job: Job) -> None:
        self.answers.narrate(job, self._begin(job, "scanner", self.sources.named("scanner")(job)))

    def _aim_and_read(self, job: Job) -> None:
        answers = self.answers
        shot: Shot | None = self.sources.take_camera(job)
        hints = 0
        while shot:
            facts = list(self._begin(job, "camera", shot))
            paragraphs = [fact for fact in facts if isinstance(fact, Paragraph)]
            if not (sides := cut_sides(paragraphs, shot.picture.image.size)):
                break
            answers.word(job, partial(capture.cut_off, sides))
            hints += 1
            shot = self._after_moving(job, shot) if hints < _MOST_HINTS else None
        answers.narrate(job, facts)

    def _read_on(self, shots: Shots, source: str, job: Job) -> None:
        shot = self.sources.named(source)(job)
        paragraphs = []
        for fact in shots.add(shot.scene(self.models)):
            if isinstance(fact, Repeated):
                job.post(partial(self.announcer.tell, partial(tell, fact)))
                continue
            paragraphs += [fact] if isinstance(fact, Paragraph) else []
            self.answers.narrate(job, [fact])
            job.post(self._unrecord)
        # A long page is meant to run out of the frame at the top and the bottom.
        cut = cut_sides(paragraphs, shot.picture.image.size) if source == "camera" else ()
        if sides := [side for side in cut if side in ("left", "right")]:
            self.answers.word(job, partial(capture.cut_off, sides))

    def _unrecord(self) -> None:
        """So that the history gets the longer document."""
        self.answers.result.recorded = False

    def _after_moving(self, job: Job, before: Shot) -> Shot | None:
        deadline = time.monotonic() + _MOVE_SECONDS
        while time.monotonic() < deadline:
            shot = self.sources.take_camera(job)
            if not is_still(thumbnail(before.picture.preview), thumbnail(shot.picture.preview)):
                return shot
        return None
