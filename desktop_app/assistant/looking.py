"""Takes a picture from any source, and describes it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_app.capture.clipboard import peek_clipboard, take_file
from desktop_app.capture.screen import take_focused, take_screen, take_window
from desktop_app.capture.shot import Shot
from desktop_app.lanes import Job
from engine.describing.describe import describe
from engine.describing.facts import Writing
from engine.errors import SeesayError
from engine.pictures.files import SUFFIXES
from engine.watching.aiming import cut_sides
from engine.wording import assistant as words
from engine.wording import capture, files

if TYPE_CHECKING:
    from desktop_app.assistant.app import App

Take = Callable[[Job], Shot]

_FROM_DESKTOP = {"screen": take_screen, "window": take_window, "focus": take_focused}


class Looking:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.file: Path | None = None  # the last one asked for, even if it did not open

    def source(self, name: str) -> Take:
        """Call this on the interface's thread, and what it gives on a request's."""
        if name == "clipboard":
            finish = peek_clipboard()
            return lambda _job: finish()
        return self.take_camera if name == "camera" else partial(self.take_desktop, name=name)

    def take_desktop(self, job: Job, name: str) -> Shot:
        with self._app.presence.aside(job):
            return _FROM_DESKTOP[name](self._app.desktop)

    def take_camera(self, job: Job) -> Shot:
        hint = partial(job.post, partial(self._app.answers.tell, capture.hold_still))
        return Shot(self._app.camera.take(self._app.settings.camera, job.wait, hint))

    def describe(self, name: str) -> None:
        take = self.source(name)
        self._app.answers.start(lambda job: self.narrate(job, words.source(name), take(job)))

    def open_file(self, path: Path) -> None:
        answers = self._app.answers
        self.file = path

        def work(job: Job) -> None:
            # The picture before must not pass for this one if it fails to open.
            answers.begin(job, path.name)
            name = self._app.narrator.message(partial(words.file_name, path.stem))
            job.post(partial(self._app.sound.say, lambda: name))
            self.narrate(job, path.name, take_file(path))

        answers.start(work)

    def step_file(self, step: int) -> None:
        if self.file is None:
            raise SeesayError(words.no_file_yet())
        try:
            pictures = {
                path
                for path in self.file.parent.iterdir()
                if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
            }
        except OSError as error:
            raise SeesayError(files.unreadable(error)) from error
        ordered = sorted(pictures | {self.file}, key=lambda path: (path.name.casefold(), path.name))
        place = ordered.index(self.file) + step
        if not 0 <= place < len(ordered):
            raise SeesayError(words.end_of_folder(last=step > 0))
        self.open_file(ordered[place])

    def narrate(
        self, job: Job, title: str, shot: Shot, first: Callable[[], str] | None = None
    ) -> None:
        answers = self._app.answers
        answers.begin(job, title, shot)
        if first:
            answers.word(job, first)
        for fact in describe(self._app.models, shot.picture):
            answers.narrate(job, [fact])
            if isinstance(fact, Writing) and shot.picture.origin == "camera":
                sides = cut_sides(fact.glance.paragraphs, shot.picture.image.size)
                if sides:
                    answers.word(job, partial(capture.cut_off, sides))

    def edit_caption(self, caption: str) -> None:
        app, title = self._app, self._app.answers.result.title
        shot = app.answers.present_shot()
        if not caption.strip():
            raise SeesayError(words.no_caption())

        def work(job: Job) -> None:
            from engine.editing.edit import edit
            from engine.wording.editing import say

            done = edit(app.models, shot.picture, caption)
            app.answers.begin(job, title, shot)
            app.answers.word(job, partial(say, done))
            job.post(partial(app.window.caption.propose, done.original, done.edited))

        app.answers.start(work)
