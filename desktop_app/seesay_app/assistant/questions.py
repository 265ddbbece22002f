"""Passes questions about the present picture to the user's own vision model."""

from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.storage.preferences import Preferences
from seesay_app.wording import assistant as words
from seesay_engine.jobs.questions.conversation import Conversation
from seesay_engine.jobs.questions.server import api_root, remote_host
from seesay_engine.models.loaded import Models
from seesay_engine.telling.answering import answer


@dataclass(eq=False)
class Questions:
    models: Models
    answers: Answers
    announcer: Announcer
    preferences: Preferences
    dialogs: Dialogs

    def __post_init__(self) -> None:
        self._thread: tuple[Shot, tuple[str, str], Conversation] | None = None

    def actions(self) -> Handlers:
        return {"detail": self.ask}

    def ask(self, question: str | None = None) -> None:
        """With no question, ask for more detail. Questions about one picture follow on."""
        shot, server = (
            self.answers.present_shot(),
            (self.preferences.settings.server, self.preferences.settings.server_model),
        )
        if not (self._thread and self._thread[:2] == (shot, server)):
            self._thread = (shot, server, Conversation(shot.picture, *server))
        conversation, title = self._thread[2], question or self.answers.result.title

        def work(job: Job) -> None:
            job.on_cancel = conversation.stop
            self.answers.begin(job, title, shot)
            for utterance in answer(self.models, self.announcer.narrator, conversation, question):
                self.answers.add(job, [utterance])

        self.answers.start(work)

    def use_server(self, typed: str) -> None:
        """Another computer is used only once the user has heard what that means, and agreed."""
        address = api_root(typed) if typed.strip() else ""
        change = partial(self.preferences.change, server=address)
        if (
            address != self.preferences.settings.server
            and address
            and (host := remote_host(address))
        ):
            self.dialogs.ask(partial(words.allow_server, host), change)
        else:
            change()
