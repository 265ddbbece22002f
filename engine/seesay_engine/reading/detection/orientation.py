"""Decides once for each picture which way is up, as lines taken alone are often misjudged."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from PIL import Image

from seesay_engine.cores import Task
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.strips import Strip

_SAMPLES = 3
_SAMPLE_LENGTH = 7  # line heights
_LEVEL_FAVOUR = 2.5  # most pictures are the right way up
_LONG = 1.5
_ONE_WAY_UP = set("ABCDEFGKPRTYfgkrty")


def page_angle(models: Models, image: Image.Image, strips: Sequence[Strip]) -> float:
    """The direction in which most of the text runs."""
    lines = [strip if strip.length >= strip.height else strip.turned(-1) for strip in strips]
    lines = [line for line in lines if line.length > _LONG * line.height]
    if not lines:
        return 0.0
    angle = main_direction(lines, math.pi)
    along = [line for line in lines if abs(math.cos(line.angle - angle)) > 0.9]
    # Digits such as 6 and 9 read well both ways, so upside down has to be clearly better.
    advantage = 1.15 if abs(math.cos(angle)) > 0.5 else 1.0
    angle += math.pi if math.cos(angle) < -0.5 else 0
    forward = backward = 0.0
    votes = 0
    for line in sorted(along, key=lambda line: -line.length)[: 4 * _SAMPLES]:
        share = min(1, _SAMPLE_LENGTH * line.height / line.length)
        sample = facing(line, angle).part(0, share).cut(image)
        turned = Task(partial(recognise, models, sample.rotate(180)))
        reading = recognise(models, sample)
        letters = [letter.text for letter in reading.letters if letter.text.isalpha()]
        if len(reading.letters) > 5 and len({x.text for x in reading.letters}) < 3:
            turned.drop()
            continue  # a row of stars or dashes has no way up
        telling = len(letters) >= 8 or len({*letters} & _ONE_WAY_UP) >= 2
        if reading.confidence > 0.97 and reading.unread < 0.5 and telling:
            turned.drop()
            return angle
        forward += max(0, reading.merit)
        backward += max(0, turned.result().merit)
        if (votes := votes + 1) == _SAMPLES:
            break
    return angle + math.pi if backward > advantage * forward + advantage - 1 else angle


def main_direction(lines: Sequence[Strip], period: float) -> float:
    """The angle nearest to the rest. Long small print up a margin must not outweigh them."""
    angles = [line.angle for line in lines]
    weights = [
        math.sqrt(line.length * line.height) * (_LEVEL_FAVOUR if abs(line.angle) < 0.3 else 1)
        for line in lines
    ]
    known, inverse = np.unique(np.round(angles, 3), return_inverse=True)
    apart = np.abs((known[:, None] - known + period / 2) % period - period / 2)
    return float(known[(np.minimum(apart, 0.3) @ np.bincount(inverse, weights)).argmin()])


def facing(strip: Strip, angle: float) -> Strip:
    """The same rectangle, read in whichever of its directions is nearest to `angle`."""
    turned = strip.turned(round((angle - strip.angle) / (math.pi / 2)))
    # One or two letters show no direction of their own.
    squat = max(strip.length, strip.height) < _LONG * min(strip.length, strip.height)
    return turned._replace(angle=angle) if squat else turned
