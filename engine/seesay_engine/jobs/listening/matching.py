"""Decides which command, if any, a transcript is. The whole utterance must be the command."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rapidfuzz.distance import Indel, Levenshtein

from seesay_engine.jobs.listening.phrases import COURTESIES
from seesay_engine.models.listening.transcript import Guess, Transcript

Commands = Mapping[str, Sequence[str]]

# All tuned on the clips of `python -m benchmarks.voice_accuracy --tune`.
_MOST_SILENT = 0.3
# Chance makes a short phrase more easily than a long one, so it is held to more.
_SHORT_LETTERS, _LONG_LETTERS = 8, 10
_LEAST_LIKELY_SHORT, _LEAST_LIKELY_LONG = -0.75, -1.2
_BEHIND_BEST_WORD, _BEHIND_BEST_PHRASE = 0.15, 0.35
_LEAST_WEIGHT_WORD, _LEAST_WEIGHT_PHRASE = -1.5, -4.5


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))


@lru_cache(512)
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


def likeness(text: str, phrase: str) -> float:
    return Indel.normalized_similarity(_said_once(text), _spelling(phrase))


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
    long, one_word = len(_spelling(phrase)) >= _LONG_LETTERS, " " not in phrase
    if guess.likelihood < (_LEAST_LIKELY_LONG if long else _LEAST_LIKELY_SHORT):
        return False
    behind = transcript.guesses[0].likelihood - guess.likelihood
    if behind > (_BEHIND_BEST_WORD if one_word else _BEHIND_BEST_PHRASE):
        return False
    # The prompt turns "master" into "faster", so the sound alone must bear the phrase out.
    weights = transcript.weigh(phrase)
    if one_word:
        return sum(weights) > _LEAST_WEIGHT_WORD * (len(weights) + 1)
    # Two short words are as easily made from one: "ready" into "read it".
    short = len(_spelling(phrase)) < _SHORT_LETTERS
    return sum(weights) > (_LEAST_WEIGHT_WORD if short else _LEAST_WEIGHT_PHRASE) * len(weights)
