"""Tells a screen from other pictures, and parts a dialog or a menu from what is behind it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from seesay_engine.facts.screen import Control, OnScreen, Popup
from seesay_engine.models.encoder.encode import has_encoder
from seesay_engine.pictures.boxes import area, common, grown, level, middle, share
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.scene.genre import MESSAGES, genre_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Known, Scene, shared
from seesay_engine.scene.screen.marks import marks_of
from seesay_engine.scene.screen.networks import STRIDE, maps_of, softmax
from seesay_engine.scene.screen.panes import panes_in

_POPUP_PIXELS, _POPUP_SCALE = 62_000, 0.3
_SMALLEST, _MARGIN = (170, 70), 4  # pixels
_LARGEST = 0.7  # of the picture
_MOST_BUTTONS, _MOST_OTHERS = 5, 3
_DIMMED, _DIMMED_DETAIL = 0.65, 20
_LEVEL = 0.4  # of neighbouring pixels are exactly alike, on a screen


@dataclass(frozen=True)
class Layers:
    """Each scene is the whole picture with the other's part painted out, so boxes stay true."""

    popup: Popup
    front: Scene
    behind: Scene


@shared
def may_be_screen(scene: Scene) -> bool:
    """A test so quick that any picture can take it. Cameras and scanners leave noise."""
    picture = scene.picture
    if picture.origin in ("screen", "camera") or isinstance(picture, PdfPage):
        return picture.origin == "screen"
    # The preview first, so that a photograph's sentence does not wait for all of its pixels.
    return _level(picture.preview) > 0.75 * _LEVEL and _level(picture.image) > _LEVEL


def _level(image: Image.Image) -> float:
    """The share of pixels that are the same as their neighbour."""
    size = image.width, min(image.height, 64)
    rows = np.asarray(image.resize(size, Image.Resampling.NEAREST))
    return float((rows[:, 1:, 1] == rows[:, :-1, 1]).mean()) if image.width > 1 else 0


@shared
def is_screen(scene: Scene) -> bool:
    if scene.picture.origin == "screen":
        return True
    return may_be_screen(scene) and has_encoder(scene.models) and kind_of(scene)[0] == "screenshot"


@shared
def layers_of(scene: Scene) -> Layers | None:
    if not may_be_screen(scene):
        return None
    system = scene.known.screen or OnScreen()
    if popup := system.popup:
        # The tree also lists what a painted dialog covers, so it counts only in a real window.
        return _parted(scene, popup, system.controls if popup.kind == "dialog" else tuple)
    tried = (_parted(scene, popup, tuple) for popup in _seen_popups(scene) if is_screen(scene))
    return next((layers for layers in tried if _offers_choice(scene, layers)), None)


def _parted(scene: Scene, popup: Popup, tree: Callable[[], Sequence[Control]]) -> Layers:
    image, box = scene.picture.image, popup.box
    inside = image.crop(box)
    shades = inside.resize((32, 32), Image.Resampling.NEAREST).getcolors(1024)
    ground: Any = max(shades or [(0, 0)])[1]

    def front() -> Image.Image:
        alone = Image.new("RGB", image.size, ground)
        alone.paste(inside, box)
        return alone

    def behind() -> Image.Image:
        rest = image.copy()
        rest.paste(ground, box)
        return rest

    known = Known(OnScreen(popup=popup, controls=tree))
    return Layers(
        popup,
        Scene(scene.models, Picture(None, front, "screen"), known),
        Scene(scene.models, Picture(None, behind, "screen")),
    )


def _offers_choice(scene: Scene, layers: Layers) -> bool:
    """Cards and panels stand out from a page too, but do not end in a row of buttons."""
    front = layers.front
    if layers.popup.kind == "menu":
        return len(front.strips) > 1 and any(m.role == "menu item" for m in marks_of(front))
    box = layers.popup.box
    # Messages stand in bubbles and cards, each with a button of its own.
    genre = genre_of(scene) if has_encoder(scene.models) else None
    fewest = 2 if genre and genre.group in MESSAGES else 1
    return bool(front.strips) and (
        _dims_the_rest(scene, box) or _ends_in_buttons(front, box, fewest)
    )


def _ends_in_buttons(front: Scene, pane: Box, fewest: int) -> bool:
    """The time in the corner of a chat's bubble looks like a button, but has no room around it."""
    buttons = [mark.box for mark in marks_of(front) if mark.role == "button" and not mark.icon]
    last = max(buttons, key=lambda box: box.bottom, default=None)
    if not last or pane.bottom - last.bottom < _MARGIN:
        return False
    row = [box for box in buttons if level(box, last)]
    at_the_foot = pane.bottom - last.bottom < 2 * last.height < last.top - pane.top
    return (len(row) >= fewest and asks(front)) or (len(row) > 1 and at_the_foot)


def asks(scene: Scene) -> bool:
    """Whether it is some text and a few controls, with buttons at the end."""
    marks = [mark for mark in marks_of(scene) if not mark.icon]
    buttons = [mark.box for mark in marks if mark.role == "button"]
    if not 0 < len(buttons) <= _MOST_BUTTONS or len(marks) > len(buttons) + _MOST_OTHERS:
        return False
    last = max(buttons, key=lambda box: box.bottom)
    lines = [strip.box(scene.picture.image.size) for strip in scene.strips]
    above = [box for box in lines if box.top < last.top and not level(box, last)]
    return bool(above) and sum(box.top > last.bottom for box in lines) <= (len(buttons) == 1)


def _dims_the_rest(scene: Scene, box: Box) -> bool:
    grey = np.asarray(scene.picture.image.convert("L"))
    inside = grey[box.top : box.bottom, box.left : box.right]
    beside = np.delete(grey[box.top : box.bottom], np.s_[box.left : box.right], axis=1)
    under = np.delete(grey[::4], np.s_[box.top // 4 : box.bottom // 4 + 1], axis=0)
    # A dark page is as dark, but has light words on it.
    dim = max(np.quantile(beside, 0.999), np.quantile(under, 0.98)) < _DIMMED * np.median(inside)
    return bool(dim and np.ptp(under) > _DIMMED_DETAIL and box.height > 2 * _SMALLEST[1])


def _seen_popups(scene: Scene) -> list[Popup]:
    """The likeliest two of the panes that float: by their look, and by lying in the middle."""
    image = scene.picture.image
    whole, every = Box(0, 0, *image.size), panes_in(image)
    panes = [box for box in every if area(box) < _LARGEST * area(whole)]
    panes = [box for box in panes if box.width < image.width - 2 * _MARGIN]
    if not panes:
        return []
    scale = min(_POPUP_SCALE, (_POPUP_PIXELS / area(whole)) ** 0.5)
    chances = softmax(maps_of(scene.models, "popups", image, scale))
    likely = []
    for box in panes:
        left, top, right, bottom = (int(edge * scale / STRIDE) for edge in box)
        bare, _, menu = chances[:, top : bottom + 1, left : right + 1].mean((1, 2))
        x, y = (at / side for at, side in zip(middle(box), image.size, strict=True))
        central = abs(x - 0.5) < 0.06 and 0.15 < y < 0.7
        twins = (abs(o.width - box.width) < 3 and not area(common(o, box)) for o in panes)
        floats = share(box, grown(whole, -_MARGIN)) == 1 and not any(twins)
        if menu > (0.7 if central else 0.5):
            likely.append((menu, Popup("menu", box)))
        elif floats and box.width >= _SMALLEST[0] and box.height >= _SMALLEST[1]:
            likely.append((1 - bare + 0.5 * central, Popup("dialog", box)))
    likely.sort(key=lambda each: -each[0])
    best = [popup for chance, popup in likely[:2] if chance > 0.5]
    # Of two windows that overlap, the smaller one is in front, or it would not be seen.
    nested = len(best) == 2 and share(best[1].box, best[0].box) == 1
    return best[::-1] if nested else best
