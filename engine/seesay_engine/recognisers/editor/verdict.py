"""Weighs the evidence, and changes a word only when sure that it is wrong."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from seesay_engine.models.weights import Arrays, load_weights
from seesay_engine.recognisers.caption.grammar import replaced
from seesay_engine.recognisers.editor.candidates import EVIDENCE, Slot

SlotsOf = Callable[[Sequence[str], Collection[int]], list[Slot]]

MOST_CHANGES = 3
_FIT_GAIN = EVIDENCE.index("fit-gain")
# In spreads of the encoder's score. It may veto: it knows many things that our models do not.
_VETO = -0.5


@dataclass(frozen=True)
class Verdict:
    """A network of one hidden layer, which scores each candidate against keeping the word."""

    arrays: Arrays
    threshold: float

    @classmethod
    def load(cls, path: Path) -> "Verdict":
        facts, arrays = load_weights(path)
        return cls(arrays, facts["threshold"])

    def best(self, slots: Sequence[Slot]) -> tuple[float, int, str]:
        """The surest change: the log odds that the word is wrong, its position and the new word."""
        found = (-np.inf, 0, "")
        for slot in slots:
            hidden = np.tanh(slot.evidence @ self.arrays["first"] + self.arrays["first_bias"])
            scores = (
                hidden @ self.arrays["second"]
                + slot.evidence @ self.arrays["direct"]
                + self.arrays["bias"]
            )
            choice = int(scores.argmax())
            if slot.evidence[choice, _FIT_GAIN] > _VETO:
                found = max(
                    found, (float(np.logaddexp.reduce(scores)), slot.at, slot.candidates[choice])
                )
        return found

    def mend(
        self,
        words: Sequence[str],
        free: Collection[int],
        slots_of: SlotsOf,
    ) -> list[str]:
        """One word at a time, since a wrong word makes its neighbours look wrong too."""
        words, free = list(words), set(free)
        for _ in range(MOST_CHANGES):
            odds, at, word = self.best(slots_of(words, free))
            if odds < self.threshold:
                break
            words = replaced(words, at, word)
            free.remove(at)
        return words
