"""What every fact can do, and the plain forms in which scripts get it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from seesay_engine.pictures.picture import Place

DetailType = Literal[
    "total",
    "amount",
    "date",
    "sender",
    "due",
    "expiry",
    "dose",
    "code",
    "banknote",
    "display",
    "colour",
    "care",
]
Topic = DetailType | Literal["directions", "strength", "medicine"]
BlockType = Literal[
    "heading", "paragraph", "table", "field", "tick", "control", "picture", "code", "formula"
]


@dataclass(frozen=True)
class Detail:
    """One of the `facts` of `describe --json`."""

    type: DetailType
    value: str
    hedged: bool
    box: Place
    label: str | None = None  # as printed
    currency: str | None = None  # of a banknote, as its ISO 4217 code


@dataclass(frozen=True)
class Block:
    """One of the `blocks` of `read --json`. `content` has the fields of its type."""

    type: BlockType
    box: Place
    content: Mapping[str, object]
    page: int = 1

    def fields(self) -> dict[str, object]:
        return {"type": self.type, "page": self.page, "box": self.box, **self.content}


class Fact:
    """Something found in a picture. Subclasses are frozen dataclasses that override what fits."""

    # Whether its words are our own English, rather than text in any language from the picture.
    english: ClassVar[bool] = False
    # Whether it is spoken only when the user asks for it. Scripts always get it.
    on_request: ClassVar[bool] = False

    @property
    def more_to_read(self) -> bool:
        """Whether the picture has text that it leaves out."""
        return False

    def subject(self) -> str | None:
        """What the picture is, more finely than its kind: "receipt", say."""
        return None

    def details(self) -> Iterable[Detail]:
        return ()

    def about(self, topic: Topic) -> "Fact | None":
        """The part of it that answers a question about `topic`, with all that qualifies it."""
        return self if any(each.type == topic for each in self.details()) else None

    def blocks(self) -> Iterable[Block]:
        return ()

    def warnings(self) -> Iterable[str]:
        return ()

    def plain_text(self) -> str:
        """Its share of the text that `read` gives, with the line end or space that follows."""
        return ""
