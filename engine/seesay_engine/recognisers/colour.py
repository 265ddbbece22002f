"""The main colours of the thing in the middle of a picture, in everyday words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.pictures.picture import Place
from seesay_engine.scene.flaws import flaws_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

NAMES = (
    *("black", "grey", "white", "beige", "brown", "pink"),
    *("red", "orange", "yellow", "green", "blue", "purple"),
)
_HUES = {
    15: "red",
    40: "orange",
    68: "yellow",
    170: "green",
    255: "blue",
    305: "purple",
    343: "pink",
    361: "red",
}
_SIDE = 48
_MIDDLE = Place(0.25, 0.25, 0.75, 0.75)
_SECOND = 0.4  # the share that a further colour needs, of the first one's

_OUTWEIGHS, _CLEAR, _FIT = 3, 0.8, 0.08
_DULL, _BURNT = 225, 245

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
    # Single pixels, since averaging would make purple of red and blue stripes.
    small = scene.picture.preview.resize((_SIDE, _SIDE), Image.Resampling.NEAREST)
    named = _named(np.asarray(small.convert("HSV")) / 255)
    across = np.linspace(-1, 1, _SIDE)
    distance = np.hypot(*np.meshgrid(across, across))
    middle = _shares(named, np.exp(-((distance / 0.4) ** 2)))
    # What also fills the edges is more likely the table or the wall.
    shares = middle * (1 - 0.7 * _shares(named, np.where(distance > 0.95, 1.0, 0.0)))
    first, second = np.argsort(-shares)[:2]
    chosen = [first, second] if shares[second] > _SECOND * shares[first] else [first]
    # A lamp tints whatever a camera sees, so only a screen's own pixels are beyond doubt.
    exact = scene.picture.origin == "screen" and middle[chosen].sum() > 0.9
    yield Colours(
        tuple(NAMES[index] for index in chosen), not exact, _pattern(scene), _light(scene)
    )


def _pattern(scene: Scene) -> str:
    look = glance(scene, "pattern")
    best = look.ranked()[0]
    seen = (
        look.weight() > _OUTWEIGHS * glance(scene).weight()
        and best.chance > _CLEAR
        and best.fit > _FIT
    )
    return best.name if seen and best.name != "plain" else ""


def _light(scene: Scene) -> Light | None:
    look = glance(scene, "light")
    if look.weight() > _OUTWEIGHS * glance(scene).weight() and look.ranked()[0].fit > _FIT:
        # A lamp that is on is brighter than a camera can take, and than the wall behind it.
        small = scene.picture.preview.convert("L").resize((_SIDE, _SIDE), Image.Resampling.BOX)
        burnt = np.asarray(small) > _BURNT
        if not burnt.any():
            return "off" if np.asarray(small).max() < _DULL else None
        return "on" if burnt.mean() > 0.005 + burnt[:, [0, -1]].mean() else None
    return "dark" if scene.picture.origin == "camera" and "dark" in flaws_of(scene) else None


def _shares(named: NDArray[np.int64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    totals = np.bincount(named.ravel(), weights.ravel(), len(NAMES))
    return np.asarray(totals / totals.sum())


def _named(pixels: NDArray[np.float64]) -> NDArray[np.int64]:
    """The index in NAMES of each pixel, from its hue, saturation and value."""
    hue, saturation, value = pixels[..., 0] * 360, pixels[..., 1], pixels[..., 2]
    warm, reddish = (hue >= 15) & (hue < 58), (hue < 15) | (hue >= 343)
    pale = (saturation < 0.14) | (saturation * value < 0.08)
    # The first that fits wins.
    rules = {
        "black": (value < 0.13) | (pale & (value < 0.25)),
        "white": pale & (value > 0.78),
        "grey": pale,
        "beige": warm & (saturation < 0.38) & (value > 0.6),
        "brown": (warm & (value < np.where(hue < 40, 0.66, 0.5)))
        | (reddish & (saturation < 0.45) & (value < 0.55)),
        "pink": reddish & (saturation < 0.45),
        "purple": (hue >= 305) & (hue < 343) & (value < 0.55),
    }
    by_hue = np.array([NAMES.index(name) for name in _HUES.values()])[np.digitize(hue, list(_HUES))]
    return np.select(list(rules.values()), [NAMES.index(name) for name in rules], by_hue)
