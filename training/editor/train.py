"""Trains ATD-Net to give back the clean caption from one with wrong or misread words."""

import random
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from engine.captioning.grammar import replaced
from engine.captioning.vocabulary import END
from engine.editing.spelling import LOOK_ALIKES
from engine.editing.words import Entry
from training.captioner.model import ResidualGru
from training.editor.model import AtdNet, Sizes
from training.editor.swaps import Swapper
from training.loop import Stage, batches, fit, inputs_and_targets, padded
from training.workshop import Workshop

_LENGTHS = range(6, 17)
# What is done to a caption, and how often.
_NOISE = {"clean": 0.2, "swap": 0.4, "two swaps": 0.2, "mistake": 0.1, "misreading": 0.1}


@dataclass(frozen=True)
class Recipe:
    width: int = 320
    text: int = 96
    batch: int = 64
    epochs: float = 4.0
    length: float = 1.0  # multiplies the epochs


class EditorRun:
    def __init__(
        self, shop: Workshop, recipe: Recipe, captioner: ResidualGru, entries: dict[str, Entry]
    ) -> None:
        self._vocabulary, self._recipe, self._captioner = shop.vocabulary, recipe, captioner
        self._features = shop.features("train")
        self._chance = random.Random()
        self._swapper = Swapper(entries, self._chance)
        rows = shop.rows("train")
        self._true = [{word for words in row.sentences for word in words} for row in rows]
        self._examples = [
            (index, words)
            for index, row in enumerate(rows)
            for words in row.sentences
            if len(words) in _LENGTHS
        ]
        torch.manual_seed(0)
        self.model = AtdNet(Sizes(len(shop.vocabulary), text=recipe.text, width=recipe.width))
        # The captioner has read five times as many captions as have a picture.
        shared = ("embedding.weight", "bias", "mean", "spread")
        self.model.load_state_dict(
            {name: captioner.state_dict()[name] for name in shared}, strict=False
        )

    def train(self, folder: Path) -> None:
        lengths = [len(words) for _, words in self._examples]
        plan = batches(
            lengths, self._recipe.batch, self._recipe.epochs * self._recipe.length, exact=True
        )

        def loss_at(step: int) -> Tensor:
            self._chance.seed(step)
            examples = [self._examples[index] for index in plan[step]]
            rows = [row for row, _ in examples]
            raw = padded(
                [[*self._vocabulary.encode(self._noisy(*each)), END] for each in examples], END
            )
            inputs, targets = inputs_and_targets(
                [self._vocabulary.encode(words) for _, words in examples]
            )
            regions = torch.from_numpy(self._features.regions[rows]).float()
            context = self.model.look(torch.from_numpy(self._features.vectors[rows]), regions, raw)
            logits, on_text = self.model(context, inputs)
            # Raw and clean words line up, and saying so saves the epochs spent finding out.
            astray = -(on_text.diagonal(dim1=1, dim2=2) + 1e-6).log().mean()
            return functional.cross_entropy(logits.flatten(0, 1), targets.flatten()) + 0.3 * astray

        fit(self.model, Stage("denoising", len(plan), 2e-3), loss_at, folder)

    def _noisy(self, row: int, words: list[str]) -> list[str]:
        noise = self._chance.choices(list(_NOISE), list(_NOISE.values()))[0]
        if noise == "mistake":
            return self._mistaken(row, words)
        if noise == "misreading":
            return [self._misread(word) if self._chance.random() < 0.25 else word for word in words]
        for _ in range({"swap": 1, "two swaps": 2}.get(noise, 0)):
            words = self._swapper.swap(words, self._true[row])
        return words

    def _misread(self, word: str) -> str:
        readings = [word.replace(true, seen, 1) for seen, true in LOOK_ALIKES if true in word]
        lost = self._chance.randrange(len(word))
        return self._chance.choice([*readings, word[:lost] + word[lost + 1 :] or word])

    @torch.no_grad()
    def _mistaken(self, row: int, words: list[str]) -> list[str]:
        """Put in a word that our captioner would have said, and that no person did."""
        entries = self._swapper.entries
        places = [at for at, word in enumerate(words) if word in entries]
        if not places:
            return words
        at = self._chance.choice(places)
        inputs, _ = inputs_and_targets([self._vocabulary.encode(words[:at])])
        seen = self._captioner.see(torch.from_numpy(self._features.vectors[row : row + 1]))
        guesses = self._vocabulary.decode(
            self._captioner(seen, inputs)[0, -1].topk(20).indices.tolist()
        )
        wrong = [
            guess
            for guess in guesses
            if guess in entries
            and entries[guess].role == entries[words[at]].role
            and guess not in self._true[row]
        ]
        return replaced(words, at, self._chance.choice(wrong)) if wrong else words
