"""The kind of picture, for scripts."""

from collections.abc import Iterator

from seesay_engine.facts.picture import Overview
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.upright import frame_flaws


def claim(scene: Scene) -> float:
    return 1.0


def recognise(scene: Scene) -> Iterator[Overview]:
    yield Overview(*kind_of(scene), frame_flaws(scene))
