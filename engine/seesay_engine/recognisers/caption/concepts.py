"""A bank of everyday things in the encoder's space, for naming what the captioner never saw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.weights import load_weights
from seesay_engine.recognisers.caption.grammar import COLOURS, FUNCTION_WORDS, article, stem

# SigLIP's own factor from cosines to logits.
SCALE = 117.3
CLEAR, VERY_CLEAR = 0.6, 0.85
_AT_HOME = 1.8
_UNTELLING = FUNCTION_WORDS | COLOURS


@dataclass(frozen=True)
class Concept:
    name: str
    countable: bool
    family: str
    general: str  # a broader name, such as "bird" for a robin, or ""

    @property
    def broader(self) -> "Concept":
        return replace(self, name=self.general, countable=self.general != "food")

    @property
    def phrase(self) -> str:
        return f"{article(self.name)} {self.name}" if self.countable else self.name


@dataclass(frozen=True)
class Sighting:
    concept: Concept
    chance: float  # among all the concepts
    general_chance: float  # that it is something with the same broader name
    familiarity: float  # the log of how many training pictures showed such things
    rival: Concept  # the next likeliest
    rival_chance: float

    @property
    def unfamiliar(self) -> bool:
        return self.familiarity < _AT_HOME


def chances_among(logits: Floats) -> Floats:
    chances = np.exp(logits - logits.max(-1, keepdims=True))
    shares: Floats = chances / chances.sum(-1, keepdims=True)
    return shares


class ConceptBank:
    def __init__(self, path: Path) -> None:
        facts, arrays = load_weights(path)
        self._concepts = facts["concepts"]
        self._vectors, self._scales = arrays["vectors"], arrays["scales"].ravel()
        self._offsets, self._familiarity = arrays["offsets"], arrays["familiarity"]
        self._general = np.array([general or name for name, _, _, general in self._concepts])
        self._names = {name for name, *_ in self._concepts}

    def _chances(self, vector: Floats) -> Floats:
        # Not a BLAS call, whose idle threads would spin on the cores that OCR needs next.
        fits = np.einsum("cw,w->c", self._vectors, vector) * self._scales
        return chances_among(SCALE * (fits - self._offsets))

    def chance_of(self, noun: str, vector: Floats) -> float:
        """That the main thing is one of these. A beagle is a dog, and a sea lion is no lion."""
        named = [noun in (name, general) for name, _, _, general in self._concepts]
        return float(self._chances(vector)[named].sum())

    def best(self, vector: Floats) -> Sighting:
        chances = self._chances(vector)
        rival, top = chances.argsort()[-2:]
        return Sighting(
            Concept(*self._concepts[top]),
            float(chances[top]),
            float(chances[self._general == self._general[top]].sum()),
            float(chances @ self._familiarity),
            Concept(*self._concepts[rival]),
            float(chances[rival]),
        )

    def is_everyday_name(self, general: str) -> bool:
        """True of "dog" and "boat", which are answer enough, but not of "animal" or "tool"."""
        return general in self._names

    def is_named(self, concept: Concept, words: Sequence[str], objects: Mapping[str, int]) -> bool:
        """Whether a sentence names the thing. "A bottle" does not name a pill bottle.

        `objects` gives the same number to words for the same thing.
        """
        said = {objects.get(word, stem(word)) for word in words}
        names = [concept.name.split(" of ")[-1]]
        if self.is_everyday_name(concept.general):
            names.append(concept.general)
        return any(
            said >= {objects.get(word, stem(word)) for word in set(name.split()) - _UNTELLING}
            for name in names
        )
