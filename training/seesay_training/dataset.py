"""The data that a run reads, and the folder where it keeps caches and checkpoints."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.loaded import Models
from seesay_engine.recognisers.caption.grammar import article
from seesay_engine.recognisers.caption.vocabulary import Vocabulary
from seesay_training.data.encoders import checkpoint_of, open_encoder
from seesay_training.data.features import Features, cache_features, load_features
from seesay_training.data.layouts import SPLITS, TEXT_ONLY, read_splits
from seesay_training.data.rows import Row, build_vocabulary
from seesay_training.lexicon import find_nouns, read_concepts
from seesay_training.preset import Data
from seesay_training.prompts import text_vectors
from seesay_training.world import World


@dataclass
class Dataset:
    folders: Sequence[Path]
    work: Path
    data: Data = field(default_factory=Data)
    wordnet: Path = Path("/usr/share/wordnet")
    _features: dict[str, Features] = field(default_factory=dict, init=False)

    @cached_property
    def _splits(self) -> dict[str, list[Row]]:
        splits = defaultdict(list)
        for folder in self.folders:
            for split, row in read_splits(folder, self.data.layout):
                splits[split].append(row)
        return splits

    def rows(self, split: str) -> list[Row]:
        if not self._splits[split]:
            raise SeesayError(f"The data has no {split} pictures. Add more pictures.")
        return self._splits[split]

    @cached_property
    def all_training_rows(self) -> list[Row]:
        """Those with a picture first, then those without."""
        return self.rows("train") + (self._splits[TEXT_ONLY] if self.data.text_only else [])

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return build_vocabulary(self.all_training_rows, self.data.least_count)

    @cached_property
    def nouns(self) -> dict[str, tuple[str, str]]:
        """Each concrete noun of the vocabulary, with its singular and its family."""
        sentences = (words for row in self.all_training_rows for words in row.sentences)
        return find_nouns(sentences, self.vocabulary.words, self.wordnet)

    def noun_vectors(self, singulars: Sequence[str]) -> Floats:
        """Where the text tower expects a photograph of each."""
        known = {concept.name: concept.phrase for concept in read_concepts()}
        phrases = (known.get(noun) or f"{article(noun)} {noun}" for noun in singulars)
        self.work.mkdir(parents=True, exist_ok=True)
        return text_vectors(Models(), [f"a photo of {phrase}" for phrase in phrases], self.work)

    @property
    def encoder(self) -> str:
        return checkpoint_of(self.data)

    def _cache(self, split: str) -> Path:
        return self.work / "features" / self.data.encoder / split

    def prepare(self, world: World) -> None:
        encode = open_encoder(self.data, self.folders, self.work, world)
        for split in filter(self._splits.get, SPLITS):
            cache_features(self.rows(split), self._cache(split), self.encoder, encode)

    def features(self, split: str) -> Features:
        if split not in self._features:
            self._features[split] = load_features(
                self.rows(split), self._cache(split), self.encoder
            )
        return self._features[split]

    def find(self, name: str) -> Path:
        """A file that a preset names: as given, or in a data folder, or in the work folder."""
        for folder in (Path(), *self.folders, self.work):
            if (folder / name).is_file():
                return folder / name
        raise SeesayError(f"{name} was not found. Put it in the data folder, or give its path.")
