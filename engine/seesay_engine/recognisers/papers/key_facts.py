"""Says what a document is, and gives the facts that matter on it."""

from collections.abc import Iterator
from functools import partial

from seesay_engine.facts.fact import Fact
from seesay_engine.recognisers.papers.flatten import flattened
from seesay_engine.recognisers.papers.looks import may_be_paper
from seesay_engine.scene.scene import Scene


def key_facts(scene: Scene) -> Iterator[Fact]:
    if may_be_paper(scene):
        # Its many patterns take longer to compile than a photograph should wait.
        from seesay_engine.recognisers.papers.page_facts import facts_on

        yield from flattened(partial(facts_on, whole=scene))(scene)
