"""What reading finds, in the order that it should be heard."""

from dataclasses import dataclass, field
from typing import Literal

from seesay_engine.catalogue import _
from seesay_engine.facts.fact import Block, Fact
from seesay_engine.pictures.picture import WHOLE, Box, Place


@dataclass(frozen=True)
class Word:
    text: str
    box: Box
    unsure: bool = False
    struck: bool = False  # crossed out, so never a price or a dose that holds
    slight: bool = False  # unsure, but most likely right
    confidence: float = field(default=1.0, compare=False)


@dataclass(frozen=True)
class Paragraph(Fact):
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
    place: Place = WHOLE  # `box`, as fractions of the page

    def blocks(self) -> list[Block]:
        return [Block("paragraph", self.place, {"text": self.text})]

    def plain_text(self) -> str:
        return self.text + (" " if self.continues else "\n")


@dataclass(frozen=True)
class Doubt(Fact):
    """Figures just read that may be wrong."""

    figures: tuple[str, ...]
    more: bool = False  # whether the page has others, which are not named

    def warnings(self) -> list[str]:
        return ["doubtful-figure"]


@dataclass(frozen=True)
class Comment(Fact):
    """A note that someone has stuck on a PDF's page."""

    text: str
    place: Place

    def blocks(self) -> list[Block]:
        return [Block("paragraph", self.place, {"text": self.plain_text().strip()})]

    def plain_text(self) -> str:
        # Translators: {text} is a comment that someone has attached to a page.
        return _("Note: {text}").format(text=self.text) + "\n"


@dataclass(frozen=True)
class PageStart(Fact):
    number: int
    pages: int

    def plain_text(self) -> str:
        return "\n"


@dataclass(frozen=True)
class Note(Fact):
    """Something that the listener must know about the reading."""

    problem: Literal["no-text", "handwriting", "unknown-script", "unclear", "dynamic-form"]
    script: str = field(default="", compare=False)  # the name of an unknown one, if it is clear

    def warnings(self) -> list[str]:
        return [self.problem]


@dataclass(frozen=True)
class MainText:
    """A picture's text: all of it if it is short, else its title or main part."""

    paragraphs: tuple[Paragraph, ...]
    more: bool
    unread_script: str | None = None  # if most lines are in one; "" where it has no name
