"""A bank of everyday things in the encoder's space, for naming what the captioner never saw."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.captioning.grammar import article
from engine.encoding.picture_tower import Floats
from engine.store.weights import load_weights

# SigLIP's own factor from cosines to logits.
SCALE = 117.3


@dataclass(frozen=True)
class Concept:
    name: str
    countable: bool
    family: str
    general: str  # a broader name, such as "bird" for a robin, or ""

    @property
    def phrase(self) -> str:
        return f"{article(self.name)} {self.name}" if self.countable else self.name


@dataclass(frozen=True)
class Sighting:
    concept: Concept
    chance: float  # among all the concepts
    general_chance: float  # that it is something with the same broader name
    fit: float  # the cosine between the picture and the concept


class ConceptBank:
    def __init__(self, path: Path) -> None:
        facts, arrays = load_weights(path)
        self.concepts = [Concept(*fields) for fields in facts["concepts"]]
        self._vectors = arrays["vectors"] * arrays["scales"]
        self._offsets = arrays["offsets"]
        self._general = np.array([concept.general or concept.name for concept in self.concepts])

    def best(self, vector: Floats) -> Sighting:
        fits = self._vectors @ vector
        logits = SCALE * (fits - self._offsets)
        chances = np.exp(logits - logits.max())
        chances /= chances.sum()
        top = int(chances.argmax())
        general = chances[self._general == self._general[top]].sum()
        return Sighting(self.concepts[top], float(chances[top]), float(general), float(fits[top]))
