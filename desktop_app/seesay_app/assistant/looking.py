"""Describes a picture from any source."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.documents import Documents
from seesay_app.assistant.sources import Sources
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.wording import assistant as words
from seesay_app.wording import capture
from seesay_engine.alt_text.agreement import agreement
from seesay_engine.facts.picture import Writing
from seesay_engine.jobs.look import look
from seesay_engine.jobs.watching.aiming import cut_sides
from seesay_engine.models.loaded import Models


@dataclass(eq=False)
class Looking:
    models: Models
    answers: Answers
    sources: Sources
    documents: Documents

    def actions(self) -> Handlers:
        names = ("screen", "window", "clipboard", "scanner")
        return {name: partial(self.describe, name) for name in names}

    def describe(self, name: str) -> None:
        take = self.sources.named(name)

        def work(job: Job) -> None:
            if (shot := take(job)).path and shot.picture.more_pages:
                self.documents.read(job, shot)
            else:
                self.narrate(job, words.source(name), shot)

        self.answers.start(work)

    def narrate(
        self, job: Job, title: str, shot: Shot, first: Callable[[], str] | None = None
    ) -> None:
        self.answers.begin(job, title, shot)
        if first:
            self.answers.word(job, first)
        for fact in look(shot.scene(self.models), "describe"):
            self.answers.narrate(job, [fact])
            if isinstance(fact, Writing) and shot.picture.origin == "camera":
                sides = cut_sides(fact.main.paragraphs, shot.picture.image.size)
                if sides:
                    self.answers.word(job, partial(capture.cut_off, sides))
        self.answers.narrate(job, agreement(shot.scene(self.models)))
