"""Beam search that can only end in a whole sentence with no word said twice."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.recognisers.caption.grammar import FUNCTION_WORDS, dangles, stem
from seesay_engine.recognisers.caption.gru import Step
from seesay_engine.recognisers.caption.vocabulary import END, START, UNKNOWN, Vocabulary

# Given the word before, what to add to the score of each next word.
Bias = Callable[[int], Floats]

_LONGEST = 20


@dataclass(frozen=True)
class Sentence:
    ids: tuple[int, ...]
    score: float

    @property
    def mean_score(self) -> float:
        return self.score / (len(self.ids) + 1)


class BeamSearch:
    def __init__(self, vocabulary: Vocabulary, width: int = 3) -> None:
        self._vocabulary = vocabulary
        self._width = width
        forms = defaultdict(list)
        stems = [None if word in FUNCTION_WORDS else stem(word) for word in vocabulary.words]
        for index, own in enumerate(stems):
            if own:
                forms[own].append(index)
        self._forms = [forms[own] if own else [] for own in stems]

    def search(self, step: Step, state: Floats) -> Sentence | None:
        """The best whole sentence, or None if the model never gets to the end of one."""
        return max(self.sentences(step, state), key=lambda found: found.mean_score, default=None)

    def sentences(self, step: Step, state: Floats, bias: Bias | None = None) -> list[Sentence]:
        beams = [Sentence((), 0.0)]
        finished: list[Sentence] = []
        for _ in range(_LONGEST):
            last = [beam.ids[-1] if beam.ids else START for beam in beams]
            scores, state = step(np.array(last, np.int64), state)
            for row, beam, word in zip(scores, beams, last, strict=True):
                row += beam.score + (bias(word) if bias else 0)
                row[self._forbidden(beam.ids)] = -np.inf
            room = self._width - len(finished)
            best = np.argpartition(-scores.ravel(), room)[:room]
            parents, growing = [], []
            for parent, word in zip(*np.unravel_index(best, scores.shape), strict=True):
                ids, score = beams[parent].ids, float(scores[parent, word])
                if word == END:
                    finished.append(Sentence(ids, score))
                else:
                    parents.append(parent)
                    growing.append(Sentence((*ids, int(word)), score))
            if not growing:
                break
            beams, state = growing, state[parents]
        return finished

    def _forbidden(self, ids: tuple[int, ...]) -> list[int]:
        forbidden = [START, UNKNOWN, *ids[-1:], *(form for own in ids for form in self._forms[own])]
        if dangles(self._vocabulary.decode(ids[-1:])):
            forbidden.append(END)
        return forbidden
