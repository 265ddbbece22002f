"""Opens PDF files and draws their pages."""

import logging
import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2
from pypdfium2 import raw

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as words
from seesay_engine.pictures.layer import Entry, Layer, PdfPage
from seesay_engine.pictures.limits import MAX_PAGES
from seesay_engine.pictures.pdf_annotations import Annotation, annotations_of
from seesay_engine.pictures.pdf_glyphs import Canvas, seen_and_hidden

# PDFium may be used by one thread at a time, even on different documents.
PDFIUM = threading.RLock()
# Its advice about XFA forms is for programmers.
logging.getLogger("pypdfium2").setLevel(logging.ERROR)

_SCALE = 150 / 72
_LARGEST_SCALE = 400 / 72
_LEAST_PIXELS = 1_000_000  # a label or a till receipt has smaller print than a letter
_MOST_PIXELS = 12_000_000
_OUTLINE = 20  # segments; a circle or a rounded box has fewer


@contextmanager
def open_pdf(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with PDFIUM:
            document = pypdfium2.PdfDocument(data)
            document.init_forms()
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
            raw.FPDF_ERR_PASSWORD,
            raw.FPDF_ERR_SECURITY,
        )
        raise SeesayError(words.locked_pdf() if locked else words.damaged()) from error


def render_page(document: pypdfium2.PdfDocument, index: int) -> PdfPage:
    with PDFIUM:
        page = document[index]
        annotations = list(annotations_of(page))
        own_objects = math.inf
        if raw.FPDFPage_GetAnnotCount(page):
            own_objects = len(list(page.get_objects()))
            # Drawing the page, however small, gives an appearance to annotations that lack one.
            page.render(scale=1 / max(1, *page.get_size()), may_draw_forms=False).close()
            # Flattening makes annotations part of the page, but forgets an inherited size.
            page.set_mediabox(*page.get_bbox())
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
            page.close()
            page = document[index]
        area = max(1, math.prod(page.get_size()))
        least, most = (math.sqrt(pixels / area) for pixels in (_LEAST_PIXELS, _MOST_PIXELS))
        canvas = Canvas(page, min(max(_SCALE, min(least, _LARGEST_SCALE)), most))
        layer = _layer(canvas, annotations, own_objects)
        page.close()
    return PdfPage(canvas.image, layer)


def _layer(canvas: Canvas, annotations: list[Annotation], own_objects: float) -> Layer:
    entries, notes = (
        [Entry(one.text, canvas.box(*one.edges)) for one in annotations if one.on_page == on_page]
        for on_page in (True, False)
    )
    texts = (turn for turn, one in enumerate(canvas.objects) if one.type == raw.FPDF_PAGEOBJ_TEXT)
    backdrop = canvas.without(texts)
    seen, hidden = seen_and_hidden(canvas, backdrop)
    seen = [
        glyph
        for glyph in seen
        if glyph.drawn_by < own_objects or not any(glyph.strip.lies_in(e.box) for e in entries)
    ]
    drawings = bool(hidden) or not seen or any(map(_may_hold_words, canvas.objects))
    dynamic = canvas.page.pdf.get_formtype() == raw.FORMTYPE_XFA_FULL
    return Layer(seen, hidden, entries, notes, backdrop, drawings, dynamic)


def _may_hold_words(drawn: pypdfium2.PdfObject) -> bool:
    """A picture may, and so may a long path: some programs save letters as their outlines."""
    if drawn.type == raw.FPDF_PAGEOBJ_PATH:
        return bool(raw.FPDFPath_CountSegments(drawn) > _OUTLINE)
    return bool(drawn.type == raw.FPDF_PAGEOBJ_IMAGE)
