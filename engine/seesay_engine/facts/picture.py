"""What describing finds. The facts come one by one and add up to a Description."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Glance
from seesay_engine.pictures.picture import Box, Origin, Place

Kind = Literal["photo", "screenshot", "document", "chart", "drawing", "logo", "blank"]
Flaw = Literal["black", "blank", "dark", "washed-out", "blurred", "tiny", "sideways"]
Paper = Literal[
    "receipt", "invoice", "bill", "letter", "envelope", "form", "statement",
    "prescription label", "ticket", "menu", "slide", "table", "business card",
]  # fmt: skip
Certainty = Literal["sure", "probable", "unsure"]


@dataclass(frozen=True)
class Overview(Fact):
    """The kind of picture, and its flaws."""

    kind: Kind
    confidence: float
    origin: Origin
    flaws: tuple[Flaw, ...] = ()
    photos: tuple[Box, ...] = ()  # photographs inside the picture, in reading order
    paper: Paper | None = None  # where a glance is enough to tell

    def subject(self) -> Paper | None:
        return self.paper

    @property
    def conclusive(self) -> bool:
        return self.kind == "blank"

    def warnings(self) -> tuple[Flaw, ...]:
        return self.flaws


@dataclass(frozen=True)
class UnspokenOverview(Overview):
    """Another fact says more than the kind would. Scripts still get it."""

    on_request: ClassVar[bool] = True


@dataclass(frozen=True)
class Caption(Fact):
    """An English sentence about a photograph: the whole picture, or the one at `box`."""

    english: ClassVar[bool] = True

    text: str  # empty when nothing could be made out
    confidence: float
    certainty: Certainty
    box: Place | None = None
    position: str | None = None  # such as "top-left"


@dataclass(frozen=True)
class Writing(Fact):
    """The main text of the picture."""

    glance: Glance
    text: str  # as heard, after any repair
    raw: str  # as read
