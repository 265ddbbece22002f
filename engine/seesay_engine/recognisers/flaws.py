"""A photograph that did not come out."""

from collections.abc import Iterator

from seesay_engine.facts.picture import Flaws
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.upright import frame_flaws


def claim(scene: Scene) -> float:
    return float(bool(frame_flaws(scene)))


def recognise(scene: Scene) -> Iterator[Flaws]:
    yield Flaws(frame_flaws(scene), scene.picture.origin)
