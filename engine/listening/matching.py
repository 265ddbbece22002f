"""Decides which command, if any, a transcript is. The whole utterance must be the command."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from rapidfuzz.distance import Levenshtein

from engine.listening.transcript import Guess, Transcript
from engine.wording.commands import COURTESIES

Commands = Mapping[str, Sequence[str]]

# All tuned on the clips of `python -m benchmarks.voice_accuracy --tune`.
_MOST_SILENT = 0.3
# Chance makes a short phrase more easily than a long one, so it is held to more.
_SHORT_LETTERS, _LONG_LETTERS = 8, 10
_LEAST_LIKELY_SHORT, _LEAST_LIKELY_LONG = -0.8, -1.2
_BEHIND_BEST_WORD, _BEHIND_BEST_PHRASE = 0.15, 0.35
_BEYOND_DOUBT, _CLEARLY_HEARD = -0.25, -1.2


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
    for guess in (*transcript.guesses, transcript.unprompted):
        found = _nearest(guess.text, commands)
        if found and _is_believable(guess, found[1], transcript):
            return found[0]
    return None


def _nearest(text: str, commands: Commands) -> tuple[str, str] | None:
    """A command and its phrase. A long phrase may have a letter in five wrong, up to three."""
    said = _said_once(text)
    near = [
        (errors, name, phrase)
        for name, phrases in commands.items()
        for phrase in phrases
        if (errors := Levenshtein.distance(said, spelt := _spelling(phrase)))
        <= (min(3, len(spelt) // 5) if len(spelt) >= _SHORT_LETTERS else 0)
    ]
    return min(near)[1:] if said and near else None


def _is_believable(guess: Guess, phrase: str, transcript: Transcript) -> bool:
    spelt, plain = _spelling(phrase), transcript.unprompted
    if guess.likelihood < (
        _LEAST_LIKELY_LONG if len(spelt) >= _LONG_LETTERS else _LEAST_LIKELY_SHORT
    ):
        return False
    behind = transcript.guesses[0].likelihood - guess.likelihood
    if " " in phrase:
        return behind <= _BEHIND_BEST_PHRASE
    # The prompt turns "master" into "faster", which the unprompted guess gives away.
    misled = plain.likelihood > _CLEARLY_HEARD and _said_once(plain.text) != spelt
    return behind <= _BEHIND_BEST_WORD and (guess.likelihood > _BEYOND_DOUBT or not misled)
