"""A chart's title, and what its axes are said to measure."""

import math
from collections.abc import Sequence
from statistics import median

from seesay_engine.pictures.picture import Box
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.chart.categories import is_level

_CLEAR = 0.95
_MOST_LABELS = 8
_LONGEST_NAME = 7  # words; more is a note on the source


def _wordy(lines: Sequence[Line]) -> list[Line]:
    clear = (line for line in lines if line.confidence > _CLEAR)
    return [line for line in clear if sum(map(str.isalpha, line.text)) > max(2, len(line.text) / 2)]


def main_labels(lines: Sequence[Line], said: str) -> tuple[str, ...]:
    """The largest words, in reading order."""
    left = [line for line in _wordy(lines) if line.text not in said and "©" not in line.text]
    largest = sorted(left, key=lambda line: -line.strip.height)[:_MOST_LABELS]
    runs: list[list[Line]] = []
    for line in sorted(largest, key=lambda line: line.box.top):
        if run := next((run for run in runs if _runs_on(run[-1], line)), None):
            run.append(line)
        else:
            runs.append([line])
    return tuple(dict.fromkeys(" ".join(line.text for line in run) for run in runs))


def _runs_on(last: Line, line: Line) -> bool:
    return _follows(line, last) and line.box.top - last.box.bottom < line.strip.height / 6


def title_of(lines: Sequence[Line], plot: Box) -> str:
    """The topmost words above the plot, with the lines of the same size that continue them."""
    above = [line for line in lines if is_level(line) and line.strip.y < plot.top]
    usual = median(line.strip.height for line in lines) if lines else 0
    starts = [
        line
        for line in _wordy(above)
        if line.box.width > 0.15 * plot.width or line.strip.height > 1.3 * usual
    ]
    above = [line for line in above if any(_follows(line, start) for start in starts)]
    title: list[Line] = []
    for line in sorted(above, key=lambda line: line.box.top):
        size = title[-1].strip.height if title else 0
        if title and not (
            line.strip.height > 0.87 * size and line.box.top - title[-1].box.bottom < size / 2
        ):
            break
        title.append(line)
    return " ".join(line.text for line in title[:3])


def _follows(line: Line, start: Line) -> bool:
    """A title's last line may be as short as a year."""
    under = (
        line.box.top > start.box.top and abs(line.box.left - start.box.left) < start.strip.height
    )
    return line == start or under


def upward_title(lines: Sequence[Line], plot: Box) -> str:
    beside = [
        line
        for line in _wordy(lines)
        if abs(math.cos(line.strip.angle)) < 0.2
        and line.strip.x < plot.left
        and plot.top < line.strip.y < plot.bottom
    ]
    return " ".join(line.text for line in sorted(beside, key=lambda line: line.strip.x)[:2])


def level_title(lines: Sequence[Line], plot: Box) -> str:
    under = [
        line
        for line in _wordy(lines)
        if is_level(line)
        and 0 < line.strip.y - plot.bottom < 2.5 * line.strip.height
        and 0.35 < (line.strip.x - plot.left) / plot.width < 0.75
        and not line.text.lower().startswith(("source", "note"))
        and not line.text[0].isdigit()
        and len(line.words) <= _LONGEST_NAME
    ]
    return under[0].text if len(under) == 1 else ""
