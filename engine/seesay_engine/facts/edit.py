"""What editing a caption gives."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Change:
    """`before`, which starts at character `start` of the original, became `after`."""

    before: str
    after: str
    start: int


@dataclass(frozen=True)
class Doubt:
    """`word`, at character `start` of the original, seems wrong but was left."""

    word: str
    start: int


@dataclass(frozen=True)
class Edit:
    original: str
    edited: str
    changes: tuple[Change, ...] = ()
    note: Literal["not-english", "not-a-photo"] | None = None
    doubts: tuple[Doubt, ...] = ()
