"""Describes the photographs that a screen or a page shows, and says where they are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.picture import Caption
from seesay_engine.pictures.picture import Box, around
from seesay_engine.recognisers.caption.caption import caption_of
from seesay_engine.scene.flaws import flaws_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.photos import photos_inside
from seesay_engine.scene.scene import Scene


def claim(scene: Scene) -> float:
    return float(kind_of(scene)[0] not in ("photo", "logo", "blank"))


def recognise(scene: Scene) -> Iterator[Caption]:
    photos = photos_inside(scene)
    positions = positions_of(list(photos), scene.picture.image.size)
    for (box, photo), position in zip(photos.items(), positions, strict=True):
        caption = caption_of(photo, doubtful=bool(flaws_of(photo)))
        # A part of a page may be a crop, an icon or an avatar, on which no caption was measured.
        if caption.certainty == "sure" and not is_plain("caption of an inset"):
            caption = replace(caption, certainty="probable")
        yield replace(caption, box=scene.picture.place(box), position=position)


def positions_of(boxes: Sequence[Box], size: Sequence[int]) -> list[str]:
    """The ninth of the picture that each is in, or of their group if that tells them apart."""
    on_screen = [_ninth(box, Box(0, 0, *size)) for box in boxes]
    in_group = [_ninth(box, around(boxes)) for box in boxes]
    return max(on_screen, in_group, key=lambda places: len(set(places)))


def _ninth(box: Box, whole: Box) -> str:
    down = ((box.top + box.bottom) / 2 - whole.top) / whole.height
    across = ((box.left + box.right) / 2 - whole.left) / whole.width
    row, column = ("top", "", "bottom")[int(3 * down)], ("left", "", "right")[int(3 * across)]
    return f"{row}-{column}".strip("-") or "middle"
