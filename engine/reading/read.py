"""Reads a picture or a file, yielding each paragraph as soon as it is known."""

import math
from collections.abc import Iterator
from pathlib import Path

from engine.models import Models
from engine.pictures.files import decode_pages, read_bytes
from engine.pictures.picture import Picture
from engine.reading.detector import heat_map, trace
from engine.reading.facts import Note, ReadingFact
from engine.reading.page import Page


def read(models: Models, picture: Picture) -> Iterator[ReadingFact]:
    """The text in reading order. Stop asking for facts, and the work stops."""
    image = picture.image
    scale = min(1, math.sqrt(1_000_000 / (image.width * image.height)))
    page = Page(models, image, trace(heat_map(models, image, scale), image.size))
    found = False
    for block in page.blocks:
        if paragraph := page.paragraph(block, 0.6):
            found = True
            yield paragraph
    if not found:
        yield Note("no-text")


def read_file(models: Models, path: Path) -> Iterator[ReadingFact]:
    """Read each page of a file in turn."""
    for picture in decode_pages(read_bytes(path)):
        yield from read(models, picture)
