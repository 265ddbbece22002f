"""What the recogniser heard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Guess:
    text: str
    likelihood: float  # the mean log probability of its tokens


@dataclass(frozen=True)
class Transcript:
    guesses: tuple[Guess, ...]  # best first
    unprompted: Guess  # made without knowing the commands
    no_speech: float  # the probability that nobody spoke
    # The log probability of each token of a phrase, again without knowing the commands.
    weigh: Callable[[str], Sequence[float]]
    language: str = "en"
