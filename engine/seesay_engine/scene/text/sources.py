"""Where a picture's lines come from: a PDF's own text where it can be seen, else the detector."""

import math

from seesay_engine.models.loaded import Models
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Picture
from seesay_engine.pictures.strips import Strip
from seesay_engine.scene.text.finding import find_lines
from seesay_engine.scene.text.lines import Line
from seesay_engine.scene.text.scale import reading_scale
from seesay_engine.scene.text.typed import typed_lines


def lines_in(models: Models, picture: Picture, read: dict[Strip, Line]) -> list[Strip]:
    """`read` gains the lines that need no recognising."""
    if not isinstance(picture, PdfPage):
        return find_lines(models, picture.image, reading_scale(picture.image))
    layer = picture.layer
    typed = typed_lines(layer)
    read.update({strip: line for strip, line in typed.items() if line})
    if not layer.drawings:
        return list(typed)
    taken = [entry.box for entry in layer.entries]
    # The box of a slanted watermark holds much else.
    taken += [s.box(picture.image.size) for s in typed if abs(math.sin(2 * s.angle)) < 0.2]
    # A note's icon is no letter.
    taken += [note.box for note in layer.notes if note.box.width < 2 * note.box.height]
    drawn = find_lines(models, layer.backdrop, reading_scale(layer.backdrop))
    return [*typed, *(strip for strip in drawn if not any(map(strip.lies_in, taken)))]
