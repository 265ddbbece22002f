"""Reads a file page by page, holding one page at a time."""

import io
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from PIL import Image

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import PageStart
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import decode_pages, is_pdf, read_bytes
from seesay_engine.reading.structure.running_heads import with_running_heads
from seesay_engine.scene.scene import Scene


def read_file(models: Models, path: Path, described: Scene | None = None) -> Iterator[Fact]:
    yield from read_pages(models, read_bytes(path), described)


def read_pages(
    models: Models, data: bytes, described: Scene | None = None, *, first: int = 1
) -> Iterator[Fact]:
    """`described` is the scene of the file's first page, if there is one to reuse."""
    if described and not described.picture.more_pages:
        yield from look(described, "read")
        return
    yield from with_running_heads(_page_by_page(models, data, first, described))


def _page_by_page(
    models: Models, data: bytes, first: int, described: Scene | None
) -> Iterator[Fact]:
    drawn = [(count_pages(data), described)] if described and first == 1 else []
    scenes = chain(drawn, scenes_in(models, data, first + len(drawn)))
    for number, (pages, scene) in enumerate(scenes, first):
        if pages > 1:
            yield PageStart(number, pages)
        yield from look(scene, "read")
        scene.forget()


def scenes_in(models: Models, data: bytes, first: int = 1) -> Iterator[tuple[int, Scene]]:
    """Each page, with the number of pages in all. A page lasts until the next is asked for."""
    if is_pdf(data):
        yield from _scenes_in_pdf(models, data, first)
        return
    pages = 0
    for picture in islice(decode_pages(data), first - 1, None):
        pages = pages or count_pages(data)
        yield pages, Scene(models, picture)


def count_pages(data: bytes) -> int:
    """Of a file whose first page has been decoded, and so is known to be sound."""
    if is_pdf(data):
        from seesay_engine.pictures import pdf

        with pdf.open_pdf(data) as document, pdf.PDFIUM:
            return len(document)
    if not data.startswith((b"II", b"MM")):
        return 1
    with Image.open(io.BytesIO(data), formats=["TIFF"]) as image:
        return int(getattr(image, "n_frames", 1))


def _scenes_in_pdf(models: Models, data: bytes, first: int) -> Iterator[tuple[int, Scene]]:
    from seesay_engine.pictures import pdf

    with pdf.open_pdf(data) as document:
        with pdf.PDFIUM:
            pages = len(document)
        for index in range(first - 1, pages):
            yield pages, Scene(models, pdf.render_page(document, index))
