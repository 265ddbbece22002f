"""The colours of a thing, and whether a light is on, for a user who asks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np
from PIL import Image

from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.pictures.picture import Place
from seesay_engine.scene.colours import main_colours, pattern_of
from seesay_engine.scene.flaws import flaws_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

_SIDE = 48
_MIDDLE = Place(0.25, 0.25, 0.75, 0.75)
# For a picture to be of cloth or of a lamp: its odds against all genres, and its cosine.
_LEAST_ODDS, _LEAST_FIT = 3, 0.08
_LEAST_CLOTHES = 0.5
_DULL, _BURNT = 225, 245  # grey levels

Light = Literal["on", "off", "dark"]  # a lamp that is in view, or else the room


@dataclass(frozen=True)
class Colours(Fact):
    on_request: ClassVar[bool] = True

    names: tuple[str, ...]  # the commonest first
    hedged: bool
    pattern: str = ""  # "striped", "checked", "spotted" or "floral"
    light: Light | None = None

    def details(self) -> list[Detail]:
        return [Detail("colour", " and ".join(self.names), self.hedged, _MIDDLE)]


def claim(scene: Scene) -> float:
    return 1.0


def recognise(scene: Scene) -> Iterator[Colours]:
    names, _, share = main_colours(scene)
    # A lamp tints whatever a camera sees, so only a screen's own pixels are beyond doubt.
    exact = scene.picture.origin == "screen" and share > 0.9
    cloth = glance(scene).chance("clothes") > _LEAST_CLOTHES or _is_of(scene, "pattern")
    pattern = pattern_of(scene) if cloth else ""
    yield Colours(names, not exact, "" if pattern == "plain" else pattern, _light(scene))


def _is_of(scene: Scene, bank: str) -> bool:
    look = glance(scene, bank)
    outweighs = look.weight() > _LEAST_ODDS * glance(scene).weight()
    return outweighs and look.ranked()[0].fit > _LEAST_FIT


def _light(scene: Scene) -> Light | None:
    if _is_of(scene, "light"):
        # A lamp that is on is brighter than a camera can take, and than the wall behind it.
        small = scene.picture.preview.convert("L").resize((_SIDE, _SIDE), Image.Resampling.BOX)
        burnt = np.asarray(small) > _BURNT
        if not burnt.any():
            return "off" if np.asarray(small).max() < _DULL else None
        return "on" if burnt.mean() > 0.005 + burnt[:, [0, -1]].mean() else None
    return "dark" if scene.picture.origin == "camera" and "dark" in flaws_of(scene) else None
