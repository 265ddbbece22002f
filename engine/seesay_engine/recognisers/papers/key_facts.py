"""Says what a document is, and gives the facts that matter on it."""

from collections.abc import Iterator, Sequence
from functools import partial

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.paper import KeyFacts
from seesay_engine.facts.picture import Paper
from seesay_engine.pictures.strips import Strip
from seesay_engine.recognisers.papers.looks import looks_like_a_receipt
from seesay_engine.scene.flat import on_flat_page
from seesay_engine.scene.glance import glance, may_be_paper
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

_LEAST_CLAIM = 0.05  # its words can show what a page is, whatever it looks like
# A long page is read whole only if it may have key facts, which a newspaper or a program has not.
_MOST_TRIED_LINES, _LEAST_LONG_CHANCE = 30, 0.01
_MOST_TRIED_LENGTH = 250  # line heights, which is about 100 words


def claim(scene: Scene) -> float:
    if not may_be_paper(scene):
        return 0.0
    look = glance(scene)
    unlikely = look.chance("paper", "table", "medicine", "package") < _LEAST_LONG_CHANCE
    if unlikely and _is_long(scene.strips):
        return 0.0
    return max(_LEAST_CLAIM, look.chance("paper"))


def _is_long(lines: Sequence[Strip]) -> bool:
    length = sum(line.length / line.height for line in lines)
    return len(lines) > _MOST_TRIED_LINES or length > _MOST_TRIED_LENGTH


def recognise(scene: Scene) -> Iterator[Fact]:
    # Only a receipt looks like nothing else, so only that is named before it is read.
    receipt = kind_of(scene)[0] == "document" and looks_like_a_receipt(
        glance(scene, "paper").chances()
    )
    said: Paper | None = "receipt" if receipt else None
    if said:
        yield KeyFacts(said)
    # Its many patterns take longer to compile than a photograph should wait.
    from seesay_engine.recognisers.papers.page_facts import facts_on

    yield from on_flat_page(scene, partial(facts_on, whole=scene, said=said))
