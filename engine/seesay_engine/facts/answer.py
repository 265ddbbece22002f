"""What a question about a picture finds. The facts come one by one and add up to an Answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Literal

from seesay_engine.facts.fact import Fact

Reason = Literal["absent", "unsure", "unread", "identity", "safety", "page"]
Side = Literal["left", "middle", "right"]


@dataclass(frozen=True)
class Said(Fact):
    """Words that answer a question, or are one part of the answer."""

    text: str
    hedged: bool

    def source(self) -> "Quotation | None":
        """Its print, where its own wording says that already."""
        return None


@dataclass(frozen=True)
class Seen(Said):
    """A word or two from the built-in model."""

    english: ClassVar[bool] = True


@dataclass(frozen=True)
class Statement(Said):
    """One checked sentence of More detail, with no capital and no full stop."""

    english: ClassVar[bool] = True


@dataclass(frozen=True)
class Quoted(Said):
    """Words on the page, after the label that they have there. Empty for a blank field."""

    label: str = ""
    alone: "Quotation | None" = None  # its line, if that has no other words

    def source(self) -> "Quotation | None":
        return Quotation((f"{self.label}: {self.text}",)) if self.label else self.alone


@dataclass(frozen=True)
class Whereabouts(Said):
    """`text` is a Side."""

    camera: bool = False
    level: str = ""  # "top" or "bottom", where that is known


@dataclass(frozen=True)
class Prose(Said):
    """A sentence from a server, of which only the figures and names are checked."""


@dataclass(frozen=True)
class Retold(Said):
    """A fact that answers the question in its own wording."""

    fact: Fact
    line: str = ""  # in which it is printed

    def source(self) -> "Quotation | None":
        return Quotation((self.line,)) if self.line else None


@dataclass(frozen=True)
class Unchecked(Fact):
    """Comes before a server's first sentence."""


@dataclass(frozen=True)
class Partial(Fact):
    """Comes before text that may not be all of it, or not the part that was asked for."""


@dataclass(frozen=True)
class Related(Said):
    """Comes before passages that may hold the answer. `text` is the best of them."""


@dataclass(frozen=True)
class Outline(Said):
    """Comes before the key sentences of a summary."""

    headings: tuple[str, ...]
    more: int  # how many further headings there are


@dataclass(frozen=True)
class Quotation(Fact):
    """Print that bears an answer out."""

    lines: tuple[str, ...]
    page: int = 1
    has_pages: bool = False  # whether the page is worth saying
    doubted: tuple[str, ...] = ()  # figures that may be misread

    @property
    def text(self) -> str:
        return " ".join(self.lines)


@dataclass(frozen=True)
class Assurance(Fact):
    """The reply to "Are you sure?", which comes before the answer."""

    sure: bool


@dataclass(frozen=True)
class Withheld(Fact):
    """Stands for a server's sentence with a figure or a name that is not in the print."""


@dataclass(frozen=True)
class Leaving(Fact):
    """The picture is about to go to another machine. Ask for no further fact, and it stays."""

    host: str


@dataclass(frozen=True)
class Declined(Fact):
    english: ClassVar[bool] = True

    reason: Reason
    thing: str = ""  # what is absent
    camera: bool = False  # another picture can be taken


@dataclass(frozen=True)
class Retraction(Fact):
    """The first sentence named something that a second look does not find."""

    english: ClassVar[bool] = True

    word: str


@dataclass(frozen=True, kw_only=True)
class Answer:
    answer: str | None  # None when it declines
    hedged: bool
    quote: str | None = None  # the printed line that bears it out
    page: int | None = None  # of that line

    @staticmethod
    def of(facts: Iterable[Fact]) -> "Answer":
        facts = list(facts)
        said = [fact for fact in facts if isinstance(fact, Said)]
        if not said:
            return Answer(answer=None, hedged=True)
        # A side is the answer only when there is no other.
        said = [fact for fact in said if not isinstance(fact, Whereabouts)] or said
        between = "; " if isinstance(said[0], Quoted) else " "
        quotations = (fact for fact in facts if isinstance(fact, Quotation))
        source = next(quotations, None) or said[0].source()
        return Answer(
            answer=between.join(fact.text for fact in said),
            hedged=any(fact.hedged for fact in said),
            quote=source.text if source else None,
            page=source.page if source else None,
        )
