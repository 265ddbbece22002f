"""Remembers a thing under the user's name for it, and lists and forgets such things."""

from contextlib import closing
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.sources import Sources
from seesay_app.assistant.thing_dialogs import NameDialog, ThingsDialog
from seesay_app.camera.viewfinder import Viewfinder
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.wording import hand as words
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.remembering import checked_name, remember
from seesay_engine.models.loaded import Models
from seesay_engine.recognisers.hand.belongings import Belongings
from seesay_engine.scene.scene import Scene

_RESTED_SECONDS = 3.0
_MOST_VIEWS = 8


@dataclass(eq=False)
class Things:
    models: Models
    answers: Answers
    sources: Sources
    dialogs: Dialogs

    def actions(self) -> Handlers:
        return {"remember": self.ask_name, "things": self.list_them}

    def remember_as(self, name: str) -> None:
        self._remember(self._shown(), name)

    def ask_name(self) -> None:
        answers, chosen = self.answers, partial(self._remember, self._shown())
        self.dialogs.show("remember", partial(NameDialog, answers.window, chosen))
        answers.announcer.say(words.what_name, on_show=True)

    def list_them(self) -> None:
        if not (names := Belongings().names()):
            raise SeesayError(words.no_things())
        announcer = self.answers.announcer
        self.dialogs.show("things", partial(ThingsDialog, self.answers.window, names, announcer))
        announcer.say(lambda: names[0], on_show=True)

    def _shown(self) -> Shot | None:
        """The file or pasted picture in the window. Else the camera's thing is meant."""
        shot = self.answers.result.shot if self.answers.window.isActiveWindow() else None
        return shot if shot and shot.picture.origin in ("file", "clipboard") else None

    def _remember(self, shown: Shot | None, typed: str) -> None:
        name, announcer = checked_name(typed), self.answers.announcer

        def work(job: Job) -> None:
            views = [shown.scene(self.models)] if shown else self._views(job)
            words_for_it = remember(name, views)
            job.post(partial(announcer.tell, lambda: words_for_it))

        self.answers.start(work)
        if not shown:
            announcer.tell(words.show_the_thing)

    def _views(self, job: Job) -> list[Scene]:
        # The hands were on the keys, and need the time of the instruction to pick the thing up.
        job.wait(1)
        while not self.answers.sound.quiet:
            job.wait(0.1)
        source = self.sources.preferences.settings.camera
        with closing(Viewfinder(self.sources.camera, source, lambda _reason: None)) as finder:
            first = finder.shot(job)
            frames = list(finder.frames(job, lambda: _RESTED_SECONDS))
        later = frames[[frame.picture for frame in frames].index(first) + 1 :]
        turning = [frame.picture for frame in later if frame.reason in ("moving", "steady")]
        codes = [frame.picture for frame in later if frame.reason == "code"]
        spread = turning[:: len(turning) // _MOST_VIEWS + 1]
        return [Scene(self.models, picture) for picture in (first, *spread, *codes)]
