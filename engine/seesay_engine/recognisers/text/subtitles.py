"""The subtitles of a film's frame: level, centred, low, and in light letters."""

import re
from collections.abc import Iterator

import numpy as np
from PIL import Image

from seesay_engine.facts.reading import Paragraph
from seesay_engine.pictures.picture import Box, around
from seesay_engine.pictures.strips import Strip
from seesay_engine.scene.scene import Scene

# A player's running time, alone or with the film's length.
CLOCK = re.compile(r"\W*(\d{1,2}([:.]\d\d){1,2}[\W1lI]*){1,2}")
_WATERMARK = re.compile(r"www\.|https?:|\w\.(com|net|org|tv)\b|[©®™]|^@\w+$", re.IGNORECASE)

# As shares of the frame. Players and broadcasters' guidelines keep subtitles well within these.
_HIGHEST, _MOST_OFF_CENTRE, _HEIGHTS = 0.66, 0.03, (0.02, 0.13)
_MOST_TILT = 0.03  # radians
_LEAST_CONFIDENCE = 0.75  # a line that is fading in is left for the next frame
# Light letters span half of their line or more, and the holes in dark letters a quarter or less.
_LEAST_LETTER_SPAN = 0.4
_LEAST_LIGHT, _MOST_DARK, _LEAST_COLOUR = 165, 70, 40  # levels of 255


def claim(scene: Scene) -> float:
    return 1.0


def recognise(scene: Scene) -> Iterator[Paragraph]:
    """A paragraph for each line."""
    width, height = scene.picture.image.size
    top = round(height * (_HIGHEST - _HEIGHTS[1] / 2))
    band = Scene(scene.models, scene.picture.crop(Box(0, top, width, height)))
    fit = [
        strip
        for strip in band.strips
        if abs(strip.angle) < _MOST_TILT
        and top + strip.y > _HIGHEST * height
        and _HEIGHTS[0] < strip.height / height < _HEIGHTS[1]
        and _is_laid_over(strip.cut(band.picture.image))
    ]
    rows = _rows(fit)
    centred = [row for row in rows if _is_centred(row, width)]
    for row in sorted(rows, key=lambda row: row[0].y):
        # Live captions are centred as a block, whose shorter lines start where the longest does.
        if not any(row is other or _continues(row[0], other[0]) for other in centred):
            continue
        lines = sorted(band.page_of(row).lines, key=lambda line: line.box.left)
        text = " ".join(line.text for line in lines)
        confidence = min((line.confidence for line in lines), default=0)
        spoken = any(map(str.isalpha, text)) and not CLOCK.fullmatch(text)
        if spoken and confidence >= _LEAST_CONFIDENCE and not _WATERMARK.search(text):
            box = around(line.box for line in lines)
            box = box._replace(top=box.top + top, bottom=box.bottom + top)
            yield Paragraph(text, box, (), confidence, row[0].height)


def _rows(strips: list[Strip]) -> list[list[Strip]]:
    """A wide space parts a subtitle into strips, which are centred only together."""
    rows: list[list[Strip]] = []
    for strip in sorted(strips):
        for row in rows:
            gap = strip.x - strip.length / 2 - row[-1].x - row[-1].length / 2
            if abs(strip.y - row[-1].y) < strip.height / 3 and gap < 1.5 * strip.height:
                row.append(strip)
                break
        else:
            rows.append([strip])
    return rows


def _is_centred(row: list[Strip], width: int) -> bool:
    ends = row[0].x - row[0].length / 2, row[-1].x + row[-1].length / 2
    return abs(sum(ends) - width) / 2 < _MOST_OFF_CENTRE * width


def _continues(strip: Strip, other: Strip) -> bool:
    starts_apart = abs(strip.x - strip.length / 2 - other.x + other.length / 2)
    return starts_apart < other.height / 2 and abs(strip.y - other.y) < 1.6 * other.height


def _is_laid_over(line: Image.Image) -> bool:
    """Light letters with a dark edge, box or shadow, or at least not on a board of one colour."""
    import cv2

    pixels = np.asarray(line)
    value = pixels.max(axis=2)
    light = value >= max(_LEAST_LIGHT, 0.8 * np.percentile(value, 97))
    _, labels, parts, _ = cv2.connectedComponentsWithStats(light.view(np.uint8), connectivity=4)
    rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    # A light ground is larger than any letter, or runs along the rim.
    is_ground = (parts[:, cv2.CC_STAT_AREA] > line.height**2 / 2) | (
        np.bincount(rim, minlength=len(parts)) > line.height
    )
    letters = light & ~is_ground[labels]
    if letters.any(axis=0).mean() < _LEAST_LETTER_SPAN:
        return False
    edge = cv2.dilate(letters.view(np.uint8), np.ones((5, 5), np.uint8)).view(bool) & ~letters
    is_black = (value <= _MOST_DARK) & (np.ptp(pixels, axis=2) < _LEAST_COLOUR)
    if is_black[edge].mean() > 0.25:
        return True
    behind = pixels[~letters & ~edge].astype(np.int16)
    colour = np.median(behind if behind.size else pixels[edge], axis=0)
    is_even = not behind.size or np.median(np.abs(behind - colour).max(axis=1)) < 6
    return not (is_even and np.ptp(colour) > _LEAST_COLOUR)
