"""Checks a caption that the user typed against the present picture."""

from dataclasses import dataclass
from functools import partial

from seesay_app.assistant.answers import Answers
from seesay_app.lanes import Job
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import assistant as words
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.editing.edit import edit
from seesay_engine.jobs.editing.wording import say
from seesay_engine.models.loaded import Models


@dataclass(eq=False)
class Captions:
    models: Models
    answers: Answers
    window: MainWindow

    def check(self, caption: str) -> None:
        shot = self.answers.present_shot()
        if not caption.strip():
            raise SeesayError(words.no_caption())

        def work(job: Job) -> None:
            done = edit(shot.scene(self.models), caption)
            self.answers.begin_beside(job, caption)
            self.answers.word(job, partial(say, done))
            job.post(partial(self.window.caption.propose, done.original, done.edited))

        self.answers.start(work)
