"""Finds the photographs that a screen or a page shows."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.pictures.boxes import share
from seesay_engine.pictures.picture import Box
from seesay_engine.scene.flaws import is_featureless
from seesay_engine.scene.genre import MESSAGES, genre_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.texture import has_continuous_tone, is_rendered

MOST_PHOTOS = 12
_WORKING_WIDTH = 1000
_LEAST_SIDE = 72
_LEAST_SHADES = 32
_SURELY = 0.9
_MOST_AVATAR_SHARE = 0.03  # of a phone's screen, where avatars are largest

Mask = NDArray[np.uint8]


def _ground(pixels: NDArray[np.uint8]) -> Mask:
    """Where the page shows: long runs of one of the colours that cover much of it exactly."""
    import cv2

    def runs(mask: NDArray[np.bool_] | Mask, length: int) -> Mask:
        lines = [np.ones(shape, np.uint8) for shape in ((1, length), (length, 1))]
        across, down = (
            cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, line) for line in lines
        )
        return np.asarray(np.maximum(across, down), np.uint8)

    colours = cv2.cvtColor(pixels, cv2.COLOR_RGB2RGBA).view(np.uint32)[..., 0]
    level = np.zeros(colours.shape, bool)
    level[:, 1:] = colours[:, 1:] == colours[:, :-1]
    # A gradient has no one colour, but each of its rows has.
    ground = np.asarray(
        cv2.morphologyEx(level.view(np.uint8), cv2.MORPH_OPEN, np.ones((1, 101), np.uint8)),
        np.uint8,
    )
    values, counts = np.unique(colours[ground > 0][::7], return_counts=True)
    for index in np.argsort(-counts)[:5]:
        if counts[index] * 7 > 0.01 * colours.size:
            colour = values[index : index + 1].view(np.uint8)[:3].astype(int)
            ground |= runs(np.asarray(cv2.inRange(pixels, colour - 2, colour + 2) > 0), 25)
    return ground | _wash(pixels, ground)


def _wash(pixels: NDArray[np.uint8], ground: Mask) -> Mask:
    """A dithered gradient: it flows from the left edge to the right with no step in it."""
    import cv2

    height, width = ground.shape
    tried = np.zeros((height + 2, width + 2), np.uint8)
    wash = np.zeros_like(ground)
    for row in range(10, height, 30):
        if not ground[row, 0] and not tried[row + 1, 1]:
            before = tried.copy()
            flags = 4 | cv2.FLOODFILL_MASK_ONLY
            spread = cv2.floodFill(pixels, tried, (0, row), 0, (2, 2, 2), (2, 2, 2), flags)[3]
            if spread[2] == width:
                wash |= (tried ^ before)[1:-1, 1:-1]
    return wash


def candidate_boxes(image: Image.Image) -> list[Box]:
    """Rectangles of rich, unbroken detail, largest first. Some will be charts or artwork."""
    import cv2

    step = max(1, round(min(image.width, 2 * image.height) / _WORKING_WIDTH))
    # Skipping pixels, unlike averaging them, keeps the page's colour exact in narrow gaps.
    pixels = np.asarray(image)[::step, ::step].copy()
    # Lines of text are thinner than this square, so they go.
    solid = cv2.morphologyEx(1 - _ground(pixels), cv2.MORPH_OPEN, np.ones((21, 21), np.uint8))
    _, _, stats, _ = cv2.connectedComponentsWithStats(solid, connectivity=4)
    least = max(_LEAST_SIDE // step, 40)
    boxes: list[Box] = []
    for left, top, width, height, area in sorted(stats[1:].tolist(), key=lambda row: -row[4]):
        patch = pixels[top : top + height, left : left + width, 1]
        shades = np.bincount(patch.ravel(), minlength=256) / patch.size
        box = Box(
            left * step,
            top * step,
            min((left + width) * step, image.width),
            min((top + height) * step, image.height),
        )
        if (
            min(width, height) >= least
            and area > 0.4 * width * height
            and (shades > 0.001).sum() >= _LEAST_SHADES
            and not any(share(box, larger) > 0.5 for larger in boxes)
            and has_continuous_tone(
                Image.fromarray(pixels[top : top + height, left : left + width])
            )
        ):
            boxes.append(box)
    return boxes


def photos_inside(scene: Scene) -> dict[Box, Scene]:
    """The photographs that are told with a screen or a page."""
    # Under a camera, or on grey paper, there is no even ground for a photograph to stand out on.
    if kind_of(scene)[0] in ("photo", "logo", "blank") or not is_rendered(scene.picture):
        return {}
    genre = genre_of(scene)
    if genre and genre.group in ("meme", "comic", "art", "game", "chart", "map", "plan"):
        return {}  # its parts are no pictures of their own
    return scene.once(_photographs, bool(genre and genre.group in MESSAGES))


def photographs_in(scene: Scene) -> dict[Box, Scene]:
    """The parts of any picture that are photographs of their own, row by row."""
    return scene.once(_photographs, False)


def _photographs(scene: Scene, has_avatars: bool) -> dict[Box, Scene]:
    image = scene.picture.image
    least = _MOST_AVATAR_SHARE * image.width * image.height * has_avatars
    boxes = [box for box in candidate_boxes(image) if box.width * box.height > least][:MOST_PHOTOS]
    crops = {box: Scene(scene.models, scene.picture.crop(box)) for box in boxes}
    waiting = sorted((box for box in crops if _is_photo(crops[box])), key=lambda box: box.top)
    ordered: list[Box] = []
    while waiting:
        row = [box for box in waiting if box.top < waiting[0].top + waiting[0].height / 2]
        ordered += sorted(row)
        waiting = waiting[len(row) :]
    return {box: crops[box] for box in ordered}


def _is_photo(part: Scene) -> bool:
    kind, chance = kind_of(part)
    return kind == "photo" and chance > _SURELY and not is_featureless(part)
