"""What the editor knows about words."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from seesay_engine.models.weights import load_weights

ROLES = ("noun", "plural", "colour", "count", "action")
_ENDINGS = ("", "s", "es", "ed", "d", "ing", "ly", "er", "est", "'s")


@dataclass(frozen=True)
class Entry:
    """A word that may be changed, and only for another of its role."""

    role: str
    family: str
    circle: str  # one of the paper's groups of words that get mixed up, or ""
    singular: str
    uses: int


class Words:
    def __init__(self, path: Path) -> None:
        facts, arrays = load_weights(path)
        self.entries = {word: Entry(*fields) for word, fields in facts["entries"].items()}
        # One string, since a set of them would take 10 MB.
        self._english = " ".join(["", *facts["english"].split(), ""])
        # Each noun in the encoder's space, so that editing needs no text tower.
        self.sense_rows = {noun: row for row, noun in enumerate(facts["senses"])}
        self.senses = (arrays["vectors"] * arrays["scales"]).astype(np.float32)

    def is_english(self, word: str) -> bool:
        stems = {word.removesuffix(ending) for ending in _ENDINGS}
        return any(f" {stem} " in self._english for stem in stems if len(stem) > 2 or stem == word)
