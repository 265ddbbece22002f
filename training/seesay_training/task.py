"""How a model meets the data: all that the objectives need to know about either model."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor, nn

from seesay_training.data.stand_ins import Vectors
from seesay_training.dataset import Dataset
from seesay_training.preset import Preset
from seesay_training.world import World

# What a model has seen of each example, with the examples on the first axis.
Context = Sequence[Tensor]


class Example(NamedTuple):
    split: str
    row: int
    caption: int


class Task(ABC):
    model: nn.Module
    exact = False  # whether the examples of a batch must have one length
    text_only = False  # whether it can learn from a caption that has no picture

    def __init__(self, dataset: Dataset, preset: Preset, world: World) -> None:
        self.dataset, self.preset, self.world = dataset, preset, world
        torch.manual_seed(preset.seed)

    def words(self, example: Example) -> list[str]:
        train = example.split == "train"
        rows = self.dataset.all_training_rows if train else self.dataset.rows(example.split)
        return rows[example.row].sentences[example.caption]

    def length(self, example: Example) -> int:
        return len(self.words(example))

    def references(self, example: Example) -> Sequence[str]:
        """What a caption written for this example is scored against."""
        return self.dataset.rows(example.split)[example.row].captions

    @cached_property
    def _training_vectors(self) -> Vectors:
        return Vectors(self.dataset, text_tower=self.dataset.data.text_tower)

    def vectors(self, examples: Sequence[Example]) -> Tensor:
        rows, known = (
            [each.row for each in examples],
            self.dataset.features(examples[0].split).vectors,
        )
        if max(rows) < len(known):
            return torch.from_numpy(known[rows]).to(self.world.device)
        return self._training_vectors[torch.tensor(rows)].to(self.world.device)

    def standardise(self) -> None:
        vectors = torch.from_numpy(self.dataset.features("train").vectors)
        scales = {"mean": vectors.mean(0), "spread": vectors.std(0, correction=0).clamp(min=1e-3)}
        self.model.load_state_dict(scales, strict=False)
        self.model.to(self.world.device)

    @abstractmethod
    def look(self, examples: Sequence[Example], step: int, *, imitating: bool) -> Context:
        """`imitating` says that the model will be fed each example's own caption."""

    @abstractmethod
    def follow(self, context: Context, inputs: Tensor) -> tuple[Tensor, Tensor | float]:
        """The logits after each given word, and any further loss there when imitating."""

    @abstractmethod
    def start(self, count: int) -> Tensor: ...

    @abstractmethod
    def step(self, context: Context, words: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """The log probabilities of the next word, and the next state."""
