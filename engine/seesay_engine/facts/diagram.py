"""A diagram of boxes, and the links between them."""

from collections.abc import Callable
from dataclasses import dataclass

from seesay_engine.catalogue import N_, _
from seesay_engine.facts.fact import Block, Fact
from seesay_engine.facts.reading import Paragraph
from seesay_engine.pictures.picture import Place


@dataclass(frozen=True)
class Link(Fact):
    source: str
    target: str
    label: str
    arrow: bool
    place: Place  # of its source

    def in_words(self, translate: Callable[[str], str] = str) -> str:
        source, target, label = (
            text and translate(text.rstrip(".")) for text in (self.source, self.target, self.label)
        )
        if label:
            # Translators: a box of a diagram, and the word on a line that leaves it, such as "No".
            source = _("{box} ({label})").format(box=source, label=label)
        if self.arrow:
            # Translators: an arrow between two boxes of a diagram.
            return _("{source} leads to {target}").format(source=source, target=target)
        # Translators: a line with no arrowhead between two boxes of a diagram.
        return _("{source} is joined to {target}").format(source=source, target=target)

    def blocks(self) -> list[Block]:
        link = {"from": self.source, "to": self.target, "label": self.label, "arrow": self.arrow}
        return [Block("paragraph", self.place, {"text": self.in_words(), "link": link})]

    def plain_text(self) -> str:
        return self.in_words() + "\n"


@dataclass(frozen=True)
class Diagram(Fact):
    boxes: int
    start: str  # "" if no one box is clearly first
    links: tuple[Link, ...]
    has_gaps: bool  # whether a box or a line was left over
    hedged: bool
    others: tuple[Paragraph, ...]  # the passages that are in no link
    # Translators: what a picture is.
    name: str = N_("a diagram")
    told: int = 0  # how many of its links are said with it

    @property
    def more_to_read(self) -> bool:
        return 0 < self.told < len(self.links)

    def subject(self) -> str:
        return self.name.partition(" ")[2]
