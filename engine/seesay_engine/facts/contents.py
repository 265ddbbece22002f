"""What the facts from reading a picture or a file add up to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from seesay_engine.facts.fact import Block, Fact
from seesay_engine.facts.reading import PageStart, Paragraph
from seesay_engine.facts.text import text_of
from seesay_engine.pictures.picture import Place, around

Item = TypeVar("Item")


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


def whole_paragraphs(items: Iterable[Item]) -> Iterator[Item | Paragraph]:
    """With the parts of each paragraph joined. What came between two parts follows them."""
    start: Paragraph | None = None
    held: list[Item] = []
    for item in items:
        if start and not isinstance(item, Paragraph) and not _has_blocks(item):
            held.append(item)
            continue
        if start and not isinstance(item, Paragraph):
            yield start
            yield from held
            start, held = None, []
        whole = _joined(start, item) if start and isinstance(item, Paragraph) else item
        start = whole if isinstance(whole, Paragraph) and whole.continues else None
        if not start:
            yield whole
            yield from held
            held = []
    if start:
        yield start
    yield from held


def _has_blocks(item: object) -> bool:
    return isinstance(item, Fact) and bool(list(item.blocks()))


def _joined(first: Paragraph, second: Paragraph) -> Paragraph:
    lefts, tops, rights, bottoms = zip(first.place, second.place, strict=True)
    return replace(
        first,
        text=f"{first.text} {second.text}",
        box=around([first.box, second.box]),
        words=first.words + second.words,
        continues=second.continues,
        place=Place(min(lefts), min(tops), max(rights), max(bottoms)),
    )


def _blocks(facts: Sequence[Fact]) -> Iterator[Block]:
    page = 1
    for fact in whole_paragraphs(facts):
        page = fact.number if isinstance(fact, PageStart) else page
        yield from (replace(block, page=page) for block in fact.blocks())
