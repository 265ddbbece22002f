"""Says why the ink of a line gave no words. Another script is named only on good evidence."""

from typing import Literal

import numpy as np
from PIL import Image

from seesay_engine.models.ocr.line_reader import Reading
from seesay_engine.models.ocr.scripts import is_foreign
from seesay_engine.reading.recognition.icons import wide_letters
from seesay_engine.reading.recognition.ink import HEIGHT, Ink

Trouble = Literal["unknown-script", "unclear"]

_SHARPNESS_HEIGHT = 24
_SHARP = 0.5
_SMALLEST = 8  # pixels of ink; smaller print is unread in any script
_FEW_ICONS = 4


def why_unread(line: Image.Image, ink: Ink, reading: Reading) -> Trouble | None:
    """None for a row of icons or stars, in which nothing is lost."""
    if not _is_sharp(line):
        return "unclear"
    inside = (blob for blob in ink.blobs if ink.line.left < blob.x < ink.line.right)
    blobs = [one for one in inside if one.box.height > HEIGHT / 5 and one.box.width < 6 * HEIGHT]
    letters = [blob.box for blob in blobs]
    texts = [letter.text for letter in reading.letters]
    if sum(text in "*=-_." for text in texts) > max(5, len(texts) / 3):
        return None
    if len(texts) > 8 and len(set(texts)) < min(9, len(texts) / 3) and reading.unread < 1:
        return None
    if 0 < len(letters) <= _FEW_ICONS and reading.length < _FEW_ICONS and reading.unread < 1.5:
        return None
    filled = sum(box.width for box in letters) > ink.line.width / 2
    large = (
        filled and np.percentile([b.height for b in letters], 85) * line.height > _SMALLEST * HEIGHT
    )
    other = is_foreign(reading) or reading.unread > 2.5 or _is_varied(reading)
    # Under a stamp or a scribble, much of the ink is in no letter.
    area = np.s_[ink.line.top : ink.line.bottom, ink.line.left : ink.line.right]
    tidy = ink.pixels_of(blobs)[area].sum() > 0.75 * ink.mask[area].sum()
    return "unknown-script" if large and tidy and other else "unclear"


def _is_varied(reading: Reading) -> bool:
    """Korean passes for unlikely Chinese, and so do stars, but always for the same few signs."""
    wide = [letter.text for letter in wide_letters(reading)]
    return len(set(wide)) >= max(4, 0.7 * len(wide))


def _is_sharp(line: Image.Image) -> bool:
    size = max(2, _SHARPNESS_HEIGHT * line.width // line.height), _SHARPNESS_HEIGHT
    grey = np.asarray(line.convert("L").resize(size, Image.Resampling.BOX), np.float32)
    dark, light = np.percentile(grey, (1, 99))
    step = max(np.percentile(np.abs(np.diff(grey, axis=axis)), 99) for axis in (0, 1))
    return bool(step > _SHARP * (light - dark))
