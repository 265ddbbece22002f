"""Opens PDF files and draws their pages."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as words
from seesay_engine.pictures.limits import MAX_PAGES
from seesay_engine.pictures.picture import Picture

# PDFium may be used by one thread at a time, even on different documents.
PDFIUM = threading.RLock()

_SCALE = 150 / 72
_MOST_PIXELS = 12_000_000


@contextmanager
def open_pdf(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with PDFIUM:
            document = pypdfium2.PdfDocument(data)
            pages = len(document)
        try:
            if pages > MAX_PAGES:
                raise SeesayError(words.too_many_pages(pages, MAX_PAGES))
            yield document
        finally:
            with PDFIUM:
                document.close()
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (
            pypdfium2.raw.FPDF_ERR_PASSWORD,
            pypdfium2.raw.FPDF_ERR_SECURITY,
        )
        raise SeesayError(words.locked_pdf() if locked else words.damaged()) from error


def render_page(document: pypdfium2.PdfDocument, index: int) -> Picture:
    with PDFIUM:
        page = document[index]
        width, height = page.get_size()
        scale = min(_SCALE, math.sqrt(_MOST_PIXELS / (width * height)))
        image = page.render(scale=scale).to_pil().convert("RGB")
        page.close()
    return Picture.from_image(image)
