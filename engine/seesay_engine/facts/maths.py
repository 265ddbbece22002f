"""A formula as it stands on a page."""

from dataclasses import dataclass

from seesay_engine.facts.fact import Block, Fact
from seesay_engine.facts.structure import Formula


@dataclass(frozen=True)
class PrintedFormula(Formula):
    hedged: bool = False
    before: str = ""  # the words that share its line
    after: str = ""

    def blocks(self) -> list[Block]:
        content = {"latex": self.latex, "text": self.text, "hedged": self.hedged}
        before, after = (
            [Block("paragraph", self.place, {"text": text})] if text else []
            for text in (self.before, self.after)
        )
        return [*before, Block("formula", self.place, content), *after]

    def plain_text(self) -> str:
        return " ".join(filter(None, (self.before, self.text, self.after))) + "\n"

    def warnings(self) -> list[str]:
        return [] if self.latex else ["unread-formula"]


@dataclass(frozen=True)
class MathsModelMissing(Fact):
    """Said once, after the first formula that the model would have read."""
