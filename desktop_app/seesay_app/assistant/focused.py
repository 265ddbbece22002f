"""The one key for whatever has the focus: a selected file, a picture, or else the window."""

from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.files import Files
from seesay_app.assistant.looking import Looking
from seesay_app.assistant.presence import Presence
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.screen import front_window, take_picture, take_screen, take_window
from seesay_app.capture.selection import selected_file
from seesay_app.lanes import Job
from seesay_app.wording import assistant as words
from seesay_app.wording import screens
from seesay_engine.pictures.files import DOCUMENT_SUFFIXES, SUFFIXES


@dataclass(eq=False)
class Focused:
    answers: Answers
    files: Files
    looking: Looking
    presence: Presence
    desktop: Desktop

    def actions(self) -> Handlers:
        return {"this": lambda: self.answers.start(self._describe)}

    def _describe(self, job: Job) -> None:
        desktop, first = self.desktop, None
        with self.presence.aside(job):
            if all(window.own for window in desktop.windows()):
                source, shot = "screen", take_screen(desktop)
            elif (file := selected_file(window := front_window(desktop), job)) and (
                file.suffix.lower() in SUFFIXES | DOCUMENT_SUFFIXES
            ):
                job.post(partial(self.files.open, file))
                return
            elif pictures := desktop.pictures_at_cursor(window):
                source, shot = "focus", take_picture(desktop, pictures[0])
                if not pictures[0].exact:
                    first = partial(screens.next_to_cursor, 1, len(pictures))
            else:
                source, shot = "window", take_window(desktop)
        self.looking.narrate(job, words.source(source), shot, first)
