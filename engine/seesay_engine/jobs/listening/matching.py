"""Decides which command, if any, a transcript is. The whole utterance must be the command."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from statistics import mean

from rapidfuzz.distance import Indel, Levenshtein

from seesay_engine.jobs.listening.phrases import COURTESIES
from seesay_engine.models.listening.transcript import Transcript

Commands = Mapping[str, Sequence[str]]

# All tuned on the clips of `python -m benchmarks.voice_accuracy --tune`.
_MOST_SILENT = 0.3
_SHORT_LETTERS, _LEAST_WEIGHT_SHORT = 8, -1.5
_SOUND, _WRONG_LETTERS = 0.6, 2.0  # what each counts for in a score
# The recogniser is less sure of other languages, even where it is right.
_LEAST_IN_ENGLISH, _LEAST = -0.7, -0.9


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
    weight = cache(partial(_weight, transcript))
    scores = []
    for guess in (*transcript.guesses, transcript.unprompted):
        if found := _nearest(guess.text, commands):
            name, phrase = found
            # The prompt turns "master" into "faster", so the sound alone must bear the phrase out.
            score = guess.likelihood + _SOUND * weight(phrase)
            scores.append((score - _WRONG_LETTERS * (1 - likeness(guess.text, phrase)), name))
    least = _LEAST_IN_ENGLISH if transcript.language == "en" else _LEAST
    return max(scores)[1] if scores and max(scores)[0] > least else None


def _weight(transcript: Transcript, phrase: str) -> float:
    letters, weights = len(_spelling(phrase)), transcript.weigh(phrase)
    # Two short words are easily made from one: "ready" into "read it".
    made_up = letters < _SHORT_LETTERS and " " in phrase and mean(weights) < _LEAST_WEIGHT_SHORT
    return -math.inf if made_up else sum(weights) / (letters + 6)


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


def words_after(transcript: Transcript, openings: Commands) -> tuple[str, str] | None:
    """A command that takes words, such as "find settings", with those words."""
    guesses = [g for g in (transcript.guesses[0], transcript.unprompted) if g.likelihood > _LEAST]
    guesses.sort(key=lambda guess: -guess.likelihood)
    for guess, name in product(guesses * (transcript.no_speech <= _MOST_SILENT), openings):
        said = re.split(r"[.!?](?:\s|$)", guess.text.strip())[0].split()
        for count in range(1, len(said)):
            if _spelling(" ".join(said[:count])) in map(_spelling, openings[name]):
                return name, " ".join(said[count:]).strip(' ,:"“”«»')
    return None
