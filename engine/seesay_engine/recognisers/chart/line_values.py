"""The values of a chart with one coloured line, at each label along its foot."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.pictures.picture import Box, around
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.chart.axes import axes_in, middle
from seesay_engine.recognisers.chart.categories import labels_beyond
from seesay_engine.recognisers.chart.figures import estimate, figures_of
from seesay_engine.recognisers.chart.values import Plot, Value

_COLOURED = 70  # between a pixel's strongest and weakest channel
_AGREES = 0.015  # of the axis


def line_values(image: Image.Image, lines: Sequence[Line]) -> Plot | None:
    figures = figures_of(lines)
    if len(axes := axes_in(figures, upright=True)) != 1:
        return None
    [axis] = axes
    # The lowest ticks may have been misread, but they still stand in the axis's column.
    column = (line.box for line in lines if abs(line.box.right - axis.box.right) < 4)
    step = axis.box.height / (len(axis.ticks) - 1)
    ticks = [box for box in column if box.top < axis.box.bottom + step]
    foot = max(middle(box, upright=True) for box in [*ticks, *(tick.box for tick in axis.ticks)])
    others = [line for line in lines if line.box.right > axis.box.right + line.strip.height / 2]
    labels = labels_beyond(others, -foot, upright=True, pitch=6 * axis.ticks[0].box.height)
    area = Box(
        axis.box.right,
        max(0, axis.box.top - axis.box.height // len(axis.ticks)),
        image.width,
        int(foot) + 2,
    )
    heights = _trace(np.asarray(image.crop(area), np.int16))
    if heights is None or len({label.text for label in labels}) < max(3, len(labels)):
        return None
    drawn = np.flatnonzero(~np.isnan(heights))
    numbers = np.array([axis.at(area.top + height) for height in heights[drawn]])
    span = abs(axis.slope) * axis.box.height
    values = []
    for label in sorted(labels, key=lambda label: label.centre):
        x, size = label.centre - area.left, min(label.box.height, label.box.width)
        if np.abs(drawn - x).min() > size / 2:
            continue
        number = float(np.interp(x, drawn, numbers))
        near = (
            each for each in figures if abs(middle(each.box, upright=False) - label.centre) < size
        )
        agreeing = [
            f for f in near if f.box.bottom < foot and abs(f.value - number) < _AGREES * span
        ]
        if len(agreeing) == 1:
            values.append(
                Value(label.text, "", agreeing[0].value, agreeing[0].text, estimated=False)
            )
        else:
            text = estimate(number, float(np.abs(numbers).max()), axis.form)
            values.append(Value(label.text, "", number, text, estimated=True))
    if len(values) < 3:
        return None
    # The line may peak between two labels.
    found = [value.number for value in values]
    whole = max(numbers.max() - max(found), min(found) - numbers.min()) < 2 * _AGREES * span
    box = around([axis.box, *(label.box for label in labels)])
    return Plot(tuple(values), box, bool(whole))


def _trace(pixels: NDArray[np.int16]) -> NDArray[np.float64] | None:
    """The line's row in each column, or nothing unless there is just one line."""
    import cv2

    coloured = (np.ptp(pixels, axis=2) > _COLOURED).astype(np.uint8)
    count, parts, stats, _ = cv2.connectedComponentsWithStats(
        cv2.dilate(coloured, np.ones((3, 3), np.uint8))
    )
    # Figures that are printed over the line cut it into pieces.
    widths = stats[:, cv2.CC_STAT_WIDTH] / pixels.shape[1]
    line = np.isin(parts, [part for part in range(1, count) if widths[part] > 0.03])
    if line.any(axis=0).mean() < 0.5:
        return None
    thickness = line.sum(axis=0)
    crossings = (np.diff(line.astype(np.int8), axis=0) == 1).sum(axis=0)
    drawn = thickness > 0
    if (crossings[drawn] > 1).mean() > 0.05 or np.median(thickness[drawn]) > 0.05 * len(line):
        return None
    rows = (line * np.arange(len(line))[:, None]).sum(axis=0) + thickness / 2
    return np.where(drawn & (crossings <= 1), rows / np.maximum(thickness, 1), np.nan)
