"""A covered camera or a screen curtain, which "no text" would not explain. It needs no encoder."""

from collections.abc import Iterator

from seesay_engine.facts.picture import Flaws
from seesay_engine.scene.flaws import flaws_of
from seesay_engine.scene.scene import Scene


def claim(scene: Scene) -> float:
    return float(scene.picture.origin != "file" and "black" in flaws_of(scene))


def recognise(scene: Scene) -> Iterator[Flaws]:
    yield Flaws(("black",), scene.picture.origin)
