"""Whose window a picture of the screen shows."""

from collections.abc import Iterator

from seesay_engine.facts.screen import Program
from seesay_engine.scene.scene import Scene


def claim(scene: Scene) -> float:
    return float(bool(scene.known.screen))


def recognise(scene: Scene) -> Iterator[Program]:
    if (system := scene.known.screen) and (system.program or system.title):
        yield Program(system.program, system.title)
