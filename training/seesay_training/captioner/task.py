"""What the GRU is shown: a picture's vector, and how typical its caption is."""

from collections.abc import Sequence
from functools import cached_property

import torch
from torch import Tensor

from seesay_engine.recognisers.caption.gru import USUAL_CIDER
from seesay_training.captioner.model import ResidualGru
from seesay_training.cider import Cider
from seesay_training.dataset import Dataset
from seesay_training.preset import Gru, Preset
from seesay_training.task import Context, Example, Task
from seesay_training.world import World


class GruTask(Task):
    model: ResidualGru
    text_only = True

    def __init__(self, dataset: Dataset, preset: Preset, sizes: Gru, world: World) -> None:
        super().__init__(dataset, preset, world)
        width = dataset.features("train").vectors.shape[1]
        self.model = ResidualGru(sizes, len(dataset.vocabulary), width)
        self.standardise()

    @cached_property
    def _consensus(self) -> list[list[float]]:
        corpus = [row.sentences for row in self.dataset.all_training_rows]
        cider = Cider(corpus)
        return [cider.consensus(own) if len(own) > 1 else [USUAL_CIDER] for own in corpus]

    def look(self, examples: Sequence[Example], step: int, *, imitating: bool) -> Context:
        aim = self.model.sizes.aim
        ciders = [
            self._consensus[each.row][each.caption] if imitating and aim else aim
            for each in examples
        ]
        asked = torch.tensor(ciders, device=self.world.device)
        return [self.model.see(self.vectors(examples), asked)]

    def follow(self, context: Context, inputs: Tensor) -> tuple[Tensor, float]:
        return self.model(context[0], inputs), 0.0

    def start(self, count: int) -> Tensor:
        sizes = self.model.sizes
        return torch.zeros(count, sizes.layers, sizes.width, device=self.world.device)

    def step(self, context: Context, words: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        return self.model.step(context[0], words, state)
