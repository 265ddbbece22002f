"""Every line of a scene with its words, whether they were recognised or came with a PDF."""

from dataclasses import dataclass

from seesay_engine.facts.reading import Word
from seesay_engine.facts.text import line_text
from seesay_engine.pictures.picture import Box, around
from seesay_engine.pictures.rects import Rect
from seesay_engine.pictures.strips import Strip
from seesay_engine.scene.scene import Scene, shared


@dataclass(frozen=True)
class TextLine:
    """Words that run on with no wide gap: a line of a paragraph, a cell or a label."""

    words: tuple[Word, ...]  # never empty
    confidence: float
    strip: Strip
    upright: Rect  # its place once the page is turned upright, for comparing lines
    passage: int  # its index in `scene.page.passages`
    index: int  # its index in `scene.page.strips`

    @property
    def text(self) -> str:
        return line_text(self.words)

    @property
    def box(self) -> Box:
        return around(word.box for word in self.words)


@shared
def text_lines(scene: Scene) -> list[TextLine]:
    """In reading order. Boxes are in the pixels of `scene.picture.image`."""
    page = scene.page
    with page.reading(page.passages) as read:
        return [
            TextLine(
                line.words,
                line.confidence,
                page.strips[index],
                passage.places[index],
                number,
                index,
            )
            for number, passage in enumerate(page.passages)
            for index in passage.lines
            if (line := read(index)).words
        ]
