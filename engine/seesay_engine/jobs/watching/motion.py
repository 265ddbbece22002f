"""Compares frames, cheaply enough to do so many times a second."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

Thumbnail = NDArray[np.float32]

# Grey levels by which the average pixel of a thumbnail differs.
_STILL, _NEW_SCENE = 2.5, 10.0
_STILL_AT_MOST = 16.0
_LIGHTS_OUT = 3  # times darker
_CARET_WIDTH = 4
_OTHER_INK, _FAINT_INK = 0.4, 40.0


def thumbnail(image: Image.Image) -> Thumbnail:
    """So small that a sensor's noise averages out."""
    return np.asarray(image.resize((64, 48), Image.Resampling.BOX).convert("L"), np.float32)


def is_still(before: Thumbnail, after: Thumbnail) -> bool:
    """Neither the view nor the exposure is moving."""
    change = np.abs(after - before)
    # Print on a white page hardly moves the average, so the few largest changes count too.
    return bool(change.mean() < _STILL and np.quantile(change, 0.99) < _STILL_AT_MOST)


def scene_changed(before: Image.Image, after: Image.Image) -> bool:
    """Whether a camera sees something else, and not just the same in another light."""
    old, new = thumbnail(before) + _NEW_SCENE, thumbnail(after) + _NEW_SCENE
    light = float(new.mean() / old.mean())
    return not 1 / _LIGHTS_OUT < light < _LIGHTS_OUT or bool(
        np.abs(new - old * light).mean() > _NEW_SCENE
    )


def screen_changed(before: Image.Image, after: Image.Image) -> bool:
    """A screen has no noise, so any change counts except a blinking caret."""
    if before.size != after.size:
        return True
    changed = ImageChops.difference(before, after).getbbox()
    return changed is not None and changed[2] - changed[0] > _CARET_WIDTH


def looks_alike(before: Image.Image, after: Image.Image) -> bool:
    """Whether two small pictures show the same shapes, in whatever colours."""
    old, new = (_ink(each.resize(before.size)) for each in (before, after))
    rows, columns = np.nonzero(np.abs(old - new) > _OTHER_INK)
    # One thin line is a caret, or the underline of a letter that Alt would press.
    return not rows.size or bool(min(np.ptp(rows), np.ptp(columns)) < 2)


def _ink(image: Image.Image) -> Thumbnail:
    grey = np.asarray(image.convert("L"), np.float32)
    apart: Thumbnail = np.abs(grey - np.median(grey))
    return apart / max(_FAINT_INK, float(apart.max()))
