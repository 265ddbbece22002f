"""Corrects the ends of detected lines from the pixels, which the detector saw only small."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from seesay_engine.pictures.strips import Strip

# In line heights: the room that is left at each end of a line, and the gap that parts two.
MARGIN = 0.2
_GAP = 0.7
_SPACE = 0.15
_INK = 24
_NARROWEST = 2.5  # a letter's height over its width


def fit_to_ink(strips: Sequence[Strip], image: Image.Image) -> list[Strip]:
    return [piece for strip in _joined(strips) for piece in _fitted(strip, image)]


def _is_level(strip: Strip) -> bool:
    """A strip far taller than any letter is a line that runs up or down."""
    return not strip.angle and strip.height < _NARROWEST * strip.length


def _joined(strips: Sequence[Strip]) -> list[Strip]:
    """Join level pieces of a line that touch, or letters that they share would be read twice."""
    done = [strip for strip in strips if not _is_level(strip)]
    reached: list[Strip] = []
    for strip in sorted(filter(_is_level, strips), key=lambda s: s.x - s.length / 2):
        left = strip.x - strip.length / 2 - _SPACE * strip.height
        done += [other for other in reached if other.x + other.length / 2 <= left]
        reached = [other for other in reached if other.x + other.length / 2 > left]
        for other in reached:
            low, high = sorted((other.height, strip.height))
            if high < 1.5 * low and abs(other.y - strip.y) < low / 4:
                reached.remove(other)
                start = other.x - other.length / 2
                stop = max(s.x + s.length / 2 for s in (other, strip))
                taller = other if other.height == high else strip
                strip = Strip((start + stop) / 2, taller.y, stop - start, high)
                break
        reached.append(strip)
    return done + reached


def _fitted(strip: Strip, image: Image.Image) -> list[Strip]:
    """Cut a line to its ink, and at wide gaps: the detector runs on over a narrow gutter."""
    if strip.length < 2 * strip.height:
        return [strip]
    if not strip.angle:
        left, _, right, _ = strip.box(image.size)
        strip = strip._replace(x=(left + right) / 2, length=right - left)
    grey = np.asarray(strip._replace(height=0.7 * strip.height).cut(image).convert("L"), np.int16)
    if not grey.size:
        return [strip]
    ink = np.abs(grey - np.median(grey)).max(axis=0, initial=0)
    inked = np.flatnonzero(ink > min(_INK, ink.max(initial=0) / 4))
    if not inked.size:
        return [strip]
    runs = np.split(inked, np.flatnonzero(np.diff(inked) > _GAP * strip.height) + 1)
    margin = MARGIN * strip.height
    return [
        strip.part((int(r[0]) - margin) / len(ink), (int(r[-1]) + 1 + margin) / len(ink))
        for r in runs
    ]
