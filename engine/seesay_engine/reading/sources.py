"""Where a picture's lines come from: a PDF's own text where it can be seen, else the detector."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image

from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.changes import lines_on_screen
from seesay_engine.reading.detection.small_print import find_all_lines
from seesay_engine.reading.pdf.typed import typed_lines
from seesay_engine.reading.recognition.transcript import Transcript

_SCREEN = 2000  # pixels of height


def lines_in(models: Models, picture: Picture, read: dict[Strip, Transcript]) -> list[Strip]:
    """`read` gains the lines that need no recognising."""
    if not isinstance(picture, PdfPage):

        def afresh() -> list[Strip]:
            return list(_detected(models, picture.image))

        on_screen = picture.origin == "screen"
        return lines_on_screen(models, picture.image, read, afresh) if on_screen else afresh()
    layer = picture.layer
    typed = typed_lines(layer, lambda strip: recognise(models, strip.cut(picture.image)))
    read.update({strip: line for strip, line in typed.items() if line})
    if not layer.drawings:
        return list(typed)
    taken = [entry.box for entry in layer.entries]
    # The box of a slanted watermark holds much else.
    taken += [s.box(picture.image.size) for s in typed if abs(math.sin(2 * s.angle)) < 0.2]
    # A note's icon is no letter.
    taken += [note.box for note in layer.notes if note.box.width < 2 * note.box.height]
    drawn = _detected(models, layer.backdrop)
    return [*typed, *(strip for strip in drawn if not any(_covers(strip, box) for box in taken))]


def _covers(strip: Strip, box: Box) -> bool:
    """Whether reading the strip would give the words in `box` again."""
    return any(strip.part(at, at).lies_in(box) for at in (0.15, 0.5, 0.85))


def _detected(models: Models, image: Image.Image) -> Iterator[Strip]:
    """A scrolled page is taken a screen at a time, which bounds the memory."""
    top, screen = 0, max(_SCREEN, image.width)
    while top < image.height:
        bottom = image.height
        if bottom - top > 2.5 * screen or (top and bottom - top > 1.5 * screen):
            bottom = _quietest_row(image, top + screen * 3 // 4, top + screen)
        whole = bottom - top == image.height
        part = image if whole else image.crop((0, top, image.width, bottom))
        yield from (strip._replace(y=strip.y + top) for strip in find_all_lines(models, part))
        top = bottom


def _quietest_row(image: Image.Image, top: int, bottom: int) -> int:
    grey = np.asarray(image.crop((0, top, image.width, bottom)).convert("L"), np.int16)
    busy = np.abs(np.diff(grey, axis=1)).sum(axis=1)
    near = np.convolve(busy, np.hanning(21), "valid")
    return top + 10 + int(near.argmin())
