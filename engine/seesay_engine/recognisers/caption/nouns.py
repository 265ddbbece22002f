"""Says how likely each noun is to be in the picture, and keeps unlikely ones out of the beam."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.weights import load_weights
from seesay_engine.recognisers.caption.beam import Bias
from seesay_engine.recognisers.caption.vocabulary import Vocabulary

# A main object is named by most people who see it; a noun like "counter" by few.
OBJECT_FLOOR = 0.5
NOUN_FLOOR = 0.05
_BANNED = -20.0
# Above the floors, the probe still has a say in which noun is chosen.
_SWAY, _EVEN = 2.0, 0.6


def terms_in(words: Sequence[str], known: dict[str, int]) -> list[tuple[int, int]]:
    """Each known term as (position of its last word, entry). "hot dog" is not also "dog"."""
    found: list[tuple[int, int]] = []
    at = 0
    while at < len(words):
        size = 2 if " ".join(words[at : at + 2]) in known and at + 1 < len(words) else 1
        term = " ".join(words[at : at + size])
        at += size
        if term in known:
            found.append((at - 1, known[term]))
    return found


class NounCheck:
    """A linear probe, with one output for each noun and one for each main object."""

    def __init__(self, path: Path, vocabulary: Vocabulary) -> None:
        facts, arrays = load_weights(path)
        self._weights = arrays["weights"].astype(np.float32)
        self._offsets = arrays["offsets"]
        self._size = len(vocabulary)
        self.nouns: dict[str, int] = facts["nouns"]
        self.objects: dict[str, int] = facts["objects"]
        self.families: dict[str, str] = facts["families"]
        self._tables = [self._table(terms, vocabulary) for terms in (self.nouns, self.objects)]

    @staticmethod
    def _table(terms: dict[str, int], vocabulary: Vocabulary) -> list[tuple[list[int], int]]:
        spelt = ((term.split(), output) for term, output in terms.items())
        return [
            (vocabulary.encode(words), output)
            for words, output in spelt
            if all(word in vocabulary.ids for word in words)
        ]

    def chances(self, vector: Floats) -> Floats:
        """For each output, the chance that one of five people would name it."""
        chances: Floats = 1 / (
            1 + np.exp(-(np.einsum("nw,w->n", self._weights, vector) + self._offsets))
        )
        return chances

    def bias(self, chances: Floats) -> Bias:
        plain = np.zeros(self._size, np.float32)
        pairs: dict[int, dict[int, float]] = {}
        for ids, output in self._tables[0]:
            plain[ids[0]] = _SWAY * (chances[output] - _EVEN)
        for table, floor in zip(self._tables, (NOUN_FLOOR, OBJECT_FLOOR), strict=True):
            for ids, output in table:
                penalty = _BANNED if chances[output] < floor else 0.0
                if len(ids) == 2:
                    pairs.setdefault(ids[0], {})[ids[1]] = penalty
                elif penalty:
                    plain[ids[0]] = penalty

        def after(word: int) -> Floats:
            if word not in pairs:
                return plain
            own = plain.copy()
            own[list(pairs[word])] = list(pairs[word].values())
            return own

        return after

    def truth(self, words: Sequence[str], chances: Floats) -> float:
        """The log of the chance that every main object of a sentence is there."""
        named = {output for _, output in terms_in(words, self.objects)}
        return float(np.log(chances[list(named)]).sum())

    def weakest(self, words: Sequence[str], chances: Floats) -> tuple[float, float]:
        """The lowest chance among the nouns of a sentence, and among its main objects."""
        noun, thing = (
            min((float(chances[output]) for _, output in terms_in(words, terms)), default=0.5)
            for terms in (self.nouns, self.objects)
        )
        return noun, thing
