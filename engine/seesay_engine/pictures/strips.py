"""Where a line of text lies in a picture, at any angle."""

import math
from typing import NamedTuple

from PIL import Image

from seesay_engine.pictures.picture import Box
from seesay_engine.pictures.rects import Rect

_COARSE = 32  # pixels of height, from which the quicker filter's blur is lost in shrinking


class Strip(NamedTuple):
    """A rectangle by its centre. Its text runs at `angle`, in radians clockwise from rightward."""

    x: float
    y: float
    length: float
    height: float
    angle: float = 0.0

    def point(self, along: float, down: float) -> tuple[float, float]:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + along * cos - down * sin, self.y + along * sin + down * cos

    def corners(self) -> list[tuple[float, float]]:
        """Anticlockwise from the top of the first letter."""
        signs = ((-1, -1), (-1, 1), (1, 1), (1, -1))
        return [self.point(a * self.length / 2, d * self.height / 2) for a, d in signs]

    def part(self, start: float, stop: float) -> "Strip":
        """The piece between two fractions of the length."""
        x, y = self.point(((start + stop) / 2 - 0.5) * self.length, 0)
        return self._replace(x=x, y=y, length=(stop - start) * self.length)

    def turned(self, quarters: int) -> "Strip":
        """The same rectangle, read in another direction."""
        length, height = (self.height, self.length) if quarters % 2 else (self.length, self.height)
        return Strip(self.x, self.y, length, height, self.angle + quarters * math.pi / 2)

    def box(self, size: tuple[float, float]) -> Box:
        """The box around this, kept inside a picture of `size`."""
        cos, sin = abs(math.cos(self.angle)) / 2, abs(math.sin(self.angle)) / 2
        wide, high = self.length * cos + self.height * sin, self.length * sin + self.height * cos
        width, height = size
        return Box(
            round(min(max(self.x - wide, 0), width)),
            round(min(max(self.y - high, 0), height)),
            round(min(max(self.x + wide, 0), width)),
            round(min(max(self.y + high, 0), height)),
        )

    def lies_in(self, box: Box) -> bool:
        return box.left <= self.x <= box.right and box.top <= self.y <= box.bottom

    def holds(self, other: "Strip") -> bool:
        """Whether the other's centre is among this one's letters, which leave it a margin."""
        along, down = Strip(0, 0, 0, 0, -self.angle).point(other.x - self.x, other.y - self.y)
        return abs(along) < self.length / 2 and abs(down) < self.height / 3

    def upright(self, page_angle: float) -> Rect:
        x, y = Strip(0, 0, 0, 0, -page_angle).point(self.x, self.y) if page_angle else self[:2]
        across = abs(math.sin(self.angle - page_angle)) > 0.7
        width, height = (self.height, self.length) if across else (self.length, self.height)
        return Rect(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def cut(self, image: Image.Image) -> Image.Image:
        """This strip's pixels, level."""
        box = self.box(image.size)
        if not self.angle:
            return image.crop(box)
        quad = [value for x, y in self.corners() for value in (x - box.left, y - box.top)]
        piece = image.crop(box)
        return piece.transform(
            (max(1, round(self.length)), max(1, round(self.height))),
            Image.Transform.QUAD,
            quad,
            Image.Resampling.BICUBIC if self.height < _COARSE else Image.Resampling.BILINEAR,
            fillcolor=piece.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)),
        )
