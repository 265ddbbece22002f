"""Reads all of a picture, yielding each paragraph as soon as it is known."""

from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Comment
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.recognisers.text.doubts import Doubts
from seesay_engine.recognisers.text.notes import Notes
from seesay_engine.recognisers.text.paragraphs import paragraphs_of
from seesay_engine.scene.scene import Scene

# Speech starts with the first sentence, and then needs only to be kept supplied.
_WORDS_TO_START = 12
_FEW_LINES = 10


def read(scene: Scene) -> Iterator[Fact]:
    """The text in reading order. Stop asking for facts, and the work stops."""
    page = scene.page
    notes = Notes(scene.models, scene.picture.image, page.strips)
    doubts = Doubts(sparse=len(page.strips) <= _FEW_LINES)
    said = 0
    with page.reading(page.passages) as read_line:
        line = notes.watching(read_line)
        for passage in page.passages:
            for part in paragraphs_of(passage, line, hurry=said < _WORDS_TO_START):
                yield from notes.new()
                yield replace(part, place=scene.picture.place(part.box))
                yield from doubts.about(part.words)
                said += len(part.words)
    stuck_on = list(comments(scene))
    yield from stuck_on
    yield from notes.last(anything_read=bool(said or stuck_on))


def comments(scene: Scene) -> Iterator[Comment]:
    if isinstance(scene.picture, PdfPage):
        for note in scene.picture.layer.notes:
            yield Comment(note.text, scene.picture.place(note.box))
