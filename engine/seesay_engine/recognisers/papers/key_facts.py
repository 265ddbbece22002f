"""Says what a document is, and gives the facts that matter on it."""

from collections.abc import Iterator
from functools import partial

from seesay_engine.facts.fact import Fact
from seesay_engine.scene.flat import on_flat_page
from seesay_engine.scene.glance import glance, may_be_paper
from seesay_engine.scene.scene import Scene

_LEAST_CLAIM = 0.05  # its words can show what a page is, whatever it looks like


def claim(scene: Scene) -> float:
    return max(_LEAST_CLAIM, glance(scene).chance("paper")) if may_be_paper(scene) else 0.0


def recognise(scene: Scene) -> Iterator[Fact]:
    # Its many patterns take longer to compile than a photograph should wait.
    from seesay_engine.recognisers.papers.page_facts import facts_on

    return on_flat_page(scene, partial(facts_on, whole=scene))
