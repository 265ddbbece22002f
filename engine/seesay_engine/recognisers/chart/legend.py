"""Reads a chart's key: names in a row or a column, each after a swatch of its own colour."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from seesay_engine.facts.reading import Word
from seesay_engine.pictures.picture import Box, around
from seesay_engine.reading.lines import Line

Colour = NDArray[np.int16]

_LEAST_DIFFERENCE = 30  # in any channel, between two swatches, or a swatch and the ground
_MOST_GAP, _LEAST_SWATCH = 1.7, 0.25  # in line heights


class Series(NamedTuple):
    name: str
    colour: Colour
    box: Box  # with its swatch


def difference(pixels: NDArray[np.int16], colour: Colour) -> NDArray[np.int16]:
    most: NDArray[np.int16] = np.abs(pixels - colour).max(axis=-1)
    return most


def ground_of(pixels: NDArray[np.int16]) -> Colour:
    return np.asarray(np.median(pixels[::5, ::5], axis=(0, 1)), np.int16)


def legend_in(pixels: NDArray[np.int16], lines: Sequence[Line]) -> list[Series]:
    ground = ground_of(pixels)
    level = (line for line in lines if abs(np.sin(line.strip.angle)) < 0.2)
    found = [one for line in level for one in _entries(pixels, ground, line)]
    best: list[Series] = []
    for one in found:
        near = one.box.height / 2
        row = [x for x in found if abs(x.box.bottom - one.box.bottom) < near]
        column = [x for x in found if abs(x.box.left - one.box.left) < near]
        column = [x for x in column if abs(x.box.top - one.box.top) < 4 * near * len(column)]
        for group in (sorted(row, key=lambda x: x.box), sorted(column, key=lambda x: x.box.top)):
            pairs = combinations(group, 2)
            distinct = all(difference(a.colour, b.colour) > _LEAST_DIFFERENCE for a, b in pairs)
            best = group if distinct and len(group) > max(1, len(best)) else best
    return best


def _entries(pixels: NDArray[np.int16], ground: Colour, line: Line) -> Iterator[Series]:
    """Several may have been read as one line, and a swatch as a sign."""
    words = [word for word in line.words if any(map(str.isalnum, word.text))]
    runs: list[tuple[Colour | None, list[Word]]] = []
    size, edge = line.strip.height, 0
    for word in words:
        left = max(edge, round(word.box.left - _MOST_GAP * size))
        middle, reach = round(line.strip.y), max(2, round(0.25 * size))
        band = pixels[max(0, middle - reach) : middle + reach + 1]
        colour = _swatch(band[:, left : round(word.box.left + 0.25 * size)], ground, size)
        if not runs or not word.text[0].isalnum():
            # A swatch may lie in the box of its word, where only its colour tells it from a letter.
            inner = _swatch(band[:, left : round(word.box.left + 0.7 * size)], ground, size)
            vivid = inner is not None and np.ptp(inner) > np.ptp(ground) + _LEAST_DIFFERENCE
            colour = inner if vivid else colour
        if colour is not None or not runs:
            runs.append((colour, []))
        runs[-1][1].append(word)
        edge = word.box.right
    for colour, run in runs:
        name = " ".join(word.text for word in run).lstrip("•●■=-—– ")
        box = around(word.box for word in run)
        if colour is not None and re.search(r"[^\W\d]|^\d{4}$", name):
            yield Series(name, colour, box._replace(left=round(box.left - _MOST_GAP * size)))


def _swatch(probe: NDArray[np.int16], ground: Colour, size: float) -> Colour | None:
    """The colour of an unbroken, even stretch along any row. A letter's stroke is too short."""
    width = max(4, round(_LEAST_SWATCH * size))
    if probe.shape[1] < width:
        return None
    runs = np.lib.stride_tricks.sliding_window_view(probe, width, axis=1)  # row, column, RGB, run
    even = np.ptp(runs, axis=3).max(axis=2) < _LEAST_DIFFERENCE
    colours = runs[even].mean(axis=2).astype(np.int16)
    colours = colours[difference(colours, ground) > _LEAST_DIFFERENCE]
    # A letter is grey or black too, but has no even stretch that is also deep.
    coloured = np.ptp(colours, axis=1) > _LEAST_DIFFERENCE
    colours = colours[coloured] if coloured.any() or len(colours) <= 1.5 * width else colours
    strengths = difference(colours, ground)
    if not len(colours):
        return None
    # The edges of a thin line are paler than its middle.
    strong = colours[strengths >= np.median(strengths)]
    return np.median(strong, axis=0).astype(np.int16)
