"""Reads a picture or a file, yielding each paragraph as soon as it is known."""

import io
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from engine.models import Models
from engine.pictures.files import decode_pages, is_pdf, read_bytes
from engine.pictures.picture import Picture
from engine.reading.facts import PageStart, ReadingFact
from engine.reading.finding import find_lines
from engine.reading.notes import Notes
from engine.reading.page import Page
from engine.reading.paragraphs import paragraphs_of
from engine.reading.scale import reading_scale

# Speech starts with the first sentence, and then needs only to be kept supplied.
_WORDS_TO_START = 12


def read(models: Models, picture: Picture) -> Iterator[ReadingFact]:
    """The text in reading order. Stop asking for facts, and the work stops."""
    image = picture.image
    page = Page(models, image, find_lines(models, image, reading_scale(image)))
    notes = Notes(models, image, page.strips)
    said = 0
    with page.reading(page.blocks) as read_line:
        line = notes.watching(read_line)
        for block in page.blocks:
            for part in paragraphs_of(block, line, hurry=said < _WORDS_TO_START):
                yield from notes.new()
                yield part
                said += len(part.words)
    yield from notes.last(anything_read=bool(said))


def read_file(models: Models, path: Path) -> Iterator[ReadingFact]:
    yield from read_pages(models, read_bytes(path))


def read_pages(models: Models, data: bytes) -> Iterator[ReadingFact]:
    """Read each page of a file's bytes in turn."""
    if is_pdf(data):
        yield from _read_pdf(models, data)
        return
    pages = 0
    for number, picture in enumerate(decode_pages(data), 1):
        pages = pages or _count_pages(data)
        if pages > 1:
            yield PageStart(number, pages)
        yield from read(models, picture)


def _count_pages(data: bytes) -> int:
    """Of a file whose first page has been decoded, and so is known to be sound."""
    if not data.startswith((b"II", b"MM")):
        return 1
    with Image.open(io.BytesIO(data), formats=["TIFF"]) as image:
        return int(getattr(image, "n_frames", 1))


def _read_pdf(models: Models, data: bytes) -> Iterator[ReadingFact]:
    from engine.pictures import pdf
    from engine.reading.text_layer import text_layer

    with pdf.open_pdf(data) as document:
        with pdf.PDFIUM:
            pages = len(document)
        for index in range(pages):
            if pages > 1:
                yield PageStart(index + 1, pages)
            yield from text_layer(document, index) or read(models, pdf.render_page(document, index))
