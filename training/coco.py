"""Reads a split: JSON Lines of {"id", "picture", "captions"}."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from engine.captioning.vocabulary import SPECIAL, Vocabulary, words_of
from engine.errors import SeesayError


@dataclass(frozen=True)
class Row:
    picture: Path | None
    captions: tuple[str, ...]

    @cached_property
    def sentences(self) -> list[list[str]]:
        return [words for caption in self.captions if (words := words_of(caption))]


def read_split(folder: Path, name: str) -> list[Row]:
    path = folder / f"{name}.jsonl"
    rows = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
            picture = folder / fields["picture"] if "picture" in fields else None
            rows.append(Row(picture, tuple(fields["captions"])))
        except (ValueError, KeyError, TypeError) as error:
            message = f'{path}, line {number}: expected JSON with "picture" and "captions".'
            raise SeesayError(message) from error
    return rows


def build_vocabulary(rows: Iterable[Row], least: int) -> Vocabulary:
    """The words seen at least `least` times, commonest first."""
    counts = Counter(word for row in rows for words in row.sentences for word in words)
    kept = sorted((word for word in counts if counts[word] >= least), key=lambda w: (-counts[w], w))
    return Vocabulary([*SPECIAL, *kept])
