"""A picture as the engine sees it, wherever it came from."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from PIL import Image

from seesay_engine.pictures.colour import to_srgb

Origin = Literal["file", "screen", "camera", "clipboard"]

# Twice the encoder's side, so that shrinking in two steps costs no sharpness.
PREVIEW_SIDE = 448


class Box(NamedTuple):
    """A rectangle in the pixels of `Picture.image`."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top


class Place(NamedTuple):
    """A rectangle in fractions of the picture, which stay true at any size."""

    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def of(box: Box, size: tuple[float, float]) -> "Place":
        shares = (edge / side for edge, side in zip(box, size * 2, strict=True))
        return Place(*(round(min(1.0, max(0.0, share)), 4) for share in shares))


WHOLE = Place(0, 0, 1, 1)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Picture:
    """Upright sRGB pixels. They are decoded, or drawn, only as far as something asks for them."""

    def __init__(
        self,
        preview: Image.Image | None,
        decode: Callable[[], Image.Image],
        origin: Origin = "file",
        *,
        transparent: bool = False,
    ) -> None:
        self._preview = preview
        self.origin = origin
        self.transparent = transparent
        self.more_pages = False  # whether it is the first page of several
        self._decode = decode

    @classmethod
    def from_image(cls, image: Image.Image, origin: Origin = "file") -> "Picture":
        flat, transparent = to_srgb(image)
        return cls(None, lambda: flat, origin, transparent=transparent)

    @cached_property
    def preview(self) -> Image.Image:
        if self._preview is not None:
            return self._preview
        factor = max(1, min(self.image.size) // PREVIEW_SIDE)
        return self.image.reduce(factor) if factor > 1 else self.image

    @cached_property
    def image(self) -> Image.Image:
        return self._decode()

    def place(self, box: Box) -> Place:
        return Place.of(box, self.image.size)

    def crop(self, box: Box) -> "Picture":
        return Picture.from_image(self.image.crop(box), self.origin)
