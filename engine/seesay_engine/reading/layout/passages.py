"""Groups lines into what will be heard as paragraphs, before any of them is recognised."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from seesay_engine.pictures.rects import Rect, bounds
from seesay_engine.reading.layout.order import Row, rows_in_order

_LEAST_PROSE_LENGTH = 160  # line heights, or some 75 words; the head of a letter has fewer


@dataclass(frozen=True)
class Passage:
    """A paragraph, or a table's row. Its cells hold indexes into the page's lines."""

    cells: list[list[int]]
    places: dict[int, Rect]
    toolbar: bool

    @property
    def lines(self) -> list[int]:
        return [line for cell in self.cells for line in cell]

    @property
    def is_prose(self) -> bool:
        length = sum(place.width / place.height for place in self.places.values())
        return len(self.cells) == 1 and len(self.lines) > 4 and length > _LEAST_PROSE_LENGTH

    @property
    def line_height(self) -> float:
        return median(place.height for place in self.places.values())


def passages_in_order(
    lines: Sequence[Rect], toolbars: Sequence[Sequence[Rect]] = (), left_out: Container[int] = ()
) -> list[Passage]:
    # Text that is drawn twice in one place, as for a shadow, is read once.
    index = {line: number for number, line in enumerate(lines) if number not in left_out}
    toolbars = [[line for line in bar if line in index] for bar in toolbars]
    in_bars = {line for bar in toolbars for line in bar}
    # A line that runs up the page would tie all the rows beside it together, so it comes last.
    usual = median([min(line.width, line.height) for line in lines] or [0])
    sideways = [x for x in index if x.height > 2.5 * max(x.width, usual) and x not in in_bars]
    content = [line for line in index if line not in in_bars and line not in sideways]
    passages = []
    for part in (content, *([line] for line in sorted(sideways)), *toolbars):
        for run in _close_runs(list(rows_in_order(part))):
            for rows in _paragraphs(run) if part is content else [[row] for row in run]:
                cells = rows[0] if len(rows) == 1 else [[line for row in rows for line in row[0]]]
                numbers = [[index[line] for line in cell] for cell in cells]
                places = {index[line]: line for cell in cells for line in cell}
                passages.append(Passage(numbers, places, toolbar=rows[0][0][0] in in_bars))
    return passages


def _close_runs(rows: list[Row]) -> list[list[Row]]:
    """Split wherever a row does not lie right under one like it."""
    runs: list[list[Row]] = []
    for row in rows:
        if runs and _row_lies_under(runs[-1][-1], row):
            runs[-1].append(row)
        else:
            runs.append([row])
    return runs


def _row_lies_under(first: Row, second: Row) -> bool:
    return len(first) == len(second) == 1 and lies_under(bounds(first[0]), bounds(second[0]))


def lies_under(above: Rect, below: Rect) -> bool:
    small, large = sorted((above.height, below.height))
    return (
        large < 1.5 * small
        and 0.4 < (below.middle - above.middle) / large < 1.7
        and below.left < above.right
        and above.left < below.right
    )


def _paragraphs(run: list[Row]) -> list[list[Row]]:
    """Split a run after each line that ends early, or has extra space under it."""
    lines = [bounds(row[0]) for row in run]
    pitches = [below.middle - above.middle for above, below in pairwise(lines)]
    height = median(line.height for line in lines)
    widest = max(line.width for line in lines)
    paragraphs = [[run[0]]]
    for number, (above, below) in enumerate(pairwise(lines)):
        usual = min(pitches[max(0, number - 1) : number + 2])
        centred = abs(above.left + above.right - below.left - below.right) < height
        wraps = widest > 7 * height or (centred and abs(above.left - below.left) > height / 2)
        full = widest - above.width < max(0.3 * widest, 5 * height)
        if wraps and full and pitches[number] < usual + 0.3 * height:
            paragraphs[-1].append(run[number + 1])
        else:
            paragraphs.append([run[number + 1]])
    return paragraphs
