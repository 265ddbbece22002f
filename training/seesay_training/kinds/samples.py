"""What every source of labelled pictures is given, and what it gives."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from seesay_engine.facts.picture import Kind
from seesay_engine.pictures.picture import Box


@dataclass(frozen=True)
class Sample:
    image: Image.Image
    kind: Kind
    source: str
    photos: Sequence[Box] = ()


@dataclass(frozen=True)
class Material:
    """`testing` selects sources that the tuning set never sees."""

    testing: bool
    photos: Sequence[Path]
    sentences: Sequence[str]
    chance: random.Random

    def count(self, tuning: int) -> int:
        return tuning * 2 // 3 if self.testing else tuning

    def words(self, count: int) -> str:
        words = " ".join(self.chance.choices(self.sentences, k=count // 6 + 1)).split()
        return " ".join(words[-count:]).strip(".").capitalize()

    def files(self, folder: str, pattern: str, count: int) -> list[Path]:
        found = sorted(path for path in Path(folder).rglob(pattern) if not path.is_symlink())
        if not found:
            raise FileNotFoundError(2, "Nothing to draw samples from", f"{folder}/{pattern}")
        return self.chance.sample(found, min(count, len(found)))
