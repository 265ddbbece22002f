"""A row of digits on a display, and the cut-out of it that the reader is trained on and given."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

# "?" is a digit that is cut off, or a row that is upside down. A space comes before small digits.
SIGNS = "0123456789.:- ?°ACEFHLPnor"
WIDTH, HEIGHT = 224, 32
STRIDE = 4  # pixels to a cell of the finder's maps
OUTSIDE = (128, 128, 128)
_DIGIT, _DIGIT_WIDE = 23, 0.65  # pixels high, and heights wide
_MARGIN = 0.9  # in heights: room for a minus or a 1 that the finder passed over


class DigitRow(NamedTuple):
    x: float  # of its middle
    y: float
    length: float
    height: float
    angle: float  # radians, clockwise

    def scaled(self, times: float) -> "DigitRow":
        x, y, length, height = (each * times for each in self[:4])
        return DigitRow(x, y, length, height, self.angle)

    def offset(self, x: float, y: float) -> tuple[float, float]:
        """How far a point is from the middle: along the row, and down from it."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return (x - self.x) * cos + (y - self.y) * sin, (y - self.y) * cos - (x - self.x) * sin

    def holds(self, x: float, y: float) -> bool:
        along, down = self.offset(x, y)
        return abs(along) < self.length / 2 and abs(down) < self.height / 2

    def corners(self, margin: float = 0.0) -> NDArray[np.float32]:
        """Clockwise from the top left, with `margin` heights more at each end."""
        along = np.array([np.cos(self.angle), np.sin(self.angle)])
        half = [along * (self.length / 2 + margin * self.height), along[::-1] * [-1, 1]]
        signs = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * [1, self.height / 2]
        return np.asarray(signs @ half + [self.x, self.y], np.float32)

    def between(self, start: float, stop: float) -> "DigitRow":
        """The row whose outer digits have their middles at these pixels of the cut-out."""
        reach = self.length / 2 + _MARGIN * self.height
        first, last = ((2 * each / self._width - 1) * reach for each in (start, stop))
        shift, length = (first + last) / 2, last - first + _DIGIT_WIDE * self.height
        x, y = self.x + shift * math.cos(self.angle), self.y + shift * math.sin(self.angle)
        return self._replace(x=x, y=y, length=length)

    @property
    def _width(self) -> int:
        return min(WIDTH, round((self.length / self.height + 2 * _MARGIN) * _DIGIT))

    def cut(self, pixels: Pixels) -> Pixels:
        import cv2

        width = self._width
        top, bottom = (HEIGHT - _DIGIT) / 2, (HEIGHT + _DIGIT) / 2
        # Warping does not average, so a large row is warped large and then shrunk.
        times = int(np.clip(np.ceil(self.height / _DIGIT - 0.3), 1, 6))
        target = np.array([[0, top], [width, top], [width, bottom]], np.float32) * times
        move = cv2.getAffineTransform(self.corners(_MARGIN)[:3], target)
        large = cv2.warpAffine(pixels, move, (width * times, HEIGHT * times), borderValue=OUTSIDE)
        cut = np.full((HEIGHT, width + -width % 16, 3), OUTSIDE[0], np.uint8)
        cut[:, :width] = cv2.resize(large, (width, HEIGHT), interpolation=cv2.INTER_AREA)
        return cut
