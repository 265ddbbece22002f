"""Weighs the evidence, and finds the word that is likeliest to be wrong."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from seesay_engine.models.weights import Arrays, load_weights
from seesay_engine.recognisers.editor.candidates import EVIDENCE, Slot

SlotsOf = Callable[[Sequence[str], Collection[int]], list[Slot]]

_FIT_GAIN = EVIDENCE.index("fit-gain")
# In spreads of the encoder's score. It may veto: it knows many things that our models do not.
_VETO = -0.5


@dataclass(frozen=True)
class Suspect:
    at: int
    odds: float  # the log odds that the word is wrong
    shares: dict[str, float]  # if it is, the chance that each other word is the one meant


@dataclass(frozen=True)
class Verdict:
    """A network of one hidden layer, which scores each candidate against keeping the word."""

    arrays: Arrays
    threshold: float

    @classmethod
    def load(cls, path: Path) -> "Verdict":
        facts, arrays = load_weights(path)
        return cls(arrays, facts["threshold"])

    def suspect(self, slots: Sequence[Slot]) -> Suspect | None:
        """The word that is likeliest to be wrong."""
        found = []
        for slot in slots:
            hidden = np.tanh(slot.evidence @ self.arrays["first"] + self.arrays["first_bias"])
            scores = (
                hidden @ self.arrays["second"]
                + slot.evidence @ self.arrays["direct"]
                + self.arrays["bias"]
            )
            if slot.evidence[scores.argmax(), _FIT_GAIN] > _VETO:
                odds = float(np.logaddexp.reduce(scores))
                shares = dict(zip(slot.candidates, np.exp(scores - odds).tolist(), strict=True))
                found.append(Suspect(slot.at, odds, shares))
        return max(found, key=lambda suspect: suspect.odds, default=None)
