"""CIDEr-D on lists of words or their ids, quick enough to be a training reward."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

Sentence = Sequence[int | str]
_Gram = tuple[int | str, ...]
_Weighed = tuple[int, dict[_Gram, float], list[float]]  # length, weights, norm of each order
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

    def _weigh(self, sentence: Sentence) -> _Weighed:
        weights = {
            gram: count * (self._log_pictures - math.log(self._pictures_with.get(gram, 1)))
            for gram, count in _grams(sentence).items()
        }
        squares = [0.0] * _ORDERS
        for gram, weight in weights.items():
            squares[len(gram) - 1] += weight**2
        return len(sentence), weights, [math.sqrt(square) or 1.0 for square in squares]

    def scores(self, candidates: Iterable[Sentence], references: Sequence[Sentence]) -> list[float]:
        known = list(map(self._weigh, references))
        return [_score(self._weigh(candidate), known) for candidate in candidates]

    def consensus(self, references: Sequence[Sentence]) -> list[float]:
        """The score of each reference against the others."""
        known = list(map(self._weigh, references))
        return [_score(own, known[:at] + known[at + 1 :]) for at, own in enumerate(known)]


def _score(candidate: _Weighed, references: Sequence[_Weighed]) -> float:
    length, weights, norms = candidate
    total = 0.0
    for their_length, theirs, their_norms in references:
        # In a fixed order, so that the sum is the same in every process.
        overlap = sum(
            min(weight, theirs[gram])
            * theirs[gram]
            / (norms[len(gram) - 1] * their_norms[len(gram) - 1])
            for gram, weight in weights.items()
            if gram in theirs
        )
        total += overlap * math.exp(-((length - their_length) ** 2) / (2 * _SIGMA**2))
    return 10 * total / _ORDERS / len(references)
