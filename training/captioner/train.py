"""Trains the captioner: cross-entropy on all captions, then self-critical training on CIDEr-D."""

import math
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from engine.captioning.grammar import dangles, repeats
from engine.captioning.vocabulary import END, START, UNKNOWN
from training.captioner.model import ResidualGru, Sizes
from training.cider import Cider
from training.loop import IGNORED, Stage, batches, fit, inputs_and_targets
from training.stand_ins import Vectors
from training.workshop import Workshop

_LONGEST = 18


@dataclass(frozen=True)
class Recipe:
    layers: int = 3
    width: int = 384
    residual: bool = True
    batch: int = 96
    epochs: float = 2.0
    picture_epochs: float = 1.0
    self_critical_steps: int = 900
    length: float = 1.0  # multiplies the three above


class CaptionerRun:
    def __init__(self, shop: Workshop, recipe: Recipe, folder: Path) -> None:
        self._shop, self._recipe, self._folder = shop, recipe, folder
        self._vectors = Vectors(shop)
        self._references = [
            [shop.vocabulary.encode(words) for words in row.sentences]
            for row in shop.all_training_rows
        ]
        self._examples = [
            (row, ids)
            for row, sentences in enumerate(self._references)
            for ids in sentences
            if len(ids) <= _LONGEST
        ]
        torch.manual_seed(0)
        real = self._vectors.real
        self.model = ResidualGru(
            Sizes(
                len(shop.vocabulary),
                real.shape[1],
                width=recipe.width,
                layers=recipe.layers,
                residual=recipe.residual,
            )
        )
        self.model.mean.copy_(real.mean(0))
        self.model.spread.copy_(real.std(0))

    def cross_entropy(self) -> None:
        """First on every caption, then only on those whose picture is real."""
        pictured = [example for example in self._examples if example[0] < len(self._vectors.real)]
        self._imitate("all-captions", self._examples, self._recipe.epochs, 2.5e-3)
        self._imitate("pictures", pictured, self._recipe.picture_epochs, 4e-4)

    def _imitate(
        self, name: str, examples: list[tuple[int, list[int]]], epochs: float, rate: float
    ) -> None:
        plan = batches(
            [len(ids) for _, ids in examples], self._recipe.batch, epochs * self._recipe.length
        )

        def loss_at(step: int) -> Tensor:
            rows, sentences = zip(*(examples[index] for index in plan[step]), strict=True)
            inputs, targets = inputs_and_targets(sentences)
            logits = self.model(self.model.see(self._vectors[torch.tensor(rows)]), inputs)
            return functional.cross_entropy(logits.flatten(0, 1), targets.flatten())

        fit(self.model, Stage(name, len(plan), rate), loss_at, self._folder)

    def self_critical(self, pictures: int = 24, samples: int = 5) -> None:
        """Push each sampled caption by how far it beats the others of its picture."""
        # Counting the end as a word takes away the profit in stopping mid-phrase.
        corpus = [[[*ids, END] for ids in sentences] for sentences in self._references]
        cider = Cider(corpus)
        # One or two references make a noisy reward, and a real vector teaches more than a stand-in.
        odds = torch.tensor([float(len(sentences) ** 2) for sentences in corpus])
        odds[: len(self._vectors.real)] *= 3

        def loss_at(_step: int) -> Tensor:
            self.model.eval()  # the gradient must be that of the model that sampled
            rows = torch.multinomial(odds, pictures, replacement=True)
            seen = self.model.see(self._vectors[rows]).repeat_interleave(samples, 0)
            sentences = self._sample(seen)
            rewards = torch.tensor(
                [
                    cider.scores(
                        ([*ids, END] for ids in sentences[at * samples : (at + 1) * samples]),
                        corpus[row],
                    )
                    for at, row in enumerate(rows.tolist())
                ]
            )
            rewards -= 0.3 * torch.tensor([self._is_broken(ids) for ids in sentences]).view_as(
                rewards
            )
            advantage = (rewards - rewards.mean(1, keepdim=True)).flatten()
            inputs, targets = inputs_and_targets(sentences)
            logits = self.model(seen, inputs).flatten(0, 1)
            surprise = functional.cross_entropy(logits, targets.flatten(), reduction="none")
            return (surprise.view_as(targets).sum(1) * advantage).sum() / (targets != IGNORED).sum()

        steps = math.ceil(self._recipe.self_critical_steps * self._recipe.length)
        stage = Stage("self-critical", steps, 1.5e-4, weight_decay=0)
        fit(self.model, stage, loss_at, self._folder)

    def _is_broken(self, ids: list[int]) -> bool:
        words = self._shop.vocabulary.decode(ids)
        return UNKNOWN in ids or dangles(words) or repeats(words)

    @torch.no_grad()
    def _sample(self, seen: Tensor) -> list[list[int]]:
        sentences: list[list[int]] = [[] for _ in seen]
        alive = torch.arange(len(seen))
        words = torch.full_like(alive, START)
        state = torch.zeros(len(seen), self.model.sizes.layers, self.model.sizes.width)
        for _ in range(_LONGEST - 3):
            log_probabilities, state = self.model.step(seen[alive], words, state)
            # Sharpened, so that the samples are near what beam search will say.
            below = (log_probabilities / 0.7).softmax(1).cumsum(1)
            words = torch.searchsorted(below, torch.rand(len(below), 1) * below[:, -1:]).squeeze(1)
            going = words != END
            alive, words, state = alive[going], words[going], state[going]
            for index, word in zip(alive.tolist(), words.tolist(), strict=True):
                sentences[index].append(word)
            if not len(alive):
                break
        return sentences
