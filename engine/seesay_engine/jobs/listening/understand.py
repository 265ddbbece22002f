"""From a recording to the name of a command."""

import speech_recognition as sr

from seesay_engine.jobs.listening.matching import Commands, command_in, likeness
from seesay_engine.jobs.listening.phrases import all_phrases, command_language
from seesay_engine.models.listening.package import PACKAGES
from seesay_engine.models.listening.transcript import Transcript
from seesay_engine.models.listening.whisper import WhisperRecogniser
from seesay_engine.models.loaded import Models


def prepare(models: Models, language: str = "en") -> WhisperRecogniser:
    """Load the recogniser. Raises ModelMissingError if none is installed, so call it first."""
    choices = PACKAGES if command_language(language) == "en" else PACKAGES[::-1]
    installed = filter(models.store.is_current, choices)
    return models.get(WhisperRecogniser, next(installed, choices[0]))


def understand(
    models: Models, audio: sr.AudioData, commands: Commands | None = None, language: str = "en"
) -> str | None:
    """The command that was spoken, or None for silence, noise and other talk.

    `commands` maps each name to its phrases, and defaults to `all_phrases`.
    `language` is the listener's; where it has no phrases of its own, commands are in English.
    """
    commands = all_phrases(language) if commands is None else commands
    return command_in(transcribe(models, audio, commands, language), commands)


def transcribe(
    models: Models, audio: sr.AudioData, commands: Commands, language: str
) -> Transcript:
    def prompt_for(heard: str) -> str:
        """Not all phrases fit, so those that are most like what was heard come last."""
        phrases = [phrase for wordings in commands.values() for phrase in wordings]
        phrases.sort(key=lambda phrase: likeness(heard, phrase))
        return " ".join(f"{phrase[:1].upper()}{phrase[1:]}." for phrase in phrases)

    recogniser = prepare(models, language)
    return recogniser.recognize_offline(audio, command_language(language), prompt_for)
