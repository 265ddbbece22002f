"""Reads all of a picture, yielding each part as soon as it is known."""

from collections.abc import Iterator

from seesay_engine.facts.fact import Fact
from seesay_engine.scene.scene import Scene


def read(scene: Scene) -> Iterator[Fact]:
    return scene.page.paragraphs()


def arranged(scene: Scene) -> Iterator[Fact]:
    return scene.page.blocks()
