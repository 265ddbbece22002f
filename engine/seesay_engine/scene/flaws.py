"""Cheap checks for a frame that is black, blank, dark, washed out, blurred or tiny."""

from typing import cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from seesay_engine.facts.picture import Flaw
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene, shared

_SIDE = 256
_TINY = 64
_BLACK = 28
_BLANK_RANGE = 12
_DARK_HIGHLIGHTS = 60
_WASHED_SHADOWS = 140
_BLURRED = 0.33
# No patch of 23 blurred photographs by blind people passed 0.57, and drawn stamps have 0.66.
_LEAST_PRINT_SHARPNESS, _LEAST_INK_CONTRAST = 0.6, 70
_OUTLINE, _FEW_OUTLINES = 40, 0.02  # grey levels within three pixels, and a share of the frame


def find_flaws(picture: Picture) -> tuple[Flaw, ...]:
    """Black and blank come alone. The other flaws mean something only in a photograph."""
    preview = picture.preview
    # Averaging hides a covered camera's noise, but not one line of text on a dark screen.
    calm = preview.reduce(2) if min(preview.size) > _TINY else preview
    ranges = [cast(tuple[int, int], channel.getextrema()) for channel in calm.split()]
    if max(high for _, high in ranges) < _BLACK:
        return ("black",)
    if all(high - low < _BLANK_RANGE for low, high in ranges):
        return ("blank",)
    grey = np.asarray(_small(picture), np.int16)
    shadows, middle, highlights = _percentiles(grey, 0.5, 50, 99.5)
    tiny = max(preview.size) < _TINY or min(grey.shape) < 16
    blurred = not tiny and sharpness(grey) < _BLURRED and not _has_sharp_print(picture)
    # A night scene has sharp lights in it, and a thing on a white ground has sharp edges.
    found: dict[Flaw, bool] = {
        "dark": highlights < _DARK_HIGHLIGHTS or (blurred and middle < 25),
        "washed-out": middle > 235 and (blurred or shadows > _WASHED_SHADOWS),
        "blurred": blurred,
        "tiny": tiny,
    }
    return tuple(flaw for flaw, present in found.items() if present)


def _has_sharp_print(picture: Picture) -> bool:
    """A stamp on a lid is too fine to count among the edges of the whole frame."""
    grey = picture.image.convert("L")
    grey.thumbnail((2 * _SIDE, 2 * _SIDE), Image.Resampling.HAMMING)
    bands = np.array_split(np.asarray(grey, np.int16), 8)[1:-1]
    tiles = (tile for band in bands for tile in np.array_split(band, 8, axis=1)[1:-1])
    inked = (x for x in tiles if min(x.shape) >= 16 and np.ptp(x) > _LEAST_INK_CONTRAST)
    return any(sharpness(tile) > _LEAST_PRINT_SHARPNESS for tile in inked)


def _small(picture: Picture) -> Image.Image:
    small = picture.preview.convert("L")
    small.thumbnail((_SIDE, _SIDE), Image.Resampling.HAMMING)
    return small


def _percentiles(levels: NDArray[np.int16], *percents: float) -> NDArray[np.intp]:
    """Grey levels are few, so counting them spares a sort."""
    counts = np.bincount(levels.ravel()).cumsum()
    ranks = np.array(percents) / 100 * (levels.size - 1)
    return np.asarray(counts.searchsorted(ranks, "right"))


def sharpness(grey: NDArray[np.int16]) -> float:
    """How much of the strongest edges' rise comes in one pixel, in the worse direction.

    Only the strongest edges count, so a sharp subject on a soft background is sharp.
    """
    shares = []
    for lines in (grey, grey.T):
        [step], [rise] = (_percentiles(np.abs(lines[gap:] - lines[:-gap]), 99.8) for gap in (1, 6))
        shares.append(float(step / max(rise, 1)))
    return min(shares)


@shared
def flaws_of(scene: Scene) -> tuple[Flaw, ...]:
    return find_flaws(scene.picture)


def is_blank(scene: Scene) -> bool:
    return flaws_of(scene) in (("black",), ("blank",))


def is_spoilt(photo: Scene) -> bool:
    return bool(set(flaws_of(photo)) - {"tiny"})


def is_featureless(photo: Scene) -> bool:
    """Whether a spoilt frame has hardly an outline left, so that a scene would be a guess."""
    if not is_spoilt(photo):
        return False
    small = _small(photo.picture)
    high, low = small.filter(ImageFilter.MaxFilter(3)), small.filter(ImageFilter.MinFilter(3))
    return bool((np.asarray(high) - np.asarray(low) > _OUTLINE).mean() < _FEW_OUTLINES)
