"""A page turned upright: its pixels, and its lines, which are read only when asked for."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageStat

from seesay_engine.facts.reading import Word
from seesay_engine.facts.text import join_lines
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Box, Place, around
from seesay_engine.pictures.rects import Rect, overlap
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.lines import PageLines
from seesay_engine.reading.recognition.transcript import read_line
from seesay_engine.reading.structure.rulings import Rulings, find_rulings

Grey = NDArray[np.uint8]


@dataclass(frozen=True)
class Piece:
    """Words side by side: a line, or the part of one that is a cell, a label or an answer."""

    words: tuple[Word, ...]
    rect: Rect

    @cached_property
    def text(self) -> str:
        return join_lines([self.words])


def words_of(pieces: Iterable[Piece]) -> tuple[Word, ...]:
    return tuple(word for piece in pieces for word in piece.words)


def beside(one: Rect, other: Rect) -> bool:
    return abs(one.middle - other.middle) < 0.5 * max(one.height, other.height)


class Sheet:
    def __init__(self, page: PageLines) -> None:
        self._page, self.models, self.picture = page, page.models, page.picture
        self._angle = self._page.angle
        # A page that runs from right to left is mirrored, so that its first column is leftmost.
        self._way = -1 if self._page.leftward else 1
        # The place of each line but those of toolbars, with its index in the page.
        self.lines = {
            place: index
            for passage in self._page.passages
            if not passage.toolbar
            for index, place in passage.places.items()
        }
        self.line_height = median(line.height for line in self.lines) if self.lines else 0.0
        self._edges = np.array(list(self.lines)).reshape(-1, 4)
        self._replaced: dict[Rect, Piece] = {}
        self._heirs: dict[Box, tuple[Word, ...]] = {}
        self.is_typed = isinstance(page.picture, PdfPage) and bool(page.picture.layer.seen)
        self._taken: set[Box] = set()
        width, height = page.picture.image.size
        corners = Strip(width / 2, height / 2, width, height).corners()
        self._corner = np.min([self._upright(*corner) for corner in corners], axis=0).round()
        self._size = np.ptp([self._upright(*corner) for corner in corners], axis=0).round()

    def piece(self, line: Rect) -> Piece:
        return self._replaced.get(line) or Piece(self._page.line(self.lines[line]).words, line)

    def pieces(self, lines: Iterable[Rect]) -> list[Piece]:
        """Read many lines, on every core."""
        wanted = list(lines)
        passages = [each for each in self._page.passages if {*each.places.values()} & {*wanted}]
        with self._page.reading(passages) as read:
            for passage in passages:
                for index in passage.lines:
                    read(index)
        return self.free(wanted)

    def read(self, rect: Rect) -> Piece:
        """Recognise a part of the page that was not found as a line of its own."""
        margin = max(rect.height / 6, (rect.height - rect.width) / 2)
        strip = self.strip(rect._replace(left=rect.left - margin, right=rect.right + margin))
        return Piece(read_line(self.models, self._unruled, strip).words, rect)

    def replace(self, lines: Sequence[Rect], pieces: Sequence[Piece]) -> None:
        """Put these in the place of some lines, or of none."""
        for line in lines:
            old = self.piece(line).words
            self._heirs |= {word.box: words_of(pieces) for word in old}
            del self.lines[line]
        for word in words_of(pieces):
            self._heirs.pop(word.box, None)
        self._replaced |= {piece.rect: piece for piece in pieces}
        self.lines |= {piece.rect: -1 for piece in pieces}
        self._edges = np.array(list(self.lines)).reshape(-1, 4)

    def as_kept(self, words: Iterable[Word]) -> list[Word]:
        """What `replace` has made of them."""
        heirs = (self.as_kept(self._heirs[w.box]) if w.box in self._heirs else [w] for w in words)
        return list(dict.fromkeys(word for each in heirs for word in each))

    def take(self, words: Iterable[Word]) -> None:
        """Note that these have been given out, so that no word is said twice."""
        self._taken |= {word.box for word in words}

    def is_free(self, words: Iterable[Word]) -> bool:
        return self._taken.isdisjoint(word.box for word in words)

    def free(self, lines: Iterable[Rect]) -> list[Piece]:
        pieces = map(self.piece, lines)
        return [piece for piece in pieces if piece.words and self.is_free(piece.words)]

    def next_to(self, piece: Piece, side: int) -> Piece | None:
        """The nearest line on the left (-1) or the right (1), unless it has been given out."""
        rect = piece.rect
        level = [
            line
            for line in self.lines
            if beside(line, rect) and overlap(line, rect) < rect.height / 2
            if not self.is_sideways(line)
        ]
        those = [line for line in level if (line.left - rect.left) * side > 0]
        for near in sorted(those, key=lambda line: -overlap(line, rect)):
            stacked = (other for other in those if overlap(other, near) > rect.height)
            line = min(stacked, key=lambda other: abs(other.middle - rect.middle), default=near)
            if self.piece(line).words:
                return next(iter(self.free([line])), None)
        return None

    def under(self, piece: Piece, reach: float) -> Piece | None:
        """The next line down, within `reach` line heights, unless it has been given out."""
        rect = piece.rect
        those = [
            line
            for line in self.lines
            if overlap(line, rect) > 0 and 0.55 < (line.middle - rect.middle) / rect.height < reach
        ]
        return next(iter(self.free(sorted(those, key=lambda line: line.middle)[:1])), None)

    def line_of(self, word: Word) -> Rect:
        rect = self.rect(word.box)
        middle = np.array([(rect.left + rect.right) / 2, rect.middle])
        outside = np.maximum(self._edges[:, :2] - middle, middle - self._edges[:, 2:]).clip(0)
        off_middle = np.abs(self._edges[:, 1::2].mean(axis=1) - rect.middle)
        return Rect(*self._edges[(4 * outside.sum(axis=1) + off_middle).argmin()].tolist())

    def part(self, piece: Piece, start: int, stop: int | None = None) -> Piece:
        """Some of the words of a piece, of which there must be one."""
        words, rect = piece.words[start:stop], piece.rect
        left = self.rect(words[0].box).left if start else rect.left
        right = rect.right if words[-1] is piece.words[-1] else self.rect(words[-1].box).right
        return Piece(words, rect._replace(left=left, right=right))

    def rect(self, box: Box) -> Rect:
        """Where a box of the picture lies on the upright page."""
        x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
        rect = Strip(x, y, box.width, box.height).upright(self._angle)
        return rect if self._way > 0 else rect._replace(left=-rect.right, right=-rect.left)

    def strip(self, rect: Rect) -> Strip:
        """Where a part of the upright page lies in the picture."""
        x, y = self._in_picture((rect.left + rect.right) / 2, rect.middle)
        return Strip(x, y, rect.width, rect.height, self._angle)

    def place(self, rects: Sequence[Rect]) -> Place:
        picture = self.picture
        return picture.place(around(self.strip(rect).box(picture.image.size) for rect in rects))

    def pixels(self, rect: Rect) -> Grey:
        left, top, right, bottom = (np.array(rect) - np.tile(self._corner, 2)).round().clip(0)
        return self.grey[int(top) : int(bottom), int(left) : int(right)]

    def clipped(self, rect: Rect) -> Rect:
        low, high = np.tile(self._corner, 2), np.tile(self._corner + self._size, 2)
        return Rect(*np.clip(rect, low, high).tolist())

    def moved(self, rect: Rect | Box) -> Rect:
        """Where a part of `grey` lies on the upright page."""
        return Rect(*(np.array(rect) + np.tile(self._corner, 2)).tolist())

    @cached_property
    def grey(self) -> Grey:
        image = self.picture.image.convert("L")
        if self._angle or self._way < 0:
            cos, sin = math.cos(self._angle), math.sin(self._angle)
            x, y = self._in_picture(*self._corner)
            image = image.transform(
                (int(self._size[0]), int(self._size[1])),
                Image.Transform.AFFINE,
                (self._way * cos, -sin, x, self._way * sin, cos, y),
                Image.Resampling.BILINEAR,
                fillcolor=int(np.median(np.asarray(image)[::16, ::16])),
            )
        return np.asarray(image)

    @cached_property
    def rulings(self) -> Rulings:
        return find_rulings(self.grey, self.line_height, self.moved, list(self.lines))

    @cached_property
    def _unruled(self) -> Image.Image:
        """Without the upright rules, which pass for a 1 or a bracket."""
        image = self.picture.image.convert("RGB")
        pen = ImageDraw.Draw(image)
        for rule in self.rulings.upright:
            # Bit by bit, since the paper may change from row to row.
            for top in np.arange(rule.top, rule.bottom, self.line_height / 2).tolist():
                bit = Rect(rule.left + 1, top, rule.right - 2, top + self.line_height / 2)
                near = self.strip(
                    bit._replace(left=bit.left - 2 * bit.height, right=bit.right + 2 * bit.height)
                )
                paper = ImageStat.Stat(near.cut(image)).median
                pen.polygon(self.strip(bit).corners(), tuple(paper))
        return image

    def is_sideways(self, line: Rect) -> bool:
        """Such as a stamp up the margin, or a column of tick boxes that passed for a line."""
        return line.height > 1.5 * max(line.width, self.line_height)

    def is_exact(self, line: Rect) -> bool:
        """Whether its words came with the page, and were not recognised."""
        return self.is_typed if line in self._replaced else self._page.line(self.lines[line]).exact

    def stroke(self, line: Rect) -> float:
        """How thick a line's strokes are, in pixels. Bold type and large type are both thicker."""
        grey = self.pixels(line).astype(np.float32)
        if min(grey.shape) < 3:
            return 0.0
        ink = np.abs(grey - np.median(grey))
        # An underline is not a stroke.
        ink = ink[(ink > ink.max() / 4).mean(axis=1) < 0.9]
        return float(2 * ink.sum() / max(1, np.abs(np.diff(ink, axis=1)).sum()))

    def _upright(self, x: float, y: float) -> tuple[float, float]:
        x, y = Strip(0, 0, 0, 0, -self._angle).point(x, y)
        return self._way * x, y

    def _in_picture(self, x: float, y: float) -> tuple[float, float]:
        return Strip(0, 0, 0, 0, self._angle).point(self._way * x, y)
