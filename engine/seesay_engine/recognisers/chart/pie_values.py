"""The shares of a pie chart, printed with their names, or else measured and named by its key."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from seesay_engine.facts.amounts import number_of
from seesay_engine.pictures.picture import Box, around
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.chart.legend import Series, difference
from seesay_engine.recognisers.chart.values import Plot, Value

_MOST_DIFFERENCE = 30  # between a slice and its swatch
_MOST_UNNAMED = 0.06  # of the rim, for the lines between slices
_MOST_POINTS_OFF = 2.5
_NAMED_SHARE = re.compile(r"\W*(.*[^\W\d].*?)[\s:,(]+(\d{1,3}(?:[.,]\d+)?) ?%\)?\W*")
_SHARE = re.compile(r"\(?(\d{1,3}(?:[.,]\d+)?) ?%\)?")


def pie_values(
    pixels: NDArray[np.int16], legend: Sequence[Series], lines: Sequence[Line]
) -> Plot | None:
    printed = _printed(lines, spaced=False) or _printed(lines, spaced=True)
    return printed or (_measured(pixels, legend, lines) if legend else None)


def _measured(
    pixels: NDArray[np.int16], legend: Sequence[Series], lines: Sequence[Line]
) -> Plot | None:
    """By the angles of the slices, if there is one round pie and the key names all of it."""
    import cv2

    apart = np.array([difference(pixels, one.colour) for one in legend])
    owner = np.where(apart.min(axis=0) < _MOST_DIFFERENCE, apart.argmin(axis=0), -1)
    gap = np.ones((1 + max(owner.shape) // 60,) * 2, np.uint8)
    mask = cv2.medianBlur((owner >= 0).astype(np.uint8), 5)
    stats = cv2.connectedComponentsWithStats(cv2.morphologyEx(mask, cv2.MORPH_CLOSE, gap))[2][1:]
    large = stats[stats[:, 4] > stats[:, 4].max(initial=0) / 4].tolist()
    if len(large) != 1 or not 0.95 < large[0][2] / large[0][3] < 1.05:
        return None
    left, top, width, height, _ = large[0]
    middle, radius = complex(left + width / 2, top + height / 2), min(width, height) / 2
    turns = np.exp(2j * np.pi * np.arange(720) / 720)
    rim = middle + radius * np.outer((0.94, 0.88, 0.8), turns)
    seen = owner[rim.imag.astype(int), rim.real.astype(int)].max(axis=0)
    if (seen < 0).mean() > _MOST_UNNAMED:
        return None
    shares = 100 * np.bincount(seen[seen >= 0], minlength=len(legend)) / (seen >= 0).sum()
    printed = {
        seen[round(np.angle(complex(*line.strip[:2]) - middle) * 360 / np.pi) % 720]: found[1]
        for line in lines
        if (found := _SHARE.fullmatch(line.text))
    }
    values = []
    for at, (one, share) in enumerate(zip(legend, shares.tolist(), strict=True)):
        number = float(number_of(printed.get(at, "")) or -100)
        if abs(number - share) < _MOST_POINTS_OFF:
            values.append(Value(one.name, "", number, f"{printed[at]}%", estimated=False))
        elif share:
            values.append(Value(one.name, "", share, f"{share:.0f}%", estimated=True))
    box = Box(left, top, left + width, top + height)
    return Plot(tuple(values), box, len(values) == len(legend)) if len(values) > 1 else None


def _printed(lines: Sequence[Line], *, spaced: bool) -> Plot | None:
    """Where they are `spaced`, "1 7%" is one figure. That the shares add up bears it out."""
    shares: list[tuple[str, str, Line]] = []
    for line in lines:
        text = re.sub(r"\b(\d) (?=\d%)", r"\1", line.text) if spaced else line.text
        if found := _NAMED_SHARE.fullmatch(text):
            shares.append((found[1].strip(), found[2], line))
        elif (found := _SHARE.fullmatch(line.text)) and (name := _above(line, lines)):
            shares.append((name.text, found[1], line))
    values = [
        Value(name, "", float(number_of(share) or 0), f"{share}%", estimated=False)
        for name, share, _ in shares
    ]
    # Each share may have been rounded by half a point.
    if len(values) < 2 or abs(sum(value.number for value in values) - 100) > len(values) / 2:
        return None
    return Plot(tuple(values), around(line.box for _, _, line in shares))


def _above(share: Line, lines: Sequence[Line]) -> Line | None:
    height = share.box.height
    return next(
        (
            line
            for line in lines
            if abs(line.box.bottom - share.box.top) < height / 2
            and line.box.left - height < share.strip.x < line.box.right + height
            and "%" not in line.text
        ),
        None,
    )
