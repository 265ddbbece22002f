"""A PDF. Alt text is added as an update at the end of the file, as Acrobat saves it."""

import io
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from pypdf import PdfReader, PdfWriter
from pypdf.errors import DependencyError, FileNotDecryptedError, PyPdfError
from pypdf.generic import ArrayObject, NameObject, NullObject, TextStringObject

from seesay_engine.alt_text.document import INSIDE, Contents, Document, Image
from seesay_engine.alt_text.documents.pdf_marks import Drawn, as_artifacts, drawn_on, entry
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as files
from seesay_engine.pictures.limits import MAX_PAGES

logging.getLogger("pypdf").setLevel(logging.ERROR)  # it reports each flaw that it gets round
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RuntimeError, OSError)
_CHECK_SCALE = 0.5  # 36 dots an inch show whether a page's content was spoilt

_Mark = tuple[int, int]  # a page, and the number of a stretch of its content


class _Tag(NamedTuple):
    """A Figure, or any other tag whose text stands for all that it holds."""

    node: Any
    parent: Any
    page: int
    marks: list[_Mark]
    alt: str | None


@dataclass(frozen=True)
class Pdf(Document):
    stored: bytes

    @property
    def data(self) -> bytes:
        return self.stored

    @cached_property
    def _reader(self) -> PdfReader:
        return PdfReader(io.BytesIO(self.stored))

    def contents(self) -> Contents:
        with _reading():
            pages, root = self._reader.pages, self._reader.root_object
            if len(pages) > MAX_PAGES:
                raise SeesayError(files.too_many_pages(len(pages), MAX_PAGES))
            tags, images = list(_tags(self._reader)), []
            bare = {page for tag in tags if not tag.alt for page, _ in tag.marks}
            drawn = {
                (number, mark): one
                for number, page in enumerate(pages, 1)
                for mark, one in drawn_on(page, paths=number in bare).items()
            }
            for index, tag in enumerate(tags):
                parts = [drawn.pop(mark) for mark in tag.marks if mark in drawn]
                whole = Drawn(
                    [name for part in parts for name in part.pictures],
                    sum(part.paints for part in parts),
                    sum(part.segments for part in parts),
                )
                if (whole.pictures or _is_figure(tag.node, root)) and (
                    tag.alt or not whole.is_outline
                ):
                    name = next(iter(whole.pictures), "")
                    images.append(_image(tag.page, name, tag.alt, Slot(index, index, "output")))
            # What is left is in no figure, and so has no text at all.
            images += (_image(key[0], name) for key, one in drawn.items() for name in one.pictures)
            language = str(entry(root, "/Lang") or "")
            untagged = not entry(entry(root, "/StructTreeRoot") or {}, "/K")
        ordered = (
            replace(one, language=language) for one in sorted(images, key=lambda one: one.line)
        )
        return Contents(tuple(ordered), untagged=untagged)

    def picture(self, address: str) -> bytes:
        page, _, name = address.partition("/")
        with _reading():
            return self._reader.pages[int(page) - 1].images[name.split()].data or b""

    def rewritten(self, texts: Mapping[Slot, str]) -> "Pdf":
        with _reading():
            root = self._reader.root_object
            if self._reader.is_encrypted:
                raise SeesayError(words.encrypted())
            if "/Perms" in root or (entry(entry(root, "/AcroForm") or {}, "/SigFlags") or 0) & 2:
                raise SeesayError(words.signed())
            writer = PdfWriter(io.BytesIO(self.stored), incremental=True)
            tags, silenced = list(_tags(writer)), defaultdict[int, set[int]](set)
            for slot, text in texts.items():
                tag = tags[slot.start]
                if text:
                    tag.node[NameObject("/Alt")] = TextStringObject(text)
                    continue
                _remove(tag, writer)
                for number, mark in tag.marks:
                    silenced[number].add(mark)
            for number, marks in silenced.items():
                page = writer.pages[number - 1]
                page.replace_contents(as_artifacts(page, marks))
            writer.write(file := io.BytesIO())
        if _pixels(file.getvalue(), silenced) != _pixels(self.stored, silenced):
            raise SeesayError(words.cannot_write_safely())
        return Pdf(file.getvalue())


def _pixels(data: bytes, numbers: Iterable[int]) -> list[bytes]:
    """As a second reader, which shares no code with the writer, shows these pages."""
    import pypdfium2

    from seesay_engine.pictures.pdf import PDFIUM

    try:
        with PDFIUM, pypdfium2.PdfDocument(data) as document:
            return [bytes(document[at - 1].render(scale=_CHECK_SCALE).buffer) for at in numbers]
    except pypdfium2.PdfiumError as error:
        raise SeesayError(words.cannot_write_safely()) from error


def _kids(node: Any) -> list[Any]:
    kids = entry(node, "/K")
    return [kid.get_object() for kid in kids] if isinstance(kids, list) else [kids]


def _is_figure(node: Any, root: Any) -> bool:
    role = entry(node, "/S")
    return "/Figure" in (role, entry(entry(root["/StructTreeRoot"], "/RoleMap") or {}, role))


def _tags(pdf: PdfReader | PdfWriter) -> Iterator[_Tag]:
    numbers = {
        page.indirect_reference.idnum: at
        for at, page in enumerate(pdf.pages, 1)
        if page.indirect_reference
    }
    root, seen = pdf.root_object, set()
    found: list[_Tag] = []
    waiting: list[tuple[Any, Any, int, _Tag | None]] = [
        (entry(root, "/StructTreeRoot"), None, 1, None)
    ]
    while waiting:
        node, parent, page, tag = waiting.pop()
        if isinstance(node, int) and tag:
            tag.marks.append((page, node))
        if not isinstance(node, dict) or id(node) in seen:
            continue
        seen.add(id(node))
        page = numbers.get(getattr(node.get("/Pg"), "idnum", 0), page)
        alt = entry(node, "/Alt") or entry(node, "/ActualText")
        if not (tag and tag.alt) and (alt or _is_figure(node, root)):
            # A browser's outer Figure only holds the picture's own, and its caption.
            if found and found[-1] is tag:
                found.pop()
            found.append(tag := _Tag(node, parent, page, [], alt and str(alt)))
        kids = [node["/MCID"]] if "/MCID" in node else _kids(node)
        waiting += ((kid, node, page, tag) for kid in reversed(kids))
    return (tag._replace(page=tag.marks[0][0]) if tag.marks else tag for tag in found)


def _remove(tag: _Tag, writer: PdfWriter) -> None:
    """Take a tag out of the tree, and out of the table that leads from content to tags."""
    if any(isinstance(kid, dict) and "/MCID" not in kid for kid in _kids(tag.node)):
        raise SeesayError(words.cannot_be_decorative())  # its caption or its link would go too
    kids = tag.parent["/K"]
    others = (
        (kid for kid in kids if kid.get_object() is not tag.node) if isinstance(kids, list) else ()
    )
    tag.parent[NameObject("/K")] = ArrayObject(others)
    tables = [entry(writer.root_object["/StructTreeRoot"], "/ParentTree") or {}]
    for table in islice(tables, MAX_PAGES):
        tables += (kid.get_object() for kid in entry(table, "/Kids") or ())
        for owners in (one.get_object() for one in entry(table, "/Nums") or ()):
            if isinstance(owners, list):
                owners[:] = [
                    NullObject() if one.get_object() is tag.node else one for one in owners
                ]


def _image(page: int, name: str, alt: str | None = None, slot: Slot | None = None) -> Image:
    addresses = (f"{INSIDE}{page}/{name}",) if name else ()
    text = " ".join((alt or "").replace("\0", " ").split())
    return Image(page, name.replace("/", ""), addresses, text, alt, "shown", slot, unit="page")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (FileNotDecryptedError, DependencyError) as error:
        raise SeesayError(files.locked_pdf()) from error
    except (PyPdfError, *_MALFORMED) as error:
        raise SeesayError(files.damaged()) from error
