"""Opens a file as the kind of document that its name says."""

from pathlib import Path

from seesay_engine.alt_text.document import Document
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.markup import wording as words
from seesay_engine.alt_text.markup.components import Component
from seesay_engine.alt_text.markup.source import LANGUAGES, SourceText
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable
from seesay_engine.pictures import wording as files
from seesay_engine.pictures.embedded.listing import OLD_OFFICE
from seesay_engine.pictures.embedded.wording import locked_or_old
from seesay_engine.pictures.limits import MAX_BYTES

_OFFICE = ".docx .docm .dotx .pptx .pptm .potx .ppsx .xlsx .xlsm .doc .ppt .xls".split()
_OPEN_DOCUMENT = ".odt .odp .ods .odg".split()
SUFFIXES = frozenset([*LANGUAGES, *_OFFICE, *_OPEN_DOCUMENT, ".epub", ".ipynb", ".pdf"])


def open_document(path: Path, components: tuple[Component, ...] = ()) -> Document:
    suffix = path.suffix.lower()
    if suffix in LANGUAGES or suffix not in SUFFIXES:
        return TextFile(SourceText.load(path, components))
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SeesayError(files.too_many_bytes(MAX_BYTES))
        if not path.is_file():
            raise SeesayError(words.not_a_page())
        data = path.read_bytes()
    except OSError as error:
        raise SeesayError(unreadable(error)) from error
    if data.startswith(OLD_OFFICE):
        raise SeesayError(locked_or_old())
    if suffix == ".pdf":
        from seesay_engine.alt_text.documents.pdf import Pdf

        return Pdf(data)
    if suffix == ".ipynb":
        from seesay_engine.alt_text.documents.notebook import Notebook

        return Notebook(data)
    return _zipped(data)


def _zipped(data: bytes) -> Document:
    from seesay_engine.alt_text.documents.book import Book
    from seesay_engine.alt_text.documents.office import OfficeFile
    from seesay_engine.alt_text.documents.open_document import OpenDocumentFile
    from seesay_engine.pictures.embedded import epub, office, open_document

    kinds = ((epub, Book), (office, OfficeFile), (open_document, OpenDocumentFile))
    for module, kind in kinds:
        if module.MARK in (document := kind(data)).archive:
            return document
    raise SeesayError(files.damaged())
