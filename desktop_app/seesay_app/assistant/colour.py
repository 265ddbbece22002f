"""Says the colour of the picture in the window, or else of what is before the camera."""

from dataclasses import dataclass

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.sources import Sources
from seesay_app.lanes import Job
from seesay_app.wording import assistant as words
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models


@dataclass(eq=False)
class Colour:
    models: Models
    answers: Answers
    sources: Sources

    def actions(self) -> Handlers:
        return {"colour": self.say}

    def say(self) -> None:
        answers = self.answers
        shown = answers.result.shot if answers.window.isActiveWindow() else None
        title = answers.result.title if shown else words.source("camera")

        def work(job: Job) -> None:
            shot = shown or self.sources.take_camera(job)
            answers.begin(job, title, shot)
            for fact in look(shot.scene(self.models), "colour"):
                answers.add(job, answers.announcer.narrator.fact(fact, asked=True))

        answers.start(work)
