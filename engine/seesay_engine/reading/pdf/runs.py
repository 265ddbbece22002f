"""Gathers a PDF's glyphs into lines by where they lie, whatever order they were drawn in."""

from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from seesay_engine.pictures.layer import Glyph
from seesay_engine.pictures.rects import Rect, bounds

# In line heights.
_CELL_GAP = 0.65
_ATTACHED = 0.2


class Placed(NamedTuple):
    glyph: Glyph
    rect: Rect  # with its own line turned level


def runs_of(glyphs: Iterable[Glyph]) -> Iterator[list[Placed]]:
    """Each line's glyphs, from its left end."""
    by_angle = defaultdict(list)
    for glyph in glyphs:
        by_angle[glyph.strip.angle].append(Placed(glyph, glyph.strip.upright(glyph.strip.angle)))
    for placed in by_angle.values():
        for pieces in _joined(_pieces(placed)):
            yield [one for piece in _upper_first(pieces) for one in piece]


def _pieces(placed: Sequence[Placed]) -> list[list[Placed]]:
    """Glyphs of one size that were drawn one after another, along one baseline."""
    pieces = [[placed[0]]]
    for one in placed[1:]:
        before, after = pieces[-1][-1].rect, one.rect
        level = abs(after.top - before.top) + abs(after.bottom - before.bottom) < before.height / 10
        if level and _gap(before, after) < _ATTACHED * before.height:
            pieces[-1].append(one)
        else:
            pieces.append([one])
    return pieces


def _gap(one: Rect, other: Rect) -> float:
    return max(other.left - one.right, one.left - other.right)


def _joined(pieces: list[list[Placed]]) -> list[list[list[Placed]]]:
    boxes = [(bounds([one.rect for one in piece]), piece) for piece in pieces]
    done: list[list[list[Placed]]] = []
    # Each line so far has the height of its latest piece of full size, and the end of its last.
    reached: list[tuple[Rect, list[list[Placed]]]] = []
    for box, piece in sorted(boxes, key=lambda pair: pair[0].left):
        start, stop = (bisect(reached, box.middle + x * box.height, key=_middle) for x in (-2, 2))
        fitting = [at for at in range(start, stop) if _continues(reached[at][0], box)]
        if fitting:
            last, line = reached.pop(
                min(fitting, key=lambda at: abs(_middle(reached[at]) - box.middle))
            )
            main = last if box.height < 0.9 * last.height else box
            box = main._replace(left=box.left, right=max(last.right, box.right))
        else:
            done.append(line := [])
        line.append(piece)
        insort(reached, (box, line), key=_middle)
    return done


def _middle(line: tuple[Rect, object]) -> float:
    return line[0].middle


def _continues(line: Rect, piece: Rect) -> bool:
    small, large = sorted((line.height, piece.height))
    apart, gap = abs(line.middle - piece.middle), piece.left - line.right
    if small > 0.9 * large:
        return gap < _CELL_GAP * large and apart < 0.4 * large
    # Raised or lowered. A drop capital or a watermark is far larger than what it touches.
    reach = _CELL_GAP * small if large < 2 * small else _ATTACHED * large
    return large < 3.5 * small and -large < gap < reach and apart < 0.5 * large


def _upper_first(pieces: list[list[Placed]]) -> list[list[Placed]]:
    """Of two pieces that lie one over the other, as in a fraction, the upper comes first."""
    for index in range(len(pieces) - 1):
        one, other = (bounds([x.rect for x in piece]) for piece in pieces[index : index + 2])
        stacked = -_gap(one, other) > min(one.width, other.width) / 2
        if stacked and other.middle < one.middle - one.height / 2:
            pieces[index : index + 2] = pieces[index + 1], pieces[index]
    return pieces
