"""A picture with its captions, and the vocabulary of many."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.caption.vocabulary import SPECIAL, Vocabulary, words_of


@dataclass(frozen=True)
class Row:
    id: int | str
    picture: Path
    captions: tuple[str, ...]

    @cached_property
    def sentences(self) -> list[list[str]]:
        return [words for caption in self.captions if (words := words_of(caption))]

    def load(self) -> Picture:
        try:
            return load_picture(self.picture)
        except SeesayError as error:
            raise SeesayError(f"{self.picture}: {error}") from error


def build_vocabulary(rows: Iterable[Row], least: int) -> Vocabulary:
    """The words seen at least `least` times, commonest first."""
    counts = Counter(word for row in rows for words in row.sentences for word in words)
    kept = sorted((word for word in counts if counts[word] >= least), key=lambda w: (-counts[w], w))
    return Vocabulary([*SPECIAL, *kept])
