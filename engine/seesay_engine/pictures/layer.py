"""What a PDF's page holds besides its pixels. Places are in the pixels of its picture."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.pictures.strips import Strip

# A line's height over its font's size, as the detector would measure it.
LINE_HEIGHT = 1.4
UNKNOWN = "\ufffd"  # a letter that its font does not name


class Glyph(NamedTuple):
    text: str
    strip: Strip  # centred a third of the font's size above the baseline
    ink: Box
    lift: float  # of its ink above its own baseline, as fonts have raised digits of their own
    order: int  # among the page's glyphs
    spaced: bool | None  # whether a space comes before it; None at the start of a line
    drawn_by: int  # its object's turn in the painting of the page
    font: int = 0  # the same for all that one font draws


class Entry(NamedTuple):
    """Text that an annotation holds: a field's value, a tick, or a note."""

    text: str
    box: Box


@dataclass(frozen=True)
class Layer:
    seen: list[Glyph]
    hidden: list[Glyph]
    entries: list[Entry]
    notes: list[Entry]
    backdrop: Image.Image  # the page with none of its glyphs
    drawings: bool  # whether the backdrop may hold words too
    dynamic: bool = False  # an XFA form, for which the page is only a stand-in


class PdfPage(Picture):
    def __init__(self, image: Image.Image, layer: Layer) -> None:
        super().__init__(None, lambda: image)
        self.layer = layer
