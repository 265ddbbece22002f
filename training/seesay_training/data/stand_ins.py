"""Gives captions that have no picture a vector like the one their picture would have."""

import torch
from torch import Tensor
from torch.nn import functional

from seesay_training.workshop import Workshop

_RIDGE = 4.0
_MEANING = 6.0  # the weight of a text vector beside a bag of words
_MOST_FITTED = 30_000  # which bounds the memory
_CHUNK = 4096


def _told(shop: Workshop, start: int, stop: int) -> Tensor:
    """What the captions of some rows say.

    That is the root of the share of them that hold each word, and any text vector of theirs.
    Column 0 is a constant.
    """
    rows = shop.all_training_rows[start:stop]
    bags = torch.zeros(len(rows), len(shop.vocabulary))
    counts = bags.numpy()
    for index, row in enumerate(rows):
        for words in row.sentences:
            counts[index, shop.vocabulary.encode(set(words))] += 1 / len(row.sentences)
    bags[:, 0] = 100
    if not shop.data.text_vectors:
        return bags.sqrt_()
    return torch.cat([bags.sqrt_(), _MEANING * torch.from_numpy(shop.meanings[start:stop])], 1)


class Vectors:
    """The vector of any training row: real where there is a picture, else drawn anew."""

    def __init__(self, shop: Workshop, device: str, *, stand_ins: bool = True) -> None:
        self.real = self._centres = torch.from_numpy(shop.features("train").vectors).to(device)
        self._errors = None
        unseen = range(len(self.real), len(shop.all_training_rows), _CHUNK)
        if not (stand_ins and unseen):
            return
        with torch.autocast(self.real.device.type, enabled=False):
            real = self.real[:_MOST_FITTED]
            told = _told(shop, 0, len(real)).to(device)
            ridge = _RIDGE * torch.eye(told.shape[1], device=device)
            solver = told @ torch.linalg.inv(told.T @ told + ridge)
            fit = solver.T @ real
            # A leave-one-out error is as large as the fit's error on a picture that it never saw.
            self._errors = (real - told @ fit) / (1 - (solver * told).sum(1, keepdim=True))
            guesses = [_told(shop, at, at + _CHUNK).to(device) @ fit for at in unseen]
        self._centres = torch.cat([self.real, *guesses])

    def __getitem__(self, rows: Tensor) -> Tensor:
        rows = rows.to(self.real.device)
        centres = self._centres[rows]
        if self._errors is None:
            return centres
        errors = self._errors[torch.randint_like(rows, len(self._errors))]
        drawn = functional.normalize(centres + errors, dim=1) * self.real[:1000].norm(dim=1).mean()
        return centres.where(rows[:, None] < len(self.real), drawn)
