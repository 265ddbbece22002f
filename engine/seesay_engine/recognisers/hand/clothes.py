"""A garment or a cloth that is held up: what it is, its colours and its pattern."""

from collections.abc import Iterator
from dataclasses import dataclass

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.picture import Genre
from seesay_engine.scene.colours import Shade, main_colours, pattern_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

GARMENT = "kind of garment"
ANY_GARMENT = "a piece of clothing"
_LEAST_CLOTHES, _LEAST_KIND = 0.65, 0.55  # chosen on the daily pictures and on shop photographs


@dataclass(frozen=True)
class Cloth(Fact):
    colours: tuple[str, ...]
    shade: Shade
    pattern: str


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("clothes")
    return chance if chance > _LEAST_CLOTHES else 0.0


def recognise(scene: Scene) -> Iterator[Genre | Cloth]:
    kind = glance(scene, "garment").ranked()[0]
    name = kind.name if kind.chance > _LEAST_KIND else ANY_GARMENT
    yield Genre(name, hedged=not is_plain(GARMENT))
    (names, shade, _), pattern = main_colours(scene), pattern_of(scene)
    # Beside a plain garment, a second colour is the bed's or the wall's.
    yield Cloth(names[:1] if pattern == "plain" else names, shade, pattern)
