"""The data that a run reads, and the folder where it keeps caches and checkpoints."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from engine.captioning.vocabulary import Vocabulary
from engine.encoding.package import CHECKPOINT
from engine.errors import SeesayError
from training.coco import Row, build_vocabulary, read_split
from training.features import Features, load_features

TEXT_ONLY = "captions-only"


@dataclass
class Workshop:
    data: Path
    work: Path
    least_count: int = 12
    _rows: dict[str, list[Row]] = field(default_factory=dict)

    def rows(self, split: str) -> list[Row]:
        if split not in self._rows:
            absent = split == TEXT_ONLY and not (self.data / f"{split}.jsonl").exists()
            self._rows[split] = [] if absent else read_split(self.data, split)
        return self._rows[split]

    def features(self, split: str) -> Features:
        features = load_features(self.work / "features" / split)
        if features.encoder != CHECKPOINT or len(features.vectors) != len(self.rows(split)):
            raise SeesayError(f'The features of {split} are stale. Run "seesay-train prepare".')
        return features

    @cached_property
    def all_training_rows(self) -> list[Row]:
        """Those with a picture first, then those without."""
        return self.rows("train") + self.rows(TEXT_ONLY)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return build_vocabulary(self.all_training_rows, self.least_count)
