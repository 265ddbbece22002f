"""Answers questions about the present picture."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.lanes import Job
from seesay_app.result import Result
from seesay_app.storage.preferences import Preferences
from seesay_app.wording import assistant as words
from seesay_app.wording.actions import label
from seesay_app.wording.questions import you_asked
from seesay_engine.errors import ModelMissingError
from seesay_engine.facts.answer import Leaving
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.pages import read_file
from seesay_engine.jobs.questions.server import api_root, remote_host
from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.loaded import Models

if TYPE_CHECKING:
    from seesay_engine.jobs.questions.conversation import Conversation


@dataclass(eq=False)
class Questions:
    models: Models
    answers: Answers
    announcer: Announcer
    preferences: Preferences
    dialogs: Dialogs

    def __post_init__(self) -> None:
        self._thread: tuple[object, Conversation] | None = None
        self._allowed: set[str] = set()
        self._offered = False
        self._waiting: tuple[Result, str | None] | None = None  # for a model to be installed

    def actions(self) -> Handlers:
        return {"detail": self.ask}

    def ask(self, question: str | None = None, *, spoken: bool = False) -> None:
        """With no question, ask for more detail. Questions about one picture follow on."""
        from seesay_engine.jobs.questions.conversation import Conversation
        from seesay_engine.telling.answering import answer

        answers, settings = self.answers, self.preferences.settings
        shot, server = answers.present_shot(), (settings.server, settings.server_model)
        result = answers.result
        subject = (shot, server, result.in_shot and len(result.lines))
        if not (self._thread and self._thread[0] == subject):
            pages = partial(self._pages, result)
            self._thread = (subject, Conversation(shot.scene(self.models), *server, pages))
        conversation, title = self._thread[1], question or label("detail")
        allowed = {remote_host(settings.server), *self._allowed}

        def work(job: Job) -> None:
            job.on_cancel = conversation.stop
            answers.begin_beside(job, title)
            if spoken and question:
                answers.word(job, partial(you_asked, question))
            parts = answer(self.models, self.announcer.narrator, conversation, question)
            try:
                for fact, said in parts:
                    if isinstance(fact, Leaving) and fact.host not in allowed:
                        job.post(partial(self._allow_relay, fact.host, question))
                        return
                    answers.add(job, said)
            except ModelMissingError:
                job.post(partial(self._wait, question))
                raise
            if shot.picture.more_pages:
                job.post(self._offer_companions)

        answers.start(work)

    def resume(self) -> None:
        """Answer the question that needed a download, unless the user has gone on to other work."""
        waiting, self._waiting = self._waiting, None
        if waiting and waiting[0] is self.answers.result:
            self.ask(waiting[1], spoken=True)

    def _pages(self, result: Result) -> Iterable[Fact]:
        """All of a document, as it is on show if it is all there."""
        path = result.shot.path if result.shot else None
        if path and (result.missing or not result.reading):
            return read_file(self.models, path)
        return [each for each in result.contents() if isinstance(each, Fact)]

    def _offer_companions(self) -> None:
        """An earlier release installed the model without what searches a long file."""
        store, offered, self._offered = self.models.store, self._offered, True
        for package in ANSWERS.companions if store.is_current(ANSWERS) and not offered else ():
            if not store.is_current(package):
                self.answers.offer_missing(package.name)

    def _wait(self, question: str | None) -> None:
        self._waiting = (self.answers.result, question)

    def _allow_relay(self, host: str, question: str | None) -> None:
        """Only the server knows that a model is in the cloud, so consent waits for a question."""

        def agreed() -> None:
            self._allowed.add(host)
            self.ask(question)

        self.dialogs.ask(partial(words.allow_server, host), agreed)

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
