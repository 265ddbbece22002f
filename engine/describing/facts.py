"""What describing finds. The facts come one by one and add up to a Description."""

from dataclasses import dataclass
from typing import Literal

from engine.pictures.picture import Box, Origin
from engine.reading.facts import Glance

Kind = Literal["photo", "screenshot", "document", "chart", "drawing", "logo", "blank"]
Flaw = Literal["black", "blank", "dark", "washed-out", "blurred", "tiny"]
Certainty = Literal["sure", "probable", "unsure"]


@dataclass(frozen=True)
class Overview:
    """Always the first fact."""

    kind: Kind
    confidence: float
    origin: Origin
    flaws: tuple[Flaw, ...] = ()
    photos: tuple[Box, ...] = ()  # photographs inside the picture, in reading order


@dataclass(frozen=True)
class Caption:
    """An English sentence about a photograph: the whole picture, or the one at `box`."""

    text: str  # empty when nothing could be made out
    confidence: float
    certainty: Certainty
    box: Box | None = None
    place: str | None = None  # such as "top-left"


@dataclass(frozen=True)
class Writing:
    """The main text of the picture."""

    glance: Glance
    text: str  # as heard, after any repair
    raw: str  # as read


Fact = Overview | Caption | Writing
