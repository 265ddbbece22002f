"""The shapes of ink in one line, which show what the recogniser is blind to: size and level."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import CAREFUL, Reading
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.picture import Box, around
from seesay_engine.pictures.strips import Strip

HEIGHT = 48  # of a line, in the pixels used here
_BEYOND = 0.9  # line heights past each end, as the detector leaves out signs
INK = 0.42  # of the darkest


class Blob(NamedTuple):
    """Pieces of ink that lie one over another, as those of an i do."""

    box: Box
    pieces: dict[int, Box]

    @property
    def x(self) -> float:
        return (self.box.left + self.box.right) / 2


class Ink:
    def __init__(self, image: Image.Image, strip: Strip, darkness: float = INK) -> None:
        wide = strip._replace(
            length=strip.length + 2 * _BEYOND * strip.height, height=1.3 * strip.height
        )
        left, top = _BEYOND * strip.height, 0.15 * strip.height
        if not strip.angle:
            box = wide.box(image.size)
            left, top = strip.x - strip.length / 2 - box.left, strip.y - strip.height / 2 - box.top
        zoom = HEIGHT / strip.height
        piece = wide.cut(image).convert("L")
        size = max(1, round(piece.width * zoom)), max(1, round(piece.height * zoom))
        self._grey = np.asarray(piece.resize(size, Image.Resampling.BICUBIC))
        edges = max(0, left), max(0, top), left + strip.length, top + strip.height
        self.line = Box(*(round(edge * zoom) for edge in edges))
        core = self._grey[self.line.top : self.line.bottom, self.line.left : self.line.right]
        shades = np.sort(core[::2, ::2], axis=None, kind="stable")
        dark, self._ground, light = (int(shades[len(shades) * at // 100]) for at in (1, 50, 99))
        depth = max(dark - self._ground, light - self._ground, key=abs) or 1
        self.strength = (self._grey - np.float32(self._ground)) / np.float32(depth)
        self.mask = self.strength > darkness
        self._blobs: list[Blob] | None = None

    @property
    def blobs(self) -> list[Blob]:
        """From the left. Most lines never need them."""
        import cv2

        if self._blobs is not None:
            return self._blobs
        size = self.mask.shape[::-1]
        _, self._labels, stats, _ = cv2.connectedComponentsWithStats(self.mask.view(np.uint8))
        self._blobs = _stacked(
            (label, Box(x, y, x + width, y + height))
            for label, (x, y, width, height, area) in enumerate(stats.tolist())
            # What reaches an edge is a rule, or belongs to another line.
            if label and area > 5 and 0 < x < size[0] - width and 0 < y < size[1] - height
            if self.line.top < y + height / 2 < self.line.bottom
        )
        return self._blobs

    def x(self, place: float) -> float:
        return self.line.left + place * self.line.width

    def place(self, x: float) -> float:
        return (x - self.line.left) / self.line.width

    def read_closely(self, models: Models) -> Reading:
        """Another view for the recogniser: grey, and cut to the height of the ink."""
        box = self.line
        if inside := [blob.box for blob in self.blobs if box.left < blob.x < box.right]:
            _, top, _, bottom = around(inside)
            if bottom - top > HEIGHT / 3:
                margin = (bottom - top) // 6
                box = box._replace(top=max(0, top - margin), bottom=bottom + margin)
        line = Image.fromarray(self._grey[box.top : box.bottom, box.left : box.right])
        closer = recognise(models, line.convert("RGB"), CAREFUL)
        share = line.height / HEIGHT
        return replace(closer, length=closer.length * share, unread=closer.unread * share)

    def without(self, blobs: Iterable[Blob]) -> Image.Image:
        """The line, with these wiped away."""
        return self._painted(blobs, keep=False).crop(self.line)

    def alone(self, blobs: list[Blob]) -> Image.Image:
        """Only these, in a line that fits them."""
        box = around(blob.box for blob in blobs)
        margin = box.height // 4 + 1
        size = box.width + 4 * margin, box.height + 2 * margin
        line = Image.new("RGB", size, (self._ground,) * 3)
        piece = self._painted(blobs, keep=True).crop(
            (box.left - 1, box.top - 1, box.right + 1, box.bottom + 1)
        )
        line.paste(piece, (2 * margin - 1, margin - 1))
        return line

    def pixels_of(self, blobs: Iterable[Blob]) -> NDArray[np.bool_]:
        return np.isin(self._labels, [label for blob in blobs for label in blob.pieces])

    def _painted(self, blobs: Iterable[Blob], *, keep: bool) -> Image.Image:
        import cv2

        chosen = self.pixels_of(blobs)
        near = cv2.dilate(chosen.view(np.uint8), np.ones((7, 7), np.uint8)) > 0
        own = near & (chosen | ~self.mask)
        grey = np.where(own == keep, self._grey, np.uint8(self._ground))
        return Image.fromarray(grey).convert("RGB")


def _stacked(pieces: Iterable[tuple[int, Box]]) -> list[Blob]:
    blobs: list[Blob] = []
    for label, box in sorted(pieces, key=lambda piece: piece[1]):
        if blobs and _is_stack(blobs[-1], box):
            last = blobs.pop()
            blobs.append(Blob(around((last.box, box)), last.pieces | {label: box}))
        else:
            blobs.append(Blob(box, {label: box}))
    return sorted(blobs, key=lambda blob: blob.x)


def _is_stack(blob: Blob, box: Box) -> bool:
    shared = min(blob.box.right, box.right) - box.left
    return 2 * shared > min(blob.box.width, box.width) and all(
        4 * (min(piece.bottom, box.bottom) - max(piece.top, box.top)) < box.height
        for piece in blob.pieces.values()
    )
