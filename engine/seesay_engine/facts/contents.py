"""What the facts from reading a picture or a file add up to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from seesay_engine.facts.fact import Block, Fact
from seesay_engine.facts.reading import PageStart
from seesay_engine.facts.text import text_of


@dataclass(frozen=True, kw_only=True)
class Contents:
    text: str
    warnings: tuple[str, ...]
    blocks: tuple[Block, ...]

    @staticmethod
    def of(facts: Sequence[Fact]) -> "Contents":
        warnings = dict.fromkeys(warning for fact in facts for warning in fact.warnings())
        return Contents(text=text_of(facts), warnings=tuple(warnings), blocks=tuple(_blocks(facts)))

    def fields(self) -> dict[str, object]:
        blocks = [block.fields() for block in self.blocks]
        return {"text": self.text, "warnings": self.warnings, "blocks": blocks}


def _blocks(facts: Sequence[Fact]) -> Iterator[Block]:
    page = 1
    for fact in facts:
        page = fact.number if isinstance(fact, PageStart) else page
        yield from (replace(block, page=page) for block in fact.blocks())
