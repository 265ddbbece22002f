"""The main colours and the pattern of the thing in the middle of a picture, in everyday words."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene, shared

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
_LEAST_SECOND = 0.4  # the share that a further colour needs, of the first one's
_MOST_DARK, _LEAST_LIGHT, _MOST_PALE = 0.42, 0.7, 0.35  # values, and a saturation
_SHADED = ("grey", "red", "green", "blue", "purple", "brown")
_LEAST_PATTERN = 0.8

Shade = Literal["dark", "light", ""]


class MainColours(NamedTuple):
    names: tuple[str, ...]  # the commonest first
    shade: Shade  # of the first
    share: float  # of the middle that they fill


@shared
def main_colours(scene: Scene) -> MainColours:
    # Single pixels, since averaging would make purple of red and blue stripes.
    small = scene.picture.preview.resize((_SIDE, _SIDE), Image.Resampling.NEAREST)
    pixels = np.asarray(small.convert("HSV")) / 255
    named = _named(pixels)
    across = np.linspace(-1, 1, _SIDE)
    distance = np.hypot(*np.meshgrid(across, across))
    middle = _shares(named, np.exp(-((distance / 0.4) ** 2)))
    # What also fills the edges is more likely the table or the wall.
    shares = middle * (1 - 0.7 * _shares(named, np.where(distance > 0.95, 1.0, 0.0)))
    first, second = np.argsort(-shares)[:2]
    chosen = [first, second] if shares[second] > _LEAST_SECOND * shares[first] else [first]
    _, saturation, value = np.median(pixels[named == first], 0)
    light = value > _LEAST_LIGHT and saturation < _MOST_PALE
    shade: Shade = "dark" if value < _MOST_DARK else "light" if light else ""
    names = tuple(NAMES[index] for index in chosen)
    return MainColours(names, shade if names[0] in _SHADED else "", float(middle[chosen].sum()))


def pattern_of(scene: Scene) -> str:
    """Of cloth: "plain", "striped", "checked", "spotted" or "floral". Empty if it is unclear."""
    best = glance(scene, "pattern").ranked()[0]
    return best.name if best.chance > _LEAST_PATTERN else ""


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
