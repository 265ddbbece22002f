"""A picture as the engine sees it, wherever it came from."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from PIL import Image

from engine.pictures.colour import to_srgb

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


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Picture:
    """Upright sRGB pixels. The full size is decoded only if something asks for it."""

    def __init__(
        self,
        preview: Image.Image,
        decode: Callable[[], Image.Image],
        origin: Origin = "file",
        *,
        transparent: bool = False,
    ) -> None:
        self.preview = preview
        self.origin = origin
        self.transparent = transparent
        self.more_pages = False  # whether it is the first page of several
        self._decode = decode

    @classmethod
    def from_image(cls, image: Image.Image, origin: Origin = "file") -> "Picture":
        flat, transparent = to_srgb(image)
        factor = max(1, min(flat.size) // PREVIEW_SIDE)
        preview = flat.reduce(factor) if factor > 1 else flat
        return cls(preview, lambda: flat, origin, transparent=transparent)

    @cached_property
    def image(self) -> Image.Image:
        return self._decode()

    def crop(self, box: Box) -> "Picture":
        return Picture.from_image(self.image.crop(box), self.origin)
