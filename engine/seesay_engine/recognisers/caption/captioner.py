"""The GRU's sentence for a picture, with its nouns checked and the evidence for trusting it."""

import math
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.recognisers.caption.beam import BeamSearch, Sentence
from seesay_engine.recognisers.caption.concepts import ConceptBank, Sighting
from seesay_engine.recognisers.caption.grammar import is_whole, with_agreeing_articles
from seesay_engine.recognisers.caption.gru import Gru
from seesay_engine.recognisers.caption.nouns import NounCheck
from seesay_engine.recognisers.caption.relations import without

_BEAMS = 8
# Between sentences that are about as fluent, the one that risks no doubtful object wins.
_CAUTION = 5.0
_RELATION_COST = 0.3  # in mean log probability. Both were chosen on COCO's dev split.


@dataclass(frozen=True)
class Draft:
    words: list[str]
    fluency: float  # the mean log probability of the words
    weakest_noun: float
    weakest_object: float
    person: float  # the chance that someone is in the picture
    sighting: Sighting

    @property
    def evidence(self) -> list[float]:
        """What the confidence is fitted on."""
        doubt = math.log(1.02 - self.weakest_object)
        return [
            self.fluency,
            math.log(self.weakest_noun + 0.01),
            doubt,
            min(self.sighting.familiarity, 3),
        ]


class Captioner:
    def __init__(self, folder: Path) -> None:
        self._gru = Gru(folder)
        self._beam = BeamSearch(self._gru.vocabulary, _BEAMS)
        self.nouns = NounCheck(folder / "nouns.npz", self._gru.vocabulary)
        self.bank = ConceptBank(folder / "concepts.npz")

    def draft(self, vector: Floats) -> Draft:
        chances = self.nouns.chances(vector)
        decode = self._gru.vocabulary.decode

        def merit(sentence: Sentence) -> tuple[bool, float]:
            said = decode(sentence.ids)
            risk = _RELATION_COST * len(self.nouns.doubtful_relations(said, chances))
            risk -= _CAUTION * self.nouns.truth(said, chances)
            return is_whole(said), sentence.mean_score - risk

        sentences = self._beam.sentences(
            partial(self._gru.step, vector), self._gru.start(), self.nouns.bias(chances)
        )
        found = max(sentences, key=merit, default=None)
        words = decode(found.ids) if found else []
        words = with_agreeing_articles(
            without(words, self.nouns.doubtful_relations(words, chances))
        )
        return Draft(
            words,
            found.mean_score if found else -9.0,
            *self.nouns.weakest(words, chances),
            float(chances[self.nouns.objects["person"]]),
            self.bank.best(vector),
        )
