"""Gives each group of bars, or each point of a line, the name that is printed beside it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from seesay_engine.pictures.picture import Box
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.chart.bars import extent
from seesay_engine.recognisers.chart.patches import Patch


@dataclass(frozen=True)
class Label:
    text: str
    centre: float  # across the bars
    box: Box


@dataclass
class Category:
    low: float
    high: float
    patches: list[Patch] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    @property
    def name(self) -> str:
        return " ".join(label.text for label in self.labels)


def is_level(line: Line) -> bool:
    return abs(math.sin(line.strip.angle)) < 0.2


def labels_beyond(
    lines: Sequence[Line], edge: float, *, upright: bool, pitch: float
) -> list[Label]:
    """The labels under an upright chart's `edge`, or left of a level one's."""
    beyond = [
        line
        for line in lines
        if extent(line.box, upright=upright).head < edge + line.strip.height / 2
    ]
    if not upright:
        level = [line for line in beyond if is_level(line)]
        level = [line for line in level if edge - line.box.right < 0.4 * edge]
        found = (
            Label(line.text, extent(line.box, upright=False).centre, line.box) for line in level
        )
        return sorted(found, key=lambda label: (label.box.top, label.box.left))
    kept: list[Line] = []
    for line in sorted(beyond, key=lambda line: line.box.top):
        near = line.box.top + edge < 2 * line.strip.height
        if (near and not _starts_lower(line, kept)) or any(_continues(one, line) for one in kept):
            kept.append(line)
    return [label for line in kept for label in _under(line, pitch)]


def _starts_lower(line: Line, kept: Sequence[Line]) -> bool:
    return len(kept) > 1 and line.box.top > kept[1].box.top + line.strip.height


def _continues(above: Line, line: Line) -> bool:
    offset = abs(above.strip.x - line.strip.x)
    close = -0.5 < (line.box.top - above.box.bottom) / line.strip.height < 0.25
    return is_level(line) and is_level(above) and close and offset < line.strip.height / 2


def _under(line: Line, pitch: float) -> Iterator[Label]:
    if not is_level(line):  # a slanted label hangs from its upper end
        ends = (line.strip.point(way * line.strip.length / 2, 0) for way in (-1, 1))
        yield Label(line.text.strip("- "), min(ends, key=lambda end: end[1])[0], line.box)
    elif line.box.width < 1.3 * pitch:
        yield Label(line.text, line.strip.x, line.box)
    else:  # neighbours that were read as one
        yield from (Label(w.text, (w.box.left + w.box.right) / 2, w.box) for w in line.words)


def _in_line(label: Label, groups: Sequence[Category]) -> bool:
    """Whether it is set as the other labels are, which a note on the source is not."""
    return any(
        abs(edge - other) < min(label.box.height, label.box.width) / 2
        for group in groups
        for known in group.labels
        for edge, other in zip(label.box[:3], known.box[:3], strict=True)
    )


def named(groups: Sequence[Category], labels: Sequence[Label], pitch: float) -> list[Category]:
    """A label in step with the rest but with no bar makes a category too: its bar is too thin."""
    found = list(groups)

    def distance(label: Label, one: Category) -> float:
        return abs(label.centre - (one.low + one.high) / 2)

    thickness = max(one.high - one.low for one in groups)
    for label in sorted(labels, key=lambda label: min(distance(label, one) for one in groups)):
        nearest = min(found, key=lambda one: distance(label, one))
        if distance(label, nearest) < 0.45 * pitch:
            nearest.labels.append(label)
        elif abs(distance(label, nearest) - pitch) < 0.25 * pitch and _in_line(label, groups):
            low = label.centre - thickness / 2
            found.append(Category(low, low + thickness, labels=[label]))
    for one in found:
        one.labels.sort(key=list(labels).index)
    return sorted(found, key=lambda one: one.low)
