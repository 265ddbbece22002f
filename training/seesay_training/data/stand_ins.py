"""Gives captions that have no picture a vector like the one their picture would have."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from seesay_engine.recognisers.caption.vocabulary import Vocabulary
from seesay_training.data.rows import Row
from seesay_training.dataset import Dataset

_RIDGE = 4.0
_MOST_FITTED = 30_000  # which bounds the memory


def _bags(rows: Sequence[Row], vocabulary: Vocabulary) -> Tensor:
    """The root of the share of each row's captions that hold each word. Column 0 is a constant."""
    bags = torch.zeros(len(rows), len(vocabulary))
    counts = bags.numpy()
    for index, row in enumerate(rows):
        for words in row.sentences:
            counts[index, vocabulary.encode(set(words))] += 1 / len(row.sentences)
    bags[:, 0] = 100
    return bags.sqrt_()


def _noun_directions(dataset: Dataset) -> Tensor:
    """For each word, how the text tower's vector for it differs from that of the mean noun."""
    vectors = dataset.noun_vectors([singular for singular, _ in dataset.nouns.values()])
    directions = torch.zeros(len(dataset.vocabulary), vectors.shape[1])
    directions[dataset.vocabulary.encode(dataset.nouns)] = torch.tensor(vectors - vectors.mean(0))
    return directions


class Vectors:
    """The vector of any training row: real where there is a picture, else drawn anew."""

    def __init__(self, dataset: Dataset, *, text_tower: bool = False) -> None:
        self.real = self._centres = torch.from_numpy(dataset.features("train").vectors)
        unseen = dataset.all_training_rows[len(self.real) :]
        if not unseen:
            return
        with torch.autocast("cpu", enabled=False):
            bags = _bags(dataset.rows("train")[:_MOST_FITTED], dataset.vocabulary)
            real = self.real[:_MOST_FITTED]
            solver = bags @ torch.linalg.inv(bags.T @ bags + _RIDGE * torch.eye(bags.shape[1]))
            fit = solver.T @ real
            if text_tower:
                # The fit shrinks towards these, and not to nothing, so a rare noun still shows.
                prior = _noun_directions(dataset)
                unlearnt = prior - solver.T @ (expected := bags @ prior)
                left = bags @ unlearnt
                fit += unlearnt * (left * real).sum() / (left * expected).sum()
            # A leave-one-out error is as large as the fit's error on a picture that it never saw.
            self._errors = (real - bags @ fit) / (1 - (solver * bags).sum(1, keepdim=True))
            guesses = [
                _bags(unseen[at : at + 4096], dataset.vocabulary) @ fit
                for at in range(0, len(unseen), 4096)
            ]
        self._centres = torch.cat([self.real, *guesses])

    def __getitem__(self, rows: Tensor) -> Tensor:
        vectors, stands_in = self._centres[rows], rows >= len(self.real)
        if count := int(stands_in.sum()):
            drawn = vectors[stands_in] + self._errors[torch.randint(len(self._errors), (count,))]
            lengths = self.real[:1000].norm(dim=1)
            vectors[stands_in] = functional.normalize(drawn, dim=1) * lengths.mean()
        return vectors
