"""Parts the cells that lie so close that they were found as one line."""

from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from statistics import median

import numpy as np

from seesay_engine.pictures.rects import Rect, bounds, centre
from seesay_engine.reading.layout.order import bands_of
from seesay_engine.reading.structure.sheet import Piece, Sheet, words_of

Gap = tuple[float, float]

# In line heights.
_SPACE = 0.13
_WIDE = 0.42
_ALIGNED = 0.1
_NEXT_ROW = 2.2
_CLOSE_ROW = 1.35  # cells that are only a space apart are in rows as close as this


def runs_over(parts: Sequence[Piece]) -> bool:
    """Whether these are one long line of a sentence, typed across the rules or rivers of a page."""
    long = parts[-1].rect.right - parts[0].rect.left > 20 * parts[0].rect.height
    close = all(b.rect.left - a.rect.right < a.rect.height for a, b in pairwise(parts))
    capitals = all(part.text.isupper() for part in parts) and len(words_of(parts)) > 2 * len(parts)
    return long and close and (capitals or any(part.text[0].islower() for part in parts[1:]))


class Crowded:
    """A space parts two cells if a rule runs through it, or the rows around it break there too."""

    def __init__(self, sheet: Sheet, lines: Sequence[Rect]) -> None:
        self._sheet, self._bands = sheet, bands_of(lines)
        self._rows = [bounds(band) for band in self._bands]
        self._spaces = {line: self._spaces_in(line) for line in lines}

    def lines(self) -> Iterator[tuple[Rect, list[Piece]]]:
        """Each line that is several cells, or has taken in a rule, with its cells."""
        for number, band in enumerate(self._bands):
            for line in band:
                walls = self._walls(line, line.left - line.height / 4, line.right + line.height / 4)
                cuts = [gap for gap in self._spaces[line] if self._parts_cells(number, line, gap)]
                if (cuts or walls) and (cells := self._cut(line, cuts, ruled=bool(walls))):
                    yield line, cells

    def _spaces_in(self, line: Rect) -> list[Gap]:
        area = self._sheet.clipped(line)
        area = area._replace(top=area.top + area.height / 5, bottom=area.bottom - area.height / 8)
        grey = self._sheet.pixels(area).astype(np.int16)
        if min(grey.shape) < 4:
            return []
        contrast = np.abs(grey - np.median(grey))
        ink = contrast > contrast.max() / 4
        inked = ink[ink.mean(axis=1) < 0.9].any(axis=0)
        for rule in self._walls(line, line.left, line.right):
            inked[max(0, int(rule.left - area.left)) : round(rule.right - area.left)] = False
        places = np.flatnonzero(inked) + round(area.left)
        wide = np.flatnonzero(np.diff(places) - 1 >= max(2, _SPACE * line.height))
        return [(float(places[at] + 1), float(places[at + 1])) for at in wide]

    def _walls(self, line: Rect, left: float, right: float) -> list[Rect]:
        return self._sheet.rulings.down(line.middle, left, right)

    def _parts_cells(self, number: int, line: Rect, gap: Gap) -> bool:
        if self._walls(line, *gap):
            return True
        height, width = line.height, gap[1] - gap[0]
        wide = width >= _WIDE * height and not self._is_word_space(line, width)
        others = list(self._breaks(number, gap, height, _NEXT_ROW if wide else _CLOSE_ROW))
        apart = [(a, b) for a, b, whole in others if not whole]
        bridged = sum(line.left < start and stop < line.right for start, stop in apart)
        slack = _ALIGNED * height + 1
        starts = [whole for _start, stop, whole in others if abs(stop - gap[1]) <= slack]
        ends = [whole for start, _stop, whole in others if abs(start - gap[0]) <= slack]
        if len(others) < 2:
            return False
        # A name's first word may happen to end where other names do.
        later = [stop for _start, stop in self._spaces[line] if stop > gap[1]]
        if (
            not wide
            and not starts
            and any(abs(stop - b) <= slack for stop in later for _, b in apart)
        ):
            return False
        if bridged and (wide or max(len(starts), len(ends)) > 1):
            return True
        if not all(starts) and len(starts) + len(others) - len(apart) > 1:
            return True
        shared = min(stop for _start, stop, _whole in others) - max(start for start, *_ in others)
        return wide and shared >= _WIDE * height and not self._is_typewritten(line)

    def _is_word_space(self, line: Rect, width: float) -> bool:
        """Whether a long line has many like it, as a justified or a typewritten one does."""
        spaces = [b - a for a, b in self._spaces[line] if b - a > 0.3 * line.height]
        return line.width > 12 * line.height and len(spaces) > 3 and width < 1.6 * median(spaces)

    def _breaks(
        self, number: int, gap: Gap, height: float, reach: float
    ) -> Iterator[tuple[float, float, bool]]:
        """Where the rows above and below break at `gap`, and whether that is inside one line."""
        for step in (-1, 1):
            at, clear = number + step, gap
            while 0 <= at < len(self._bands) and self._pitch(at, at - step) < reach * height:
                if not (left := self._clear_in(self._bands[at], clear, height)):
                    break
                clear, x, band = left, sum(left) / 2, sorted(self._bands[at])
                inner = [(a, b, True) for line in band for a, b in self._spaces[line]]
                outer = [(a.right, b.left, False) for a, b in pairwise(band)]
                yield from (one for one in inner + outer if one[0] <= x <= one[1])
                at += step

    def _pitch(self, one: int, other: int) -> float:
        return abs(self._rows[one].middle - self._rows[other].middle)

    def _clear_in(self, band: Sequence[Rect], gap: Gap, height: float) -> Gap | None:
        """The widest part of `gap` that no ink of `band` covers."""
        clear = [gap]
        for line in band:
            if line.left < gap[1] and gap[0] < line.right:
                inner = [(a, b) for a, b in self._spaces[line] if a < gap[1] and gap[0] < b]
                blank = [(-np.inf, line.left), *inner, (line.right, np.inf)]
                clear = [(max(a, c), min(b, d)) for a, b in clear for c, d in blank]
        start, stop = max(clear, key=lambda part: part[1] - part[0])
        return (start, stop) if stop - start >= _SPACE * height / 2 else None

    def _is_typewritten(self, line: Rect) -> bool:
        """Whether its letters are so wide that each of its spaces looks like a gutter."""
        spaces = sum(stop - start for start, stop in self._spaces[line])
        letters = len(self._sheet.piece(line).text.replace(" ", ""))
        widest = max(stop - start for start, stop in self._spaces[line])
        pitch = (line.width - spaces) / max(1, letters)
        return pitch > 0.39 * line.height and widest < 1.8 * pitch

    def _cut(self, line: Rect, cuts: Sequence[Gap], *, ruled: bool) -> list[Piece]:
        sheet, words = self._sheet, self._sheet.piece(line).words
        places, slack = [sheet.rect(word.box) for word in words], line.height / 4

        def between_words(cut: Gap) -> bool:
            spaces = pairwise(places)
            return any(a.right - slack < cut[1] and cut[0] < b.left + slack for a, b in spaces)

        # The letters of one word are parted only by a rule, or by more than a space.
        cuts = [
            cut
            for cut in cuts
            if between_words(cut) or cut[1] - cut[0] > 0.3 * line.height or self._walls(line, *cut)
        ]
        again = not sheet.is_exact(line) and (ruled or not all(map(between_words, cuts)))
        cells = []
        for before, after in pairwise([(line.left, line.left), *cuts, (line.right, line.right)]):
            rect = line._replace(left=before[1], right=after[0])
            inside = [sum(before) < 2 * centre(place) <= sum(after) for place in places]
            cell = sheet.read(rect) if again else Piece(tuple(compress(words, inside)), rect)
            # What is left of a rule at the end of a line is no cell.
            if rect.width > line.height / 2 or (cell.words and any(inside)):
                cells.append(cell)
        whole = cells and (again or cuts) and all(cell.words for cell in cells)
        return cells if whole and not runs_over(cells) else []
