"""How boxes lie to one another."""

from seesay_engine.pictures.picture import Box


def area(box: Box) -> int:
    return max(0, box.width) * max(0, box.height)


def common(first: Box, second: Box) -> Box:
    return Box(*map(max, first[:2], second[:2]), *map(min, first[2:], second[2:]))


def overlap(first: Box, second: Box) -> Box | None:
    both = common(first, second)
    return both if area(both) else None


def share(part: Box, whole: Box) -> float:
    """How much of `part` lies in `whole`."""
    return area(common(part, whole)) / max(1, area(part))


def middle(box: Box) -> tuple[int, int]:
    return (box.left + box.right) // 2, (box.top + box.bottom) // 2


def holds(box: Box, point: tuple[int, int]) -> bool:
    return box.left <= point[0] < box.right and box.top <= point[1] < box.bottom


def within(part: Box, whole: Box) -> bool:
    """Whether the middle of `part` is."""
    return holds(whole, middle(part))


def level(first: Box, second: Box) -> bool:
    return common(first, second).height > 0.5 * min(first.height, second.height)


def grown(box: Box, by: int) -> Box:
    return Box(box.left - by, box.top - by, box.right + by, box.bottom + by)
