"""The key facts of a document. Each is quoted from the page, with the words that go with it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from seesay_engine.facts.amounts import Amount
from seesay_engine.facts.fact import Detail, DetailType, Fact, Topic
from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.picture import Paper
from seesay_engine.facts.reading import PageStart
from seesay_engine.pictures.picture import Place


@dataclass(frozen=True)
class Quote:
    value: str  # an amount's figures, a date in ISO form where that is certain, or else as printed
    hedged: bool
    place: Place
    label: str = ""
    after: str = ""  # the words that follow it, such as "overdrawn"
    sentence: str = ""  # the prose that it stands in, which is then said whole
    amount: Amount | None = None
    confirmed: bool = False  # by the page's own arithmetic
    unproven: bool = False  # hedged only because this kind of claim is wrong too often

    def claimed(self, *claims: str) -> "Quote":
        """Hedged too, unless the benchmarks found one of these kinds of claim reliable."""
        plain = any(map(is_plain, claims))
        return self if plain or self.hedged else replace(self, hedged=True, unproven=True)

    def detail(self, name: DetailType) -> Detail:
        return Detail(name, self.value, self.hedged, self.place, label=self.label or None)


@dataclass(frozen=True)
class KeyFacts(Fact):
    paper: Paper | None
    named: bool = False  # whether what it is has been said already
    title: str = ""  # what the page calls itself, where that says more than `paper`
    sender: Quote | None = None
    total: Quote | None = None
    amounts: tuple[Quote, ...] = ()  # others that are said with it, such as what is left to pay
    remarks: tuple[str, ...] = ()  # print that may change what the total means
    date: Quote | None = None
    due: Quote | None = None  # the day by which to pay
    medicine: Quote | None = None
    dose: Quote | None = None  # the directions, whole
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
        yield from (quote.detail(name) for name, quote in found.items() if quote)
        yield from (quote.detail("amount") for quote in self.amounts)

    def about(self, topic: Topic) -> "KeyFacts | None":
        # A label is never given in part, since any line may bear on another.
        label = KeyFacts(None, medicine=self.medicine, dose=self.dose)
        sums = KeyFacts(None, total=self.total, amounts=self.amounts, remarks=self.remarks)
        part = {
            **dict.fromkeys(("dose", "directions", "strength", "medicine"), label),
            **dict.fromkeys(("total", "amount"), sums),
            "sender": KeyFacts(None, sender=self.sender),
            "date": KeyFacts(None, date=self.date),
            "due": KeyFacts(None, due=self.due, remarks=self.remarks),
        }.get(topic)
        return part if part and any(part.details()) else None


@dataclass(frozen=True)
class PackDate:
    quote: Quote
    expiry: bool  # whether its label shows that it is the day to use the pack by
    passed: bool


@dataclass(frozen=True)
class Label(Fact):
    """Of a pack. A medicine's name is only ever among the words that were read."""

    medicine: bool
    strength: Quote | None
    dates: tuple[PackDate, ...]

    def subject(self) -> str:
        return "medicine" if self.medicine else "package"

    def details(self) -> Iterator[Detail]:
        if self.strength:
            yield self.strength.detail("dose")
        yield from (each.quote.detail("expiry" if each.expiry else "date") for each in self.dates)

    def about(self, topic: Topic) -> "Label | None":
        if topic == "strength" and self.strength:
            return replace(self, dates=())
        dated = self.dates and (topic == "date" or (topic == "expiry" and self.dates[0].expiry))
        return replace(self, strength=None) if dated else None


@dataclass(frozen=True)
class AddedPage(PageStart):
    """The last page so far of a document that is being shown to the camera."""


@dataclass(frozen=True)
class Repeated(Fact):
    """A camera shot has nothing that the one before had not."""
