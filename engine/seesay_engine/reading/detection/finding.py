"""Finds a picture's lines, with more tries where the detector is known to be weak."""

from statistics import median

from PIL import Image

from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.detector import TILE, heat_map, trace
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.fitting import fit_to_ink
from seesay_engine.reading.detection.scale import scale_to

_SMALLER = 0.6
_FEW_LINES = 12
_LARGE_LINE = 26  # pixels, as the detector sees it
_HUGE_LINE = 64
FAR = 50_000  # pixels of a whole picture, at which letters that fill it have an ordinary size


def find_lines(
    models: Models, image: Image.Image, scale: float, *, thorough: bool = True, tile: int = TILE
) -> list[Strip]:
    def look(scale: float, *, sideways: bool) -> list[Strip]:
        seen = image.transpose(Image.Transpose.ROTATE_90) if sideways else image
        found = trace(heat_map(models, seen, scale, tile), seen.size)
        if not sideways:
            return found
        return [Strip(image.width - s.y, s.x, s.height, s.length, s.angle) for s in found]

    strips = look(scale, sideways=False)
    if any(_thickness(strip) * scale > _HUGE_LINE for strip in strips):
        strips = _made_whole(strips, look(min(scale, scale_to(image, FAR)), sideways=False), scale)
    if not thorough:
        return fit_to_ink(strips, image)
    # It misses many lines that run up or down.
    sideways = _level_length(strips) <= _level_length([strip.turned(1) for strip in strips])
    if sideways and strips:
        strips = _fuller(strips, look(scale, sideways=True), margin=0.9)
    # It also misses large blurred lines, which look sharp once they are smaller.
    thickness = median(map(_thickness, strips)) * scale if strips else _LARGE_LINE
    if len(strips) < _FEW_LINES and thickness >= _LARGE_LINE:
        strips = _fuller(strips, look(scale * _SMALLER, sideways=sideways), margin=1.1)
    return fit_to_ink(strips, image)


def _thickness(strip: Strip) -> float:
    return min(strip.length, strip.height)


def _made_whole(near: list[Strip], far: list[Strip], scale: float) -> list[Strip]:
    """The edge of a tile slices huge letters into several lines. From afar they are one."""
    for whole in far:
        pieces = [strip for strip in near if whole.holds(strip)]
        thickest = max(map(_thickness, pieces), default=0)
        if len(pieces) > 1 and thickest * scale > _HUGE_LINE and thickest > whole.height / 2:
            near = [*(strip for strip in near if strip not in pieces), whole]
    return near


def _level_length(strips: list[Strip]) -> float:
    return sum(strip.length for strip in strips if strip.length > 1.2 * strip.height)


def _fuller(first: list[Strip], second: list[Strip], margin: float) -> list[Strip]:
    old, new = (sum(max(s.length, s.height) for s in strips) for strips in (first, second))
    return second if new > margin * old else first
