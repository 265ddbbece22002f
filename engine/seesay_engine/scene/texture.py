"""What the pixels show of how a picture was made, which the encoder is too coarse to see."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.pictures.picture import Picture

_STEP, _CRISP = 12, 30  # grey levels
_LEAST_SIDE = 16
_LEVEL_SHARE = 0.33
_RULED, _FRAMED = 0.6, 0.98
_PATCH = 96
_TONE_RANGE, _FEW_TONES = 40, 0.8


def is_flat(picture: Picture) -> bool:
    """Whether nearly all of it is one exact shade, as a camera hardly ever gives."""
    counts = picture.preview.convert("L").histogram()
    return max(counts) > 0.8 * sum(counts)


def is_rendered(picture: Picture) -> bool:
    """Whether it has the level ground or the dead straight edges that only a program draws."""
    grey = np.asarray(picture.preview.convert("L"))
    if min(grey.shape) < _LEAST_SIDE or _longest_rule(grey) > _RULED:
        return True
    inner = grey[4:-4, 4:-4]
    level = (inner == grey[:-8, 4:-4]) & (inner == grey[8:, 4:-4])
    level &= (inner == grey[4:-4, :-8]) & (inner == grey[4:-4, 8:])
    # Glare is level too, but it fades out, where a drawn ground ends within a pixel.
    steps = np.abs(np.diff(inner.astype(np.int16), axis=0)) > _CRISP
    return bool(level.mean() > _LEVEL_SHARE and steps.sum() > _LEAST_SIDE)


def is_framed(picture: Picture) -> bool:
    """Whether a straight edge runs right across it, as under a window's menu bar."""
    return _longest_rule(np.asarray(picture.preview.convert("L"))) > _FRAMED


def _longest_rule(grey: NDArray[np.uint8]) -> float:
    """The share of a row or a column along which there is one even step in shade."""
    longest = 0.0
    for lines in (grey[:, ::2].astype(np.int16), grey.T[:, ::2].astype(np.int16)):
        if min(lines.shape) > 2:
            even = np.abs(np.diff(lines)) <= 1
            step = np.abs(lines[2:, 1:] - lines[:-2, 1:]) > _STEP
            longest = max(longest, (step & even[2:] & even[1:-1] & even[:-2]).mean(1).max())
    return float(longest)


def has_continuous_tone(image: Image.Image) -> bool:
    """False of ink on paper, which has no tone once its strokes are gone, and of flat fills."""
    import cv2

    grey = np.asarray(image.resize((_PATCH, _PATCH), Image.Resampling.NEAREST).convert("L"))
    for stroke in (cv2.MORPH_CLOSE, cv2.MORPH_OPEN):
        low, high = np.percentile(cv2.morphologyEx(grey, stroke, np.ones((7, 7))), (3, 97))
        if high - low < _TONE_RANGE:
            return False
    rest = np.bincount(grey.ravel(), minlength=256) / grey.size
    for _ in range(5):
        commonest = int(np.convolve(rest, np.ones(7), "same").argmax())
        rest[max(0, commonest - 3) : commonest + 4] = 0
    return bool(rest.sum() > 1 - _FEW_TONES)
