"""Listens for one voice command or question, and does the action of that name or asks it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.hotkeys import Hotkeys
from seesay_app.audio.sound import Sound
from seesay_app.lanes import Job
from seesay_app.storage.preferences import Preferences
from seesay_app.wording import assistant as words
from seesay_app.wording.listening import not_understood
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.listening.phrases import all_openings, all_phrases, command_language
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Utterance


@dataclass(eq=False)
class Commands:
    models: Models
    answers: Answers
    preferences: Preferences
    sound: Sound
    hotkeys: Hotkeys
    perform: Callable[[str], None]
    ask: Callable[..., None]
    with_words: Mapping[str, Callable[[str], None]]  # by the name of the command

    def actions(self) -> Handlers:
        return {"listen": self.listen, "help": self.list_them}

    def listen(self) -> None:
        self.answers.start(self._listen, cues=False)

    def list_them(self) -> None:
        answers, language = self.answers, self.preferences.settings.language

        def work(job: Job) -> None:
            answers.begin(job, words.commands_title())
            answers.word(job, partial(words.how_to_command, self.hotkeys.spelled("listen")))
            # A translation would not be recognised, so they are given as they must be said.
            openings = ((f"{first} ..",) for first, *_ in all_openings(language).values())
            for first, *_others in (*all_phrases(language).values(), *openings):
                answers.add(
                    job, [Utterance(f"{first[0].upper()}{first[1:]}.", command_language(language))]
                )

        answers.start(work)

    def _listen(self, job: Job) -> None:
        from seesay_app.microphone.recording import record_utterance
        from seesay_engine.jobs.listening.matching import command_in, words_after
        from seesay_engine.jobs.listening.understand import prepare, transcribe
        from seesay_engine.jobs.questions.spoken import question_in

        language = self.preferences.settings.language
        prepare(self.models, language)
        job.wait()
        if audio := job.result_of(self.sound.listen(record_utterance)):
            phrases = all_phrases(language)
            transcript = transcribe(self.models, audio, phrases, language)
            if found := words_after(transcript, all_openings(language)):
                return job.post(partial(self.with_words[found[0]], found[1]))
            if command := command_in(transcript, phrases):
                return job.post(partial(self.perform, command))
            if question := question_in(transcript):
                return job.post(partial(self.ask, question, spoken=True))
        raise SeesayError(not_understood())
