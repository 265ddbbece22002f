"""Names a thing with a dial. No general tool can tell where it points."""

from collections.abc import Iterator

from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.picture import Genre
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

_LEAST_DIAL, _LEAST_NAME = 0.8, 0.6  # as for other genres


def claim(scene: Scene) -> float:
    """Above the genre, and below a display that the same appliance may have."""
    return 0.015 if glance(scene).chance("dial") > _LEAST_DIAL else 0.0


def recognise(scene: Scene) -> Iterator[Genre]:
    best = glance(scene).ranked("dial")[0]
    name = best.name if best.chance > _LEAST_NAME else "a dial"
    yield Genre(name, hedged=not is_plain("kind of dial"))
