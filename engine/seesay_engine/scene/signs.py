"""Tells from the encoder's patches where a photograph has words, so that OCR does little."""

import math

import numpy as np
from numpy.typing import NDArray

from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, Arrays, load_weights
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.finding import FAR, find_lines
from seesay_engine.reading.detection.scale import scale_to
from seesay_engine.reading.recognition.strikes import spans
from seesay_engine.scene.scene import Scene

_PIXELS = 250_000  # of the whole photograph, as the detector sees it
_PERHAPS = -0.3  # log odds
_WORDY = 6  # patches
_LOWEST = 9  # pixels; a lower line is never read surely enough to be said unasked


def _probe(_store: Store) -> Arrays:
    return load_weights(SHIPPED / "signs" / "probe.npz")[1]


def _odds(photo: Scene) -> NDArray[np.float32]:
    probe, tokens = photo.models.get(_probe, keep=True), photo.encoding.tokens
    # Not a BLAS call, whose idle threads would spin on the cores that OCR needs next.
    odds: NDArray[np.float32] = np.einsum("pw,w->p", tokens, probe["weights"]) + probe["offset"]
    return odds.reshape(math.isqrt(len(odds)), -1)


def may_hold_words(photo: Scene) -> bool:
    """Whether any patch is more likely than not to have words in it."""
    return bool(_odds(photo).max() > 0)


def sign_lines(photo: Scene) -> list[Strip]:
    """The lines in the rows of patches that may have words. Whole rows, so that no word is cut."""
    odds, image = _odds(photo), photo.picture.image
    scale = min(1.5, scale_to(image, _PIXELS))
    near = np.convolve(odds.max(axis=1) > _PERHAPS, np.ones(3), "same") > 0
    found: list[Strip] = []
    for first, last in spans(near).tolist():
        top, bottom = (row * image.height // len(odds) for row in (first, last))
        if bottom > top:
            band = image.crop((0, top, image.width, bottom))
            wordy = int((odds[first:last] > 0).sum()) >= _WORDY
            strips = find_lines(photo.models, band, scale, thorough=wordy, tile=_PIXELS // 3)
            found += [strip._replace(y=strip.y + top) for strip in strips]
    if (odds > 0).sum() < _WORDY:
        found += _huge_lines(photo, found)
    return [strip for strip in found if min(strip.length, strip.height) >= _LOWEST]


def _huge_lines(photo: Scene, known: list[Strip]) -> list[Strip]:
    """The probe sees large letters of other scripts in few patches, so the rows miss them."""
    image = photo.picture.image
    strips = find_lines(photo.models, image, scale_to(image, FAR), thorough=False)
    return [one for one in strips if not any(one.holds(it) or it.holds(one) for it in known)]
