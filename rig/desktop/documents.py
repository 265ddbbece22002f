"""A long document whose every sentence says where it stands."""

import io

import pypdfium2

from rig.pages.pdfs import pdf, typed

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def sentence(page, number):
    return f"The {ORDINALS[number]} boat left harbour {page} before the tide had turned."


def long_pdf(pages, notes=None):
    """Each page has a heading, and two paragraphs of three sentences. `notes` are by page."""
    book = pypdfium2.PdfDocument.new()
    for page in range(1, pages + 1):
        heading = typed(70, 720, f"Voyage number {page}", "/F 22 Tf")
        lines = [
            typed(70, 680 - 18 * number - 24 * (number // 3), sentence(page, number), "/F 14 Tf")
            for number in range(len(ORDINALS))
        ]
        lines += [typed(70, 500, notes[page], "/F 14 Tf")] if page in (notes or ()) else []
        book.import_pages(pypdfium2.PdfDocument(pdf(heading, *lines)))
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def scanned(data, pages):
    """The first page of a PDF as a picture with no text, so many times."""
    image = pypdfium2.PdfDocument(data)[0].render(scale=2).to_pil().convert("L")
    more = [image] * (pages - 1)
    image.save(saved := io.BytesIO(), "PDF", save_all=True, append_images=more, resolution=144)
    return saved.getvalue()
