"""What reading finds, in the order that it should be heard."""

from dataclasses import dataclass
from typing import Literal

from engine.pictures.picture import Box


@dataclass(frozen=True)
class Word:
    text: str
    box: Box
    unsure: bool = False


@dataclass(frozen=True)
class Paragraph:
    """Lines that are heard as one: a paragraph, a table's row, a chat message or a label.

    A tab parts the cells of a row.
    """

    text: str
    box: Box
    words: tuple[Word, ...]
    confidence: float
    line_height: float
    role: Literal["content", "toolbar"] = "content"
    # A long paragraph comes in parts, each of whole sentences, so that speech can start early.
    continues: bool = False


@dataclass(frozen=True)
class PageStart:
    number: int
    pages: int


@dataclass(frozen=True)
class Note:
    """Something that the listener must know about the reading."""

    about: Literal["no-text", "handwriting", "unknown-script", "unclear"]


ReadingFact = Paragraph | PageStart | Note


@dataclass(frozen=True)
class Glance:
    """A quick look at a picture's text: all of it if it is short, else its title or main part."""

    paragraphs: tuple[Paragraph, ...]
    more: bool
