"""Reads all of a picture, yielding each paragraph as soon as it is known."""

from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Comment
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Picture
from seesay_engine.reading.doubts import Doubts
from seesay_engine.reading.lines import PageLines
from seesay_engine.reading.notes import Notes
from seesay_engine.reading.paragraphs import paragraphs_of

# Speech starts with the first sentence, and then needs only to be kept supplied.
_WORDS_TO_START = 12
_FEW_LINES = 10


def prose(page: PageLines) -> Iterator[Fact]:
    """The text in reading order. Stop asking for facts, and the work stops."""
    notes = Notes(page)
    doubts = Doubts(sparse=len(page.strips) <= _FEW_LINES)
    said = 0
    with page.reading(page.passages) as read_line:
        line = notes.watching(read_line)
        for passage in page.passages:
            for part in paragraphs_of(passage, line, hurry=said < _WORDS_TO_START):
                yield from notes.new()
                yield replace(part, place=page.picture.place(part.box))
                yield from doubts.about(part.words)
                said += len(part.words)
    stuck_on = list(comments(page.picture))
    yield from stuck_on
    yield from notes.last(anything_read=bool(said or stuck_on))


def comments(picture: Picture) -> Iterator[Comment]:
    if isinstance(picture, PdfPage):
        for note in picture.layer.notes:
            yield Comment(note.text, picture.place(note.box))
