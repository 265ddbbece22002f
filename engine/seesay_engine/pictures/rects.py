"""Places on an upright page, and how they lie to one another."""

from collections.abc import Sequence
from typing import NamedTuple


class Rect(NamedTuple):
    """A line's place once the page is turned upright."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


def bounds(lines: Sequence[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*lines, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


def centre(rect: Rect) -> float:
    return (rect.left + rect.right) / 2


def overlap(one: Rect, other: Rect) -> float:
    """How far across the page two places share. A gap between them counts as negative."""
    return min(one.right, other.right) - max(one.left, other.left)


def holds(outer: Rect, inner: Rect) -> bool:
    """Whether the middle of `inner` is inside `outer`."""
    return outer.left <= centre(inner) <= outer.right and outer.top <= inner.middle <= outer.bottom


def touch(one: Rect, other: Rect, slack: float) -> bool:
    across = one.left - slack <= other.right and other.left - slack <= one.right
    return across and one.top - slack <= other.bottom and other.top - slack <= one.bottom


def widened(area: Rect, by: float) -> Rect:
    return Rect(area.left - by, area.top - by, area.right + by, area.bottom + by)
