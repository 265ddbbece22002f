"""CIDEr-D for many sentences at once, quick enough to be a training reward."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

Sentence = Sequence[int | str]
# The sentences of each of some pictures.
Groups = Sequence[Sequence[Sentence]]

_ORDERS = 4
_SIGMA = 6.0
_MIX = 1_000_003  # a prime that folds a run of words into one number
_CHUNK = 256


class _Weighed(NamedTuple):
    grams: Tensor  # (pictures, sentences, orders, positions), and 0 past the end
    weights: Tensor  # the rarity of each, times its count in its sentence
    counts: Tensor
    norms: Tensor  # (pictures, sentences, orders, 1)
    lengths: Tensor  # (pictures, sentences), and 0 where a picture has fewer sentences


class Cider:
    def __init__(self, corpus: Groups, device: str = "cpu") -> None:
        """`corpus` holds the references of each picture."""
        self._numbers: dict[int | str, int] = defaultdict(count(1).__next__)
        self._device = device
        self._log_pictures = math.log(len(corpus))
        once = []
        for at in range(0, len(corpus), _CHUNK):
            grams = self._grams(corpus[at : at + _CHUNK]).flatten(1).sort().values
            once.append(grams[grams != grams.roll(1, 1)])
        self._known, self._pictures_with = torch.cat(once).unique(return_counts=True)

    def _grams(self, groups: Groups) -> Tensor:
        longest = max(len(sentence) for group in groups for sentence in group)
        table = np.zeros((len(groups), max(map(len, groups)), longest + _ORDERS), np.int64)
        for rows, group in zip(table, groups, strict=True):
            for row, sentence in zip(rows, group, strict=False):
                row[: len(sentence)] = [self._numbers[word] for word in sentence]
        words = torch.from_numpy(table).to(self._device)
        grams = [words[..., : longest + 1]]
        for size in range(1, _ORDERS):
            last = words[..., size : size + longest + 1]
            grams.append((grams[-1] * _MIX + last) * (last > 0))
        return torch.stack(grams, 2)

    def _weigh(self, groups: Groups) -> _Weighed:
        grams = self._grams(groups)
        at = torch.searchsorted(self._known, grams).clamp(max=len(self._known) - 1)
        pictures = self._pictures_with[at].where(self._known[at] == grams, 1)
        counts = (grams.unsqueeze(4) == grams.unsqueeze(3)).sum(4)
        weights = (self._log_pictures - pictures.log()) * counts * (grams != 0)
        # A gram that comes twice stands at two positions, so each has half a share.
        norms = (weights**2 / counts).sum(3, keepdim=True).sqrt().clamp(min=1e-6)
        return _Weighed(grams, weights, counts, norms, (grams[:, :, 0] != 0).sum(2))

    def scores(self, candidates: Groups, references: Groups) -> Tensor:
        """(pictures, candidates): the score of each against its picture's references."""
        theirs = self._weigh(references)
        people = (theirs.lengths > 0).sum(1, keepdim=True)
        return _likeness(self._weigh(candidates), theirs).sum(2) / people

    def consensus(self, references: Groups) -> list[list[float]]:
        """The score of each reference against the others of its picture."""
        scores: list[list[float]] = []
        for at in range(0, len(references), _CHUNK):
            known = self._weigh(references[at : at + _CHUNK])
            pairs, others = _likeness(known, known), (known.lengths > 0).sum(1, keepdim=True) - 1
            pairs.diagonal(dim1=1, dim2=2).zero_()
            scores += (pairs.sum(2) / others.clamp(min=1)).tolist()
        return scores


def _likeness(ours: _Weighed, theirs: _Weighed) -> Tensor:
    """(pictures, ours, theirs)."""
    same = ours.grams[:, :, None, :, :, None] == theirs.grams[:, None, :, :, None, :]
    matched = (ours.weights / ours.counts).unsqueeze(2) * same.sum(5)
    shared = matched.minimum(ours.weights.unsqueeze(2)) * matched / ours.counts.unsqueeze(2)
    overlap = (shared / (ours.norms.unsqueeze(2) * theirs.norms.unsqueeze(1))).sum((3, 4))
    gaps = ours.lengths.unsqueeze(2) - theirs.lengths.unsqueeze(1)
    return 10 / _ORDERS * overlap * (-(gaps**2) / (2 * _SIGMA**2)).exp()
