"""Reads a diagram as its links, and then each other passage by itself."""

from collections.abc import Iterator

from seesay_engine.facts.fact import Fact
from seesay_engine.scene.figure import may_be_figure
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

_LEAST_CHANCE = 0.5  # likelier a diagram than anything else


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("diagram") if may_be_figure(scene) else 0.0
    return chance if chance > _LEAST_CHANCE else 0.0


def recognise(scene: Scene) -> Iterator[Fact]:
    from seesay_engine.recognisers.diagram.graph import diagram_in  # it loads OpenCV

    if found := diagram_in(scene):
        top = min(link.place.top for link in found.links)
        yield found
        yield from (other for other in found.others if other.place.bottom < top)
        yield from found.links
        yield from (other for other in found.others if other.place.bottom >= top)
