"""Says how likely each word is to be true of the picture, and keeps the rest out of the beam."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.weights import load_weights
from seesay_engine.recognisers.caption.beam import Bias
from seesay_engine.recognisers.caption.grammar import finite_verbs
from seesay_engine.recognisers.caption.relations import Relation, relations_in
from seesay_engine.recognisers.caption.vocabulary import UNKNOWN, Vocabulary

# A main object is named by most people who see it; a noun like "counter" by few.
OBJECT_FLOOR = 0.7
NOUN_FLOOR = 0.05
# The least chance of a word that places, counts or qualifies a thing. Chosen on COCO's dev split.
DETAIL_FLOORS = {"place": 0.55, "count": 0.7, "colour": 0.55, "action": 0.5}
# A true relation has many wordings, so each has a low chance. Chosen on the same split.
_RELATION_FLOOR = 0.01
_NEARNESS = frozenset("next near beside by".split())  # which any two things in a picture have
_BANNED = -20.0
# These would make a living person lifeless, so they need as much as a main object.
_STATUES = ("statue", "statues", "sculpture", "sculptures")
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


def _spelt(terms: dict[str, int], vocabulary: Vocabulary, size: int) -> NDArray[np.intp]:
    """A row for each known term of so many words: their ids, and then its output."""
    rows = [[*vocabulary.encode(term.split()), output] for term, output in terms.items()]
    known = [row for row in rows if len(row) == size + 1 and UNKNOWN not in row[:size]]
    return np.array(known, np.intp).reshape(-1, size + 1)


class NounCheck:
    """A probe, with an output for each noun, main object, detail and common relation."""

    def __init__(self, path: Path, vocabulary: Vocabulary) -> None:
        facts, arrays = load_weights(path)
        self._weights = arrays["weights"].astype(np.float32)
        self._offsets = arrays["offsets"]
        # Format 1 has no hidden layer.
        self._hidden = arrays.get("hidden", self._weights[:0]).astype(np.float32)
        self._hidden_offsets = arrays.get("hidden_offsets", self._offsets[:0])
        self._size = len(vocabulary)
        self.nouns: dict[str, int] = facts["nouns"]
        self.objects: dict[str, int] = facts["objects"]
        self.families: dict[str, str] = facts["families"]
        # Counts, colours and actions, each with its output and role. Older probes have none.
        self.details: dict[str, tuple[int, str]] = facts.get("details", {})
        self._relations: dict[str, int] = facts.get("relations", {})
        places = {
            word: (output, "place")
            for word, output in self.nouns.items()
            if self.families[word] == "place"
        }
        self._floors = [
            (vocabulary.ids[word], output, DETAIL_FLOORS[role])
            for word, (output, role) in (places | self.details).items()
            if word in vocabulary.ids
        ]
        verbs = finite_verbs(vocabulary.ids.keys()) - self.nouns.keys() - self.objects.keys()
        self._finite = np.array(vocabulary.encode(verbs), np.intp)
        self._subjects = set(vocabulary.encode([*self.nouns, "there", "this", "that", "it"]))
        statues = {word: self.nouns[word] for word in _STATUES if word in self.nouns}
        self._noun_ids, self._noun_outputs = _spelt(self.nouns, vocabulary, 1).T
        self._object_ids, self._object_outputs = _spelt(self.objects | statues, vocabulary, 1).T
        self._pairs = _spelt(self.objects, vocabulary, 2).tolist()

    def chances(self, vector: Floats) -> Floats:
        """For each output, the chance that one of five people would name it."""
        hidden = np.einsum("hw,w->h", self._hidden, vector) + self._hidden_offsets
        both = np.concatenate([vector, hidden.clip(0)])
        odds = np.einsum("nw,w->n", self._weights, both) + self._offsets
        chances: Floats = 1 / (1 + np.exp(-odds))
        return chances

    def bias(self, chances: Floats) -> Bias:
        plain, of_nouns = np.zeros(self._size, np.float32), chances[self._noun_outputs]
        plain[self._noun_ids] = np.where(of_nouns < NOUN_FLOOR, _BANNED, _SWAY * (of_nouns - _EVEN))
        plain[[word for word, output, floor in self._floors if chances[output] < floor]] = _BANNED
        absent = chances < OBJECT_FLOOR
        plain[self._object_ids[absent[self._object_outputs]]] = _BANNED
        pairs: dict[int, dict[int, float]] = {}
        for first, second, output in self._pairs:
            pairs.setdefault(first, {})[second] = _BANNED if absent[output] else 0.0

        def after(word: int) -> Floats:
            own = plain.copy()
            if word in self._subjects:
                own[self._finite] = _BANNED
            if word in pairs:
                own[list(pairs[word])] = list(pairs[word].values())
            return own

        return after

    def truth(self, words: Sequence[str], chances: Floats) -> float:
        """The log of the chance that every main object of a sentence is there."""
        named = {output for _, output in terms_in(words, self.objects)}
        return float(np.log(chances[list(named)]).sum())

    def doubtful_relations(self, words: Sequence[str], chances: Floats) -> list[Relation]:
        """Those that hardly anyone would say of this picture, or of any."""
        known = self._relations
        return [
            each
            for each in (relations_in(words, self.nouns) if known else ())
            if words[each.start + 1] not in _NEARNESS
            and (each.key not in known or chances[known[each.key]] < _RELATION_FLOOR)
        ]

    def weakest(self, words: Sequence[str], chances: Floats) -> tuple[float, float]:
        """The lowest chance among the nouns of a sentence, and among its main objects."""
        noun, thing = (
            min((float(chances[output]) for _, output in terms_in(words, terms)), default=0.5)
            for terms in (self.nouns, self.objects)
        )
        return noun, thing
