"""Puts a round label together from the views of it that pass as it is turned."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import MainText, Paragraph, Word
from seesay_engine.pictures.picture import Box
from seesay_engine.pictures.rects import Rect
from seesay_engine.reading.lines import Line
from seesay_engine.reading.quotes import Print
from seesay_engine.reading.rows import Row
from seesay_engine.recognisers.hand.pack_print import label_of

_OVERLAP = 4  # letters that two views of a line must share
_DRIFT = 1.2  # line heights
_LEGIBLE = 0.85
_MORE = 1.15  # times the letters of the best single view
_NOWHERE = Box(0, 0, 0, 0)


@dataclass(eq=False)
class _Row:
    text: str
    ends: list[float]  # the confidence of the views that gave its start and its end
    last: Line
    panel: int  # rows that lie above one another
    seen: int = 1
    grown: bool = False  # from more than one view


class Turning:
    def __init__(self, *, surely_round: bool = True) -> None:
        """Otherwise it may be the next page that comes into view, unless a line runs on."""
        self._surely_round = surely_round
        self._rows: list[_Row] = []
        self._words: Counter[str] = Counter()
        self._most = 0

    def add(self, view: Sequence[Line]) -> None:
        lines = [line for line in view if line.confidence > _LEGIBLE]
        self._most = max(self._most, sum(len(line.text) for line in lines))
        self._words.update({word for line in lines for word in line.text.split()})
        placed: list[_Row] = []
        new = []
        for line in lines:
            fits = [(_overlap(row, line), row) for row in self._rows if row not in placed]
            (size, old, at), row = max(fits, key=lambda fit: fit[0], default=((0, 0, 0), None))
            if row and size:
                _splice(row, line, old + size // 2, at + size // 2)
                placed.append(row)
            else:
                new.append(line)
        for line in sorted(new, key=lambda line: line.box.left):
            column = (row.panel for row in placed if _share_a_column(row.last.box, line.box))
            panel = next(column, len(self._rows))
            placed.append(_Row(line.text, [line.confidence] * 2, line, panel))
            self._rows.append(placed[-1])

    def whole(self, *, medicine: bool) -> Iterator[Fact]:
        """Nothing, unless turning showed more than any one view did."""
        rows = [row for row in self._rows if not self._is_scrap(row)]
        turned = self._surely_round or any(row.grown for row in rows)
        if not turned or sum(len(row.text) for row in rows) <= _MORE * self._most:
            return
        rows.sort(key=lambda row: (row.panel, row.last.upright.middle))
        lines = tuple(map(self._paragraph, rows))
        text = "\n".join(line.text for line in lines)
        yield Writing(MainText(lines, more=False), text, text)
        unrolled = [
            Row(
                (
                    replace(
                        row.last,
                        words=line.words,
                        confidence=line.confidence,
                        upright=Rect(0, at, 1, at + 1),
                    ),
                )
            )
            for at, (row, line) in enumerate(zip(rows, lines, strict=True))
        ]
        yield label_of(Print(unrolled, (1, 1)), medicine=medicine)

    def _is_scrap(self, row: _Row) -> bool:
        """What the edge of the tin left of a line that another view gave in full."""
        from rapidfuzz.fuzz import partial_ratio

        return (row.seen == 1 and len(row.text) < 2 * _OVERLAP) or any(
            (len(other.text), other.seen) > (len(row.text), row.seen)
            and _is_level(other.last, row.last)
            and partial_ratio(row.text, other.text) > 75
            for other in self._rows
        )

    def _paragraph(self, row: _Row) -> Paragraph:
        # At the edge, 150 reads as 15, so a figure needs a second view.
        words = tuple(
            Word(text, _NOWHERE, unsure=any(map(str.isdecimal, text)) and self._words[text] < 2)
            for text in row.text.split()
        )
        return Paragraph(row.text, _NOWHERE, words, min(row.ends), 0)


def _is_level(one: Line, other: Line) -> bool:
    return abs(one.upright.middle - other.upright.middle) < _DRIFT * one.upright.height


def _share_a_column(one: Box, other: Box) -> bool:
    return one.left < other.right and other.left < one.right


def _overlap(row: _Row, line: Line) -> tuple[int, int, int]:
    """How many letters they share, and where those start in each. Zeros, if they are two lines."""
    old, new = row.text, line.text
    first, second, size = SequenceMatcher(None, old, new, autojunk=False).find_longest_match()
    differing = min(first, second) + min(len(old) - first - size, len(new) - second - size)
    enough = size >= _OVERLAP or old == new
    fits = enough and differing <= 1.5 * size and _is_level(row.last, line)
    return (size, first, second) if fits else (0, 0, 0)


def _splice(row: _Row, line: Line, old: int, new: int) -> None:
    """On each side of a shared letter, keep the view that shows more."""
    kept, offered = [row.text[:old], row.text[old:]], [line.text[:new], line.text[new:]]
    for side in (0, 1):
        longer = len(offered[side]) - len(kept[side])
        if longer > 0 or (longer == 0 and line.confidence >= row.ends[side]):
            kept[side], row.ends[side] = offered[side], line.confidence
    row.grown |= len("".join(kept)) > max(len(row.text), len(line.text))
    row.text, row.last, row.seen = "".join(kept), line, row.seen + 1
