"""Finds the numbers that count the lines of a legal text or a draft, down its margin."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from seesay_engine.pictures.rects import Rect

# In line heights.
_MOST_NUMBER_WIDTH = 2.0
_LEAST_TEXT_WIDTH = 10
_LEAST_RUNNING_ON = 0.4  # the share of numbered lines that start small; a list's items do not


def line_numbers(places: Sequence[Rect], text_of: Callable[[int], str]) -> set[int]:
    """Their indexes. Lines are recognised only if the places already look like it."""
    down = sorted(range(len(places)), key=lambda at: places[at].top)
    wide = [at for at in down if places[at].width > _LEAST_TEXT_WIDTH * places[at].height]
    if len(wide) < 4:
        return set()
    left = sorted(places[at].left for at in wide)[len(wide) // 4]
    right = sorted(places[at].right for at in wide)[-1]
    narrow = [at for at in down if places[at].width < _MOST_NUMBER_WIDTH * places[at].height]
    found: set[int] = set()
    for margin in (
        [at for at in narrow if places[at].right < left],
        [at for at in narrow if places[at].left > right],
    ):
        # A table's rows have other cells too.
        if len(margin) < 3 or len(places) - len(margin) > 2 * len(wide):
            continue
        numbers = {at: int(text) for at in margin if (text := text_of(at)).isdecimal()}
        steps = [after - before for before, after in pairwise(numbers.values())]
        if len(steps) >= 2 and max(steps.count(1), steps.count(5)) >= 0.7 * len(steps):
            beside = [
                min(wide, key=lambda w: abs(places[w].top - places[at].top)) for at in numbers
            ]
            starts = [text_of(at)[:1].islower() for at in beside[:12]]
            found |= numbers.keys() if sum(starts) >= _LEAST_RUNNING_ON * len(starts) else set()
    return found
