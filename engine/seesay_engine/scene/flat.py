"""Lays a photographed page flat, so that its rows are level and it fills the picture."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from seesay_engine.facts.fact import Fact
from seesay_engine.models.encoder.encode import has_encoder
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import WHOLE, Box, Picture, Place
from seesay_engine.reading.detection.finding import find_lines
from seesay_engine.reading.detection.scale import scale_to
from seesay_engine.scene.corners import Corners, find_corners
from seesay_engine.scene.glance import may_be_paper
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.texture import is_rendered

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
_MARGIN = 0.015  # of the page, since a page that curls has edges that bulge
_SURROUNDINGS_PIXELS = 400_000
_MOST_STRAY_LINES = 6
_LEGIBLE = 0.85


@dataclass(frozen=True, eq=False)
class Flat:
    scene: Scene
    _back: NDArray[Any]  # from fractions of the page to fractions of the photograph
    _size: tuple[int, int]  # of the photograph

    def restored(self, found: Any) -> Any:
        """A fact, with each box and place in it moved to where it is in the photograph."""
        if isinstance(found, Place):
            return found if found == WHOLE else Place.of(self._box(found), self._size)
        if isinstance(found, Box):
            return self._box(self.scene.picture.place(found))
        if is_dataclass(found) and not isinstance(found, type):
            return replace(
                found, **{f.name: self.restored(getattr(found, f.name)) for f in fields(found)}
            )
        return tuple(map(self.restored, found)) if type(found) is tuple else found

    def _box(self, place: Place) -> Box:
        import cv2

        corners = np.array(place[:2]) + _SQUARE * np.subtract(place[2:], place[:2])
        moved = cv2.perspectiveTransform(corners[None], self._back)[0].clip(0, 1) * self._size
        return Box(*map(round, moved.min(axis=0)), *map(round, moved.max(axis=0)))


def on_flat_page(scene: Scene, work: Callable[[Scene], Iterable[Fact]]) -> Iterator[Fact]:
    """What `work` finds on the flat page, where the picture has one, with the picture's boxes."""
    flat = flat_page(scene)
    yield from map(flat.restored, work(flat.scene)) if flat else work(scene)


@shared
def flat_page(scene: Scene) -> Flat | None:
    # Most photographs are no page, and should not wait for OpenCV to load.
    if scene.is_encoded and not may_be_paper(scene):
        return None
    import cv2

    picture = scene.picture
    if picture.origin == "screen" or isinstance(picture, PdfPage):
        return None
    corners = find_corners(picture.preview)
    if corners is None or (picture.origin != "camera" and is_rendered(picture)):
        return None
    if not has_encoder(scene.models) or not may_be_paper(scene):
        return None
    exact = cv2.getPerspectiveTransform(_SQUARE, corners)
    wider = (_SQUARE + _MARGIN * (2 * _SQUARE - 1)).astype(np.float32)
    corners = np.asarray(cv2.perspectiveTransform(wider[None], exact)[0], np.float32)
    image = picture.image
    in_pixels = (corners * image.size).astype(np.float32)
    if _has_words_around(scene, in_pixels):
        return None
    # The longer of each pair of sides, so that no part of the page loses detail.
    top, right, bottom, left = np.linalg.norm(in_pixels - np.roll(in_pixels, -1, axis=0), axis=1)
    size = round(max(top, bottom)), round(max(left, right))
    warp = cv2.getPerspectiveTransform(in_pixels, (_SQUARE * size).astype(np.float32))
    page = cv2.warpPerspective(
        np.asarray(image), warp, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    flat = Scene(scene.models, Picture.from_image(Image.fromarray(page), picture.origin))
    return Flat(flat, cv2.getPerspectiveTransform(_SQUARE, corners), image.size)


def _has_words_around(scene: Scene, corners: Corners) -> bool:
    """Whether there is more to read than the sheet, as on a box with a white label."""
    rest = scene.picture.image.copy()
    ImageDraw.Draw(rest).polygon(corners.ravel().tolist(), "grey")
    strips = find_lines(scene.models, rest, min(1, scale_to(rest, _SURROUNDINGS_PIXELS)))
    level = [strip if strip.length > strip.height else strip.turned(1) for strip in strips]
    cuts = (strip.cut(rest) for strip in level if strip.length > 1.5 * strip.height)
    readings = (recognise(scene.models, cut.rotate(turn)) for cut in cuts for turn in (0, 180))
    return len(level) > _MOST_STRAY_LINES or any(
        len(reading.letters) > 2 and reading.confidence > _LEGIBLE for reading in readings
    )
