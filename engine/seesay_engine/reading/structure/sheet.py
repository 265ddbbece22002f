"""A page turned upright and level: its pixels, its rules, and its lines cut into cells."""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from statistics import median

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.facts.reading import Word
from seesay_engine.facts.text import join_lines
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Box, Place, around
from seesay_engine.pictures.rects import Rect, bounds, centre, overlap, widened
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.layout.order import Gap, bands_of
from seesay_engine.reading.lines import PageLines
from seesay_engine.reading.recognition.transcript import read_line
from seesay_engine.reading.structure.rulings import find_rulings

_ENOUGH_HEIGHT = 22  # pixels of a line, at which a tick box and a thin rule still show
# In line heights. A space between words is about 0.2, and a typewriter's 0.5.
_LEAST_SPACE = 0.13
_LEAST_CELL_GAP = 0.42


@dataclass(frozen=True)
class Piece:
    """Words side by side: a line, or the part of one that is a cell, a label or an answer."""

    words: tuple[Word, ...]
    rect: Rect

    @cached_property
    def text(self) -> str:
        return join_lines([self.words]) or "…"  # only the dots of a leader


def words_of(pieces: Iterable[Piece]) -> tuple[Word, ...]:
    return tuple(word for piece in pieces for word in piece.words)


def beside(one: Rect, other: Rect) -> bool:
    return abs(one.middle - other.middle) < 0.5 * max(one.height, other.height)


class Sheet:
    """Places are in the pixels of `grey`. Words are recognised only when asked for."""

    def __init__(self, page: PageLines) -> None:
        self.page, self.models, image = page, page.models, page.picture.image
        self.is_typed = isinstance(page.picture, PdfPage) and bool(page.picture.layer.seen)
        places = {i: at for p in page.passages if not p.toolbar for i, at in p.places.items()}
        usual = median([place.height for place in places.values()] or [1])
        self._factor = max(1, int(usual / _ENOUGH_HEIGHT))
        self.line_height = usual / self._factor
        # A page that runs from right to left is mirrored, so that its first column is leftmost.
        self._way = -1 if page.leftward else 1
        corners = Strip(image.width / 2, image.height / 2, *image.size).corners()
        turned = [self._upright(*corner) for corner in corners]
        self._x, self._y = np.min(turned, axis=0).round().tolist()
        self.grey = self._levelled(image, np.ptp(turned, axis=0).round() // self._factor)
        self.lines = {index: self._moved(place) for index, place in places.items()}
        self.rulings = find_rulings(self.grey, self.line_height, list(self.lines.values()))
        self.spaces = cache(self._spaces)
        cells = [cell for line in self.lines.values() for cell in self._cut(line, [])]
        later = [cell for band in bands_of(cells) for cell in sorted(band)[1:]]
        later.sort(key=lambda cell: cell.middle)
        self.cells_of = {index: self._cut(line, later) for index, line in self.lines.items()}
        self._line_of = {cell: index for index, cells in self.cells_of.items() for cell in cells}
        self._pieces: dict[Rect, Piece] = {}
        self._taken: set[Box] = set()
        self.marks: list[Rect] = []  # the cells that are tick boxes

    @property
    def cells(self) -> list[Rect]:
        """All but those on their side, such as a stamp up the margin."""
        return [cell for cell in self._line_of if not self._is_sideways(cell)]

    def _is_sideways(self, cell: Rect) -> bool:
        return cell.height > 1.5 * max(cell.width, self.line_height)

    def piece(self, cell: Rect) -> Piece:
        if cell not in self._pieces:
            for rect, piece in self._shared_out(self._line_of[cell]).items():
                self._pieces.setdefault(rect, piece)
        return self._pieces[cell]

    def read(self, rect: Rect) -> Piece:
        """Recognise a part of the page that was not found as a line of its own."""
        margin = max(rect.height / 6, (rect.height - rect.width) / 2)
        strip = self.strip(
            self._unwalled(rect._replace(left=rect.left - margin, right=rect.right + margin))
        )
        return Piece(read_line(self.models, self.page.picture.image, strip).words, rect)

    def insert(self, mark: Piece, covered: Iterable[Rect]) -> None:
        """Put a tick box among the cells, and keep what those that it covers have beside it."""
        self._pieces[mark.rect], self._line_of[mark.rect] = mark, -1
        self.marks.append(mark.rect)
        for cell in covered:
            words, index, gap = self.piece(cell).words, self._line_of.pop(cell), cell.height / 5
            kept = [other for other in self.cells_of[index] if other != cell]
            left, right = (
                min(cell.right, mark.rect.left - gap),
                max(cell.left, mark.rect.right + gap),
            )
            for side in (cell._replace(right=left), cell._replace(left=right)):
                if side.width > cell.height / 3:
                    own = (w for w in words if side.left < centre(self.rect(w.box)) < side.right)
                    exact = self.page.line(index).exact
                    self._pieces[side] = Piece(tuple(own), side) if exact else self.read(side)
                    self._line_of[side] = index
                    kept.append(side)
            self.cells_of[index] = sorted(kept)

    def take(self, words: Iterable[Word]) -> None:
        """Note that these have been given out, so that no word is said twice."""
        self._taken.update(word.box for word in words)

    def is_free(self, words: Iterable[Word]) -> bool:
        return self._taken.isdisjoint(word.box for word in words)

    def free(self, cells: Iterable[Rect]) -> list[Piece]:
        return [one for one in map(self.piece, cells) if one.words and self.is_free(one.words)]

    def phrase(self, cell: Rect) -> Piece | None:
        """A cell with those of its line that no rule or tick box parts from it, if it is free."""
        runs: list[list[Piece]] = []
        for piece in self.free(self.cells_of.get(self._line_of[cell], [cell])):
            gap = (runs[-1][-1].rect.right, piece.rect.left) if runs else (-math.inf, 0)
            if gap[1] - gap[0] > 0.8 * cell.height or self.rulings.down(cell.middle, *gap):
                runs.append([])
            runs[-1].append(piece)
        run = next((run for run in runs if self.piece(cell) in run), None)
        return Piece(words_of(run), bounds([piece.rect for piece in run])) if run else None

    def next_to(self, piece: Piece, side: int) -> Piece | None:
        """The nearest cell on the left (-1) or the right (1), unless it has been given out."""
        rect = piece.rect
        those = [
            cell
            for cell in self._line_of
            if cell.top < rect.bottom and rect.top < cell.bottom and not self._is_sideways(cell)
            if beside(cell, rect) and overlap(cell, rect) < rect.height / 2
            if (cell.left - rect.left) * side > 0
        ]
        for near in sorted(those, key=lambda cell: -overlap(cell, rect)):
            stacked = (other for other in those if overlap(other, near) > rect.height)
            cell = min(stacked, key=lambda other: abs(other.middle - rect.middle), default=near)
            if self.piece(cell).words:
                return self.phrase(cell)
        return None

    def under(self, piece: Piece, reach: float) -> Piece | None:
        """The next cell down, within `reach` line heights, unless it has been given out."""
        rect = piece.rect
        those = [
            cell
            for cell in self._line_of
            if cell.top > rect.top
            and 0.55 < (cell.middle - rect.middle) / rect.height < reach
            and overlap(cell, rect) > 0
        ]
        nearest = min((cell.middle for cell in those), default=0) + rect.height / 3
        return self.phrase(min(cell for cell in those if cell.middle < nearest)) if those else None

    def part(self, piece: Piece, start: int, stop: int | None = None) -> Piece:
        """Some of the words of a piece, of which there must be one."""
        words, rect = piece.words[start:stop], piece.rect
        left = self.rect(words[0].box).left if start else rect.left
        right = rect.right if words[-1] is piece.words[-1] else self.rect(words[-1].box).right
        return Piece(words, rect._replace(left=left, right=right))

    def _spaces(self, line: Rect) -> list[Gap]:
        """Where a line has no ink, from the left."""
        core = line._replace(top=line.top + line.height / 5, bottom=line.bottom - line.height / 8)
        grey = self.pixels(core).astype(np.int16)
        if min(grey.shape) < 4:
            return []
        contrast = np.abs(grey - np.sort(grey[::2], axis=None)[grey[::2].size // 2])
        ink = contrast > contrast.max() / 4
        inked = np.flatnonzero(ink[ink.mean(axis=1) < 0.9].any(axis=0)) + max(0, round(line.left))
        for rule in self.rulings.down(line.middle, line.left, line.right):
            inked = inked[(inked < rule.left) | (inked >= rule.right)]
        wide = np.flatnonzero(np.diff(inked) - 1 >= max(2, _LEAST_SPACE * line.height))
        return [(float(inked[at] + 1), float(inked[at + 1])) for at in wide]

    def stroke(self, line: Rect) -> float:
        """How thick a line's strokes are, in pixels. Bold type and large type are both thicker."""
        grey = self.pixels(line).astype(np.float32)
        if min(grey.shape) < 3:
            return 0.0
        ink = np.abs(grey - np.median(grey[::2, ::2]))
        # An underline is not a stroke.
        ink = ink[(ink > ink.max() / 4).mean(axis=1) < 0.9]
        return float(2 * ink.sum() / max(1, np.abs(np.diff(ink, axis=1)).sum()))

    def pixels(self, rect: Rect) -> NDArray[np.uint8]:
        left, top, right, bottom = (max(0, round(edge)) for edge in rect)
        return self.grey[top:bottom, left:right]

    def rect(self, box: Box) -> Rect:
        """Where a box of the picture lies on the sheet."""
        x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
        rect = Strip(x, y, box.width, box.height).upright(self.page.angle)
        return self._moved(
            Rect(-rect.right, rect.top, -rect.left, rect.bottom) if self._way < 0 else rect
        )

    def strip(self, rect: Rect) -> Strip:
        """Where a part of the sheet lies in the picture."""
        x, y = self._in_picture(centre(rect), rect.middle)
        return Strip(x, y, rect.width * self._factor, rect.height * self._factor, self.page.angle)

    def box(self, rects: Sequence[Rect]) -> Box:
        return around(self.strip(rect).box(self.page.picture.image.size) for rect in rects)

    def place(self, rects: Sequence[Rect]) -> Place:
        return self.page.picture.place(self.box(rects))

    def _cut(self, line: Rect, later: Sequence[Rect]) -> list[Rect]:
        """At rules, at wide gaps, and where `later` cells, from the top, start in rows nearby."""
        spaces, height = self.spaces(line) if line.width > 1.5 * line.height else [], line.height
        least = _LEAST_CELL_GAP * height
        between_words = [stop - start for start, stop in spaces if stop - start > 0.3 * height]
        if len(between_words) > 1 and line.width > 12 * height:
            least = max(least, 1.6 * median(between_words))
        near = (bisect(later, line.middle + x * height, key=lambda c: c.middle) for x in (-4, 4))
        around = later[slice(*near)] if len(spaces) < 5 and line.width < 18 * height else []
        # Cells that are only a space apart have rows as close.
        tight = any(0.5 < abs(cell.middle - line.middle) / height < 1.3 for cell in around)
        starts = [cell.left for cell in around if tight]
        cuts = [
            (start, stop)
            for start, stop in spaces
            if stop - start >= least
            or self.rulings.down(line.middle, start, stop)
            or (stop - start > height / 7 and any(abs(stop - x) < height / 8 for x in starts))
        ]
        ends = pairwise([(0, line.left), *cuts, (line.right, 0)])
        return [line._replace(left=before[1], right=after[0]) for before, after in ends]

    def _unwalled(self, rect: Rect) -> Rect:
        """Without an upright rule at either end, which would pass for a 1 or a bracket."""
        reach = min(rect.height, rect.width) / 2
        before = self.rulings.down(rect.middle, rect.left - 1, rect.left + reach)
        after = self.rulings.down(rect.middle, rect.right - reach, rect.right + 1)
        left = max((rule.right - 1 for rule in before), default=rect.left)
        return rect._replace(left=left, right=min((r.left + 1 for r in after), default=rect.right))

    def _shared_out(self, index: int) -> dict[Rect, Piece]:
        """A line's words by cell. What was read across two cells or a rule is read again."""
        line, cells = self.page.line(index), self.cells_of[index]
        whole = widened(self.lines[index], self.lines[index].height / 5)
        walled = not line.exact and self.rulings.down(whole.middle, whole.left, whole.right)
        if len(cells) == 1 and not walled:
            return {cells[0]: Piece(line.words, cells[0])}
        own: dict[Rect, list[Word]] = {cell: [] for cell in cells}
        across = set(cells if walled else ())
        for word in line.words:
            rect = self.rect(word.box)
            own[max(cells, key=lambda cell: overlap(cell, rect))].append(word)
            reached = [c for c in cells if overlap(c, rect) > min(0.3 * c.height, 0.8 * c.width)]
            if (
                any(b.left - a.right > 0.3 * a.height for a, b in pairwise(reached))
                and not line.exact
            ):
                across.update(reached)
        again = {cell: self.read(cell) for cell in across}
        pieces = {cell: Piece(tuple(words), cell) for cell, words in own.items()}
        # What is left of a rule at the end of a line has no words.
        read = all(piece.words or cell.width < cell.height / 2 for cell, piece in again.items())
        return pieces | again if read else pieces

    def _levelled(self, image: Image.Image, size: NDArray[np.float64]) -> NDArray[np.uint8]:
        grey = image.reduce(self._factor).convert("L")
        if self.page.angle or self._way < 0:
            cos, sin = math.cos(self.page.angle), math.sin(self.page.angle)
            x, y = (at / self._factor for at in self._in_picture(0, 0))
            grey = grey.transform(
                (int(size[0]), int(size[1])),
                Image.Transform.AFFINE,
                (self._way * cos, -sin, x, self._way * sin, cos, y),
                Image.Resampling.BILINEAR,
                fillcolor=int(np.median(np.asarray(grey)[::16, ::16])),
            )
        return np.asarray(grey)

    def _moved(self, place: Rect) -> Rect:
        corner = (self._x, self._y) * 2
        return Rect(*((a - b) / self._factor for a, b in zip(place, corner, strict=True)))

    def _upright(self, x: float, y: float) -> tuple[float, float]:
        x, y = Strip(0, 0, 0, 0, -self.page.angle).point(x, y)
        return self._way * x, y

    def _in_picture(self, x: float, y: float) -> tuple[float, float]:
        along, down = self._x + x * self._factor, self._y + y * self._factor
        return Strip(0, 0, 0, 0, self.page.angle).point(self._way * along, down)
