"""The paragraphs of a screen or a page, the front window's first, for live narration."""

from collections.abc import Iterator

from seesay_engine.facts.reading import Paragraph
from seesay_engine.recognisers.screen.icons import without_icons
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.screen.layers import layers_of


def claim(scene: Scene) -> float:
    return float(kind_of(scene)[0] not in ("photo", "blank"))


def recognise(scene: Scene) -> Iterator[Paragraph]:
    layers = layers_of(scene)
    for layer in (layers.front, layers.behind) if layers else (scene,):
        for fact in layer.page.paragraphs():
            if isinstance(fact, Paragraph):
                yield from without_icons(layer, fact)
