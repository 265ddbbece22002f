"""From a recording to the name of a command."""

import speech_recognition as sr

from seesay_engine.jobs.listening.matching import Commands, command_in
from seesay_engine.jobs.listening.phrases import all_phrases, command_language
from seesay_engine.models.listening.transcript import Transcript
from seesay_engine.models.listening.whisper import WhisperRecogniser
from seesay_engine.models.loaded import Models


def prepare(models: Models) -> None:
    """Load the recogniser. Raises ModelMissingError if it is not installed, so call it first."""
    models.get(WhisperRecogniser)


def understand(
    models: Models, audio: sr.AudioData, commands: Commands | None = None, language: str = "en"
) -> str | None:
    """The command that was spoken, or None for silence, noise and other talk.

    `commands` maps each name to its phrases, and defaults to `wording.commands.all_phrases`.
    `language` is the listener's; where it has no phrases of its own, commands are in English.
    """
    commands = all_phrases(language) if commands is None else commands
    return command_in(transcribe(models, audio, commands, language), commands)


def transcribe(
    models: Models, audio: sr.AudioData, commands: Commands, language: str
) -> Transcript:
    phrases = (phrase for wordings in commands.values() for phrase in wordings)
    prompt = " ".join(f"{phrase[:1].upper()}{phrase[1:]}." for phrase in phrases)
    recogniser = models.get(WhisperRecogniser)
    return recogniser.recognize_offline(audio, command_language(language), prompt)
