"""Describes a picture of mathematics by its heading and its first formulas."""

from collections.abc import Iterator

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.maths import MathsModelMissing
from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import MainText, Paragraph
from seesay_engine.facts.structure import Formula
from seesay_engine.recognisers.notation.blocks import blocks_of, looks_like_maths, notation_in
from seesay_engine.scene.scene import Scene

_MOST_WORDS = 30  # before no further block is begun


def claim(scene: Scene) -> float:
    return float(looks_like_maths(scene))


def recognise(scene: Scene) -> Iterator[Fact]:
    if not notation_in(scene)[1]:
        return
    prose: list[Paragraph] = []
    words = 0
    for block in blocks_of(scene):
        if words > _MOST_WORDS and block != MathsModelMissing():
            break
        if isinstance(block, Paragraph):
            prose.append(block)
        elif isinstance(block, Formula | MathsModelMissing):
            yield from _written(prose, more=False)
            yield block
            prose = []
        words += len(block.plain_text().split())
    yield from _written(prose, more=words > _MOST_WORDS)


def _written(prose: list[Paragraph], *, more: bool) -> Iterator[Writing]:
    if (text := "\n".join(paragraph.text for paragraph in prose)) or more:
        yield Writing(MainText(tuple(prose), more), text, text)
