"""The key facts of a document. Each is text that was found on the page."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from seesay_engine.facts.fact import Detail, DetailType, Fact
from seesay_engine.facts.picture import Paper
from seesay_engine.facts.reading import PageStart
from seesay_engine.pictures.picture import Place


@dataclass(frozen=True)
class Quote:
    value: str  # an amount's figures, a date in ISO form where that is certain, or else as printed
    hedged: bool
    place: Place


@dataclass(frozen=True)
class Total(Quote):
    currency: str = ""  # as printed
    name: Literal["total", "to-pay", "balance"] = "total"


@dataclass(frozen=True)
class KeyFacts(Fact):
    paper: Paper | None
    sender: Quote | None = None
    total: Total | None = None
    date: Quote | None = None
    due: Quote | None = None  # the day by which to pay
    medicine: Quote | None = None
    dose: Quote | None = None
    addressee: Quote | None = None

    def subject(self) -> Paper | None:
        return self.paper

    def details(self) -> Iterator[Detail]:
        found: dict[DetailType, Quote | None] = {
            "sender": self.sender,
            "total": self.total,
            "date": self.date,
            "due": self.due,
            "dose": self.dose,
        }
        for name, quote in found.items():
            if quote:
                yield Detail(name, quote.value, quote.hedged, quote.place)


@dataclass(frozen=True)
class AddedPage(PageStart):
    """The last page so far of a document that is being shown to the camera."""


@dataclass(frozen=True)
class Repeated(Fact):
    """A camera shot has nothing that the one before had not."""
