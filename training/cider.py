"""CIDEr-D on lists of words or their ids, quick enough to be a training reward."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

Sentence = Sequence[int | str]
_Gram = tuple[int | str, ...]
_ORDERS = 4
_SIGMA = 6.0


def _grams(sentence: Sentence) -> Counter[_Gram]:
    return Counter(
        tuple(sentence[at : at + size])
        for size in range(1, _ORDERS + 1)
        for at in range(len(sentence) - size + 1)
    )


class Cider:
    def __init__(self, corpus: Sequence[Sequence[Sentence]]) -> None:
        """`corpus` holds the references of each picture."""
        self._log_pictures = math.log(len(corpus))
        self._pictures_with = Counter(
            gram for references in corpus for gram in set().union(*map(_grams, references))
        )

    def _weigh(self, sentence: Sentence) -> tuple[dict[_Gram, float], list[float]]:
        weights = {
            gram: count * (self._log_pictures - math.log(self._pictures_with.get(gram, 1)))
            for gram, count in _grams(sentence).items()
        }
        squares = [0.0] * _ORDERS
        for gram, weight in weights.items():
            squares[len(gram) - 1] += weight**2
        return weights, [math.sqrt(square) or 1.0 for square in squares]

    def scores(self, candidates: Iterable[Sentence], references: Sequence[Sentence]) -> list[float]:
        known = [(len(reference), *self._weigh(reference)) for reference in references]
        scores = []
        for candidate in candidates:
            weights, norms = self._weigh(candidate)
            total = 0.0
            for length, theirs, their_norms in known:
                overlap = sum(
                    min(weights[gram], theirs[gram])
                    * theirs[gram]
                    / (norms[len(gram) - 1] * their_norms[len(gram) - 1])
                    for gram in weights.keys() & theirs.keys()
                )
                total += overlap * math.exp(-((len(candidate) - length) ** 2) / (2 * _SIGMA**2))
            scores.append(10 * total / _ORDERS / len(references))
        return scores
