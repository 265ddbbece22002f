"""Decides which command, if any, a transcript is. The whole utterance must be the command."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from rapidfuzz.distance import Levenshtein

from engine.listening.transcript import Transcript
from engine.wording.commands import COURTESIES

Commands = Mapping[str, Sequence[str]]

_MOST_SILENT = 0.6
_LEAST_LIKELY = -1.0
_LEAST_ALIKE = 0.8
# A lesser guess counts only if it is nearly as likely as the best.
_BEHIND_BEST = 0.15


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))


def _spelling(text: str) -> str:
    """Letters alone, without courtesies, since a recogniser is unsure where words divide."""
    spaced = f" {' '.join(_words(text))} "
    for courtesy in COURTESIES:
        spaced = spaced.replace(f" {' '.join(_words(courtesy))} ", " ")
    return spaced.replace(" ", "")


def _said_once(text: str) -> str:
    """Whisper tends to go on repeating a short utterance until it is cut off."""
    first, *rest = [_spelling(part) for part in re.split("[.!?,]", text) if _spelling(part)] or [""]
    return first if all(first.startswith(part) for part in rest) else _spelling(text)


def command_in(transcript: Transcript, commands: Commands) -> str | None:
    if transcript.no_speech > _MOST_SILENT:
        return None
    least = max(_LEAST_LIKELY, transcript.guesses[0].likelihood - _BEHIND_BEST)
    for guess in transcript.guesses:
        if guess.likelihood >= least and (command := _nearest(guess.text, commands)):
            return command
    return None


def _nearest(text: str, commands: Commands) -> str | None:
    said = _said_once(text)
    likeness = {
        name: max(Levenshtein.normalized_similarity(said, _spelling(each)) for each in phrases)
        for name, phrases in commands.items()
        if phrases
    }
    best = max(likeness, key=likeness.__getitem__, default=None)
    return best if said and best and likeness[best] >= _LEAST_ALIKE else None
