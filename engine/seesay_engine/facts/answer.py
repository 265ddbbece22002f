"""What a question about a picture finds. The facts come one by one and add up to an Answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Literal

from seesay_engine.facts.fact import DetailType, Fact

Reason = Literal["frame", "absent", "unsure", "unread", "unfound", "identity", "safety", "page"]
Side = Literal["left", "middle", "right"]


@dataclass(frozen=True)
class Said(Fact):
    """Words that answer a question, or are one part of the answer."""

    text: str
    hedged: bool


@dataclass(frozen=True)
class Seen(Said):
    """A word or two from the built-in model."""

    english: ClassVar[bool] = True


@dataclass(frozen=True)
class Statement(Said):
    """One checked sentence of More detail, with no capital and no full stop."""

    english: ClassVar[bool] = True


@dataclass(frozen=True)
class Found(Said):
    """A total, a date or the like, that a recogniser found."""

    type: DetailType


@dataclass(frozen=True)
class Quoted(Said):
    """Words on the page, after the label that they have there. Empty for a blank field."""

    label: str = ""


@dataclass(frozen=True)
class Whereabouts(Said):
    """`text` is a Side."""

    camera: bool = False
    level: str = ""  # "top" or "bottom", where that is known


@dataclass(frozen=True)
class Prose(Said):
    """A sentence from a server, which nothing has checked."""


@dataclass(frozen=True)
class Retold(Said):
    """A fact that answers the question in its own wording."""

    fact: Fact


@dataclass(frozen=True)
class Unchecked(Fact):
    """Comes before a server's first sentence."""


@dataclass(frozen=True)
class Partial(Fact):
    """Comes before text that may not be all of it, or not the part that was asked for."""


@dataclass(frozen=True)
class Excerpt(Fact):
    """Lines of the page that may help, where no answer was found."""

    lines: tuple[str, ...]


@dataclass(frozen=True)
class Leaving(Fact):
    """The picture is about to go to another machine. Ask for no further fact, and it stays."""

    host: str


@dataclass(frozen=True)
class Declined(Fact):
    english: ClassVar[bool] = True

    reason: Reason
    thing: str = ""  # what is absent


@dataclass(frozen=True)
class Retraction(Fact):
    """The first sentence named something that a second look does not find."""

    english: ClassVar[bool] = True

    word: str


@dataclass(frozen=True, kw_only=True)
class Answer:
    answer: str | None  # None when it declines
    hedged: bool

    @staticmethod
    def of(facts: Iterable[Fact]) -> "Answer":
        said = [fact for fact in facts if isinstance(fact, Said)]
        if not said:
            return Answer(answer=None, hedged=True)
        # A side is the answer only when there is no other.
        said = [fact for fact in said if not isinstance(fact, Whereabouts)] or said
        between = "; " if isinstance(said[0], Found | Quoted) else " "
        text = between.join(fact.text for fact in said)
        return Answer(answer=text, hedged=any(fact.hedged for fact in said))
