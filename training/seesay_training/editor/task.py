"""What ATD-Net is shown: a picture's regions, and a raw caption with wrong or misread words."""

import json
import random
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from seesay_engine.errors import SeesayError
from seesay_engine.recognisers.caption.gru import USUAL_CIDER, Ids
from seesay_engine.recognisers.caption.vocabulary import END, START, words_of
from seesay_training import preset as presets
from seesay_training.batches import padded
from seesay_training.captioner.model import ResidualGru
from seesay_training.data.layouts import read_results
from seesay_training.dataset import Dataset
from seesay_training.editor.model import AtdNet, Components, Seen
from seesay_training.editor.noise import Noise
from seesay_training.loop import load_checkpoint
from seesay_training.task import Context, Example, Task
from seesay_training.world import World

_GUESSES = 20
_MOST_FITTED = 2000  # pictures, for the components of their regions


class AtdNetTask(Task):
    model: AtdNet
    exact = True  # padding would run through the text's LSTMs

    def __init__(
        self, dataset: Dataset, preset: presets.Preset, sizes: presets.AtdNet, world: World
    ) -> None:
        super().__init__(dataset, preset, world)
        if preset.raw.results and sizes.guidance:
            raise SeesayError("atd-net.guidance needs captions that line up. Unset raw.results.")
        if preset.raw.results and sizes.text_only:
            raise SeesayError("atd-net.text_only has no raw captions to use. Unset raw.results.")
        if preset.raw.mistake and not preset.raw.teacher:
            raise SeesayError("raw.mistake needs a captioner's mistakes. Set raw.teacher.")
        width = dataset.features("train").vectors.shape[1]
        self.model = AtdNet(sizes, len(dataset.vocabulary), width)
        teacher = self._teacher(width) if preset.raw.teacher else None
        if teacher:  # which has also read the captions that have no picture
            lent = {"embedding.weight": teacher.embedding.weight, "bias": teacher.bias}
            self.model.load_state_dict(lent, strict=False)
        if isinstance(first := self.model.region[0], Components):
            sample = dataset.features("train").regions[:_MOST_FITTED]
            first.fit(torch.from_numpy(np.array(sample)).float())
        self.standardise()
        self.text_only = sizes.text_only
        self._guesser = teacher.to(world.device) if teacher and preset.raw.mistake else None
        self._noise = Noise(dataset, preset.raw)

    def _teacher(self, width: int) -> ResidualGru:
        folder = self.dataset.work / "runs" / self.preset.raw.teacher
        saved = [load_checkpoint(path) for path in folder.glob("*.pt")]
        runs = [(json.loads(each["settings"]), each["model"]) for each in saved]
        runs = [run for run in runs if run[0]["stage"]["objective"] == "cross-entropy"]
        if not runs:
            raise SeesayError(f"{folder} holds no captioner. Train the captioner preset first.")
        settings, weights = max(runs, key=lambda run: len(run[0]["earlier stages"]))
        wanted = (self.dataset.encoder, self.model.embedding.weight.shape)
        if (settings["encoder"], weights["embedding.weight"].shape) != wanted:
            raise SeesayError(f"{folder} has another encoder, vocabulary or embedding size.")
        teacher = ResidualGru(presets.Gru(**settings["model"]), len(self.dataset.vocabulary), width)
        teacher.load_state_dict(weights)
        return teacher.eval()

    @cached_property
    def _results(self) -> dict[int | str, str]:
        return read_results(self.dataset.find(self.preset.raw.results))

    def source(self, example: Example) -> list[str]:
        if not self.preset.raw.results:
            return self.words(example)
        key = self.dataset.rows(example.split)[example.row].id
        if key not in self._results:
            raise SeesayError(
                f"{self.preset.raw.results} has no caption for picture {key}. "
                "It needs one for every picture, training pictures too."
            )
        return words_of(self._results[key])

    def raw(self, example: Example, step: int, guesses: Ids | None = None) -> list[str]:
        """The same for a step, whichever process asks."""
        chance = random.Random(f"{self.preset.seed} {step} {example}")
        return self._noise.added(self.source(example), example, chance, guesses)

    def length(self, example: Example) -> int:
        return len(self.source(example))

    def references(self, example: Example) -> Sequence[str]:
        if self.preset.raw.results:
            return super().references(example)
        return [" ".join(self.words(example))]

    @torch.no_grad()
    def _guesses(self, examples: Sequence[Example], vectors: Tensor) -> Sequence[Ids | None]:
        """For each position of each caption, the words that the captioner would put there."""
        if not self._guesser:
            return [None] * len(examples)
        sources = [[START, *self.dataset.vocabulary.encode(self.source(each))] for each in examples]
        seen = self._guesser.see(vectors, vectors.new_full((len(vectors),), USUAL_CIDER))
        logits = self._guesser(seen, padded(sources, END, self.world.device))
        return list(logits.topk(min(_GUESSES, logits.shape[2])).indices.cpu().numpy())

    def _regions(self, examples: Sequence[Example]) -> Tensor:
        """A caption that has no picture gets regions that say nothing."""
        known, device = self.dataset.features(examples[0].split).regions, self.world.device
        pictured = [index for index, each in enumerate(examples) if each.row < len(known)]
        regions = torch.zeros(len(examples), *known.shape[1:], device=device)
        if isinstance(first := self.model.region[0], Components):
            regions += first.centres
        found = known[[examples[index].row for index in pictured]]
        regions[pictured] = torch.from_numpy(found).to(device).float()
        return regions

    def look(self, examples: Sequence[Example], step: int, *, imitating: bool) -> Context:
        vectors = self.vectors(examples)
        raw = [
            [*self.dataset.vocabulary.encode(self.raw(each, step, guesses)), END]
            for each, guesses in zip(examples, self._guesses(examples, vectors), strict=True)
        ]
        return self.model.look(
            vectors, self._regions(examples), padded(raw, END, self.world.device)
        )

    def follow(self, context: Context, inputs: Tensor) -> tuple[Tensor, Tensor | float]:
        logits, on_text = self.model(Seen(*context), inputs)
        if not self.model.sizes.guidance:
            return logits, 0.0
        # Raw and clean words line up, and saying so saves the epochs spent finding out.
        astray = -(on_text.diagonal(dim1=1, dim2=2).float() + 1e-6).log()
        return logits, self.model.sizes.guidance * astray

    def start(self, count: int) -> Tensor:
        return torch.zeros(count, 4, self.model.sizes.width, device=self.world.device)

    def step(self, context: Context, words: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        return self.model.step(Seen(*context), words, state)
