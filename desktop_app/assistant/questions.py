"""Passes questions about the present picture to the user's own vision model."""

from functools import partial
from typing import TYPE_CHECKING

from desktop_app.capture.shot import Shot
from desktop_app.lanes import Job
from engine.questions.answering import answer
from engine.questions.conversation import Conversation
from engine.questions.server import api_root, remote_host
from engine.wording import assistant as words

if TYPE_CHECKING:
    from desktop_app.assistant.app import App


class Questions:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._thread: tuple[Shot, tuple[str, str], Conversation] | None = None

    def ask(self, question: str | None = None) -> None:
        """With no question, ask for more detail. Questions about one picture follow on."""
        app = self._app
        shot, server = app.answers.present_shot(), (app.settings.server, app.settings.server_model)
        if not (self._thread and self._thread[:2] == (shot, server)):
            self._thread = (shot, server, Conversation(shot.picture, *server))
        conversation, title = self._thread[2], question or app.answers.result.title

        def work(job: Job) -> None:
            job.on_cancel = conversation.stop
            app.answers.begin(job, title, shot)
            for utterance in answer(app.models, app.narrator, conversation, question):
                app.answers.add(job, [utterance])

        app.answers.start(work)

    def use_server(self, typed: str) -> None:
        """Another computer is used only once the user has heard what that means, and agreed."""
        address = api_root(typed) if typed.strip() else ""
        change = partial(self._app.change, server=address)
        if address != self._app.settings.server and address and (host := remote_host(address)):
            self._app.dialogs.ask(partial(words.allow_server, host), change)
        else:
            change()
