"""Reads all of a page, yielding each part as soon as it is known, with its doubts and notes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.reading import Comment, Note, Paragraph
from seesay_engine.facts.structure import Field, Pairing, Table, Tick
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.reading.doubts import Doubts
from seesay_engine.reading.lines import PageLines
from seesay_engine.reading.notes import Notes
from seesay_engine.reading.paragraphs import paragraphs_of
from seesay_engine.reading.structure.arrange import Arranger

# Speech starts with the first sentence, and then needs only to be kept supplied.
_WORDS_TO_START = 12
_MOST_LABEL_LINES = 10


def prose(page: PageLines, *, arranged: bool = False) -> Iterator[Fact]:
    """In reading order. Stop asking for facts, and the work stops."""
    picture, said, guessed = page.picture, 0, 0
    if isinstance(picture, PdfPage) and picture.layer.dynamic:
        yield Note("dynamic-form")
    notes = Notes(page)
    # On a label or in a table, every figure matters.
    doubts, cell_doubts = Doubts(sparse=len(page.strips) <= _MOST_LABEL_LINES), Doubts(sparse=True)
    with page.reading(page.passages) as read_line:
        line = notes.watching(read_line)
        parts_of: Callable[..., Iterable[Paragraph | Table | Field | Tick]]
        parts_of = Arranger(page) if arranged and page.strips else paragraphs_of
        for passage in page.passages:
            for part in parts_of(passage, line, hurry=said < _WORDS_TO_START):
                yield from notes.new()
                if isinstance(part, Paragraph):
                    part = replace(part, place=picture.place(part.box))
                yield part
                if isinstance(part, Table):
                    yield from cell_doubts.about([word for word in part.words if not word.slight])
                else:
                    yield from doubts.about(part.words)
                said += len(part.words)
                guessed += isinstance(part, Field) and part.by_place
    if guessed and not is_plain("form field by place"):
        yield Pairing()
    stuck_on = picture.layer.notes if isinstance(picture, PdfPage) else []
    yield from (Comment(note.text, picture.place(note.box)) for note in stuck_on)
    yield from notes.last(anything_read=bool(said or stuck_on))
