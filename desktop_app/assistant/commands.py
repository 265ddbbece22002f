"""Listens for one voice command, and does the action of that name."""

from functools import partial
from typing import TYPE_CHECKING

from desktop_app.lanes import Job
from engine.errors import SeesayError
from engine.narration import Utterance
from engine.wording import assistant as words
from engine.wording.commands import all_phrases, command_language
from engine.wording.listening import not_understood

if TYPE_CHECKING:
    from desktop_app.assistant.app import App


class Commands:
    def __init__(self, app: "App") -> None:
        self._app = app

    def listen(self) -> None:
        self._app.answers.start(self._listen, cues=False)

    def list_them(self) -> None:
        answers, language = self._app.answers, self._app.settings.language

        def work(job: Job) -> None:
            answers.begin(job, words.commands_title())
            answers.word(job, partial(words.how_to_command, self._app.hotkeys.spelled("listen")))
            # A translation would not be recognised, so they are given as they must be said.
            for first, *_others in all_phrases(language).values():
                answers.add(
                    job, [Utterance(f"{first[0].upper()}{first[1:]}.", command_language(language))]
                )

        answers.start(work)

    def _listen(self, job: Job) -> None:
        from desktop_app.microphone.recording import record_utterance
        from engine.listening.understand import prepare, understand

        app = self._app
        prepare(app.models)
        job.wait()
        audio = job.result_of(app.sound.listen(record_utterance))
        command = understand(app.models, audio, language=app.settings.language) if audio else None
        if command is None:
            raise SeesayError(not_understood())
        job.post(partial(app.perform, command))
