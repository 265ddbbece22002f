"""What describing finds. The facts come one by one and add up to a Description."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import MainText
from seesay_engine.pictures.picture import Origin, Place

Kind = Literal["photo", "screenshot", "document", "chart", "drawing", "logo", "blank"]
Flaw = Literal["black", "blank", "dark", "washed-out", "blurred", "tiny", "sideways"]
Paper = Literal[
    "receipt", "invoice", "bill", "letter", "envelope", "form", "statement",
    "prescription label", "ticket", "menu", "slide", "table", "business card",
]  # fmt: skip
Certainty = Literal["sure", "probable", "unsure"]


@dataclass(frozen=True)
class Overview(Fact):
    """The kind of picture and its flaws, for scripts."""

    on_request: ClassVar[bool] = True

    kind: Kind
    confidence: float
    flaws: tuple[Flaw, ...] = ()

    def warnings(self) -> tuple[Flaw, ...]:
        return self.flaws


@dataclass(frozen=True)
class Flaws(Fact):
    """What is wrong with a frame, which the listener may be able to mend."""

    flaws: tuple[Flaw, ...]
    origin: Origin

    def warnings(self) -> tuple[Flaw, ...]:
        return self.flaws


@dataclass(frozen=True)
class Genre(Fact):
    """What sort of picture it is."""

    name: str  # with its article, as the bank of prompts has it: "a floor plan"
    hedged: bool = False

    def subject(self) -> str:
        return self.name.removeprefix("a ").removeprefix("an ")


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

    main: MainText
    text: str  # as heard, after any repair
    raw: str  # as read

    @property
    def more_to_read(self) -> bool:
        return self.main.more
