"""Tells a spoken question from other talk and from noise."""

from seesay_engine.models.listening.transcript import Transcript

_MOST_SILENT, _LEAST_LIKELY, _FEWEST_WORDS = 0.3, -0.9, 2


def question_in(transcript: Transcript) -> str | None:
    """The recogniser writes a question mark in every language, and tends to go on after it."""
    guess = transcript.unprompted
    question, mark, _rest = guess.text.strip().partition("?")
    clear = transcript.no_speech <= _MOST_SILENT and guess.likelihood >= _LEAST_LIKELY
    return question + mark if clear and mark and len(question.split()) >= _FEWEST_WORDS else None
