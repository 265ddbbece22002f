"""Describes the part of the desktop that a screen reader's add-on points out."""

from collections.abc import Sequence
from dataclasses import dataclass

from seesay_app.assistant.answers import Answers
from seesay_app.assistant.looking import Looking
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.screen import take_area
from seesay_app.wording import assistant as words
from seesay_app.wording import capture
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.picture import Box


@dataclass(eq=False)
class Area:
    answers: Answers
    looking: Looking
    desktop: Desktop

    def describe(self, edges: Sequence[str]) -> None:
        """`edges` are the left, top, right and bottom, in the desktop's pixels."""
        try:
            box = Box(*map(int, edges))
        except (TypeError, ValueError) as error:
            raise SeesayError(capture.off_screen()) from error
        title = words.source("focus")
        self.answers.start(
            lambda job: self.looking.narrate(job, title, take_area(self.desktop, box))
        )
