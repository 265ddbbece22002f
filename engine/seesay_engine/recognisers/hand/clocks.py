"""Names a clock or a watch with hands. Its numerals say nothing of the time."""

from collections.abc import Iterator

from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.picture import Genre
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

_LEAST_CLOCK = 0.8  # as for other genres


def claim(scene: Scene) -> float:
    """Above the genre, and below a display, which a watch may have too."""
    return 0.015 if glance(scene).chance("clock") > _LEAST_CLOCK else 0.0


def recognise(scene: Scene) -> Iterator[Genre]:
    yield Genre(glance(scene).ranked("clock")[0].name, hedged=not is_plain("kind of dial"))
