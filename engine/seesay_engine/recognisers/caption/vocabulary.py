"""Splits sentences into words, and words into the numbers that our models use."""

import re
from collections.abc import Iterable, Sequence

END, START, UNKNOWN = 0, 1, 2
SPECIAL = ("<end>", "<start>", "<unknown>")

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


def words_of(text: str) -> list[str]:
    return [normal(word) for word in WORD.findall(text)]


def normal(word: str) -> str:
    return word.lower().replace("’", "'")


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self.ids = {word: index for index, word in enumerate(words)}

    def __len__(self) -> int:
        return len(self.words)

    def encode(self, words: Iterable[str]) -> list[int]:
        return [self.ids.get(word, UNKNOWN) for word in words]

    def decode(self, ids: Iterable[int]) -> list[str]:
        return [self.words[index] for index in ids]
