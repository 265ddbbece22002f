"""A PDF, which is checked but never changed."""

import io
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError, PyPdfError
from pypdf.generic import ContentStream

from seesay_engine.alt_text.document import INSIDE, Contents, Document, Image
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as files
from seesay_engine.pictures.limits import MAX_PAGES

logging.getLogger("pypdf").setLevel(logging.ERROR)  # it reports each flaw that it gets round
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RuntimeError, OSError)
_DEEPEST = 4  # forms within forms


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
            pages = self._reader.pages
            if len(pages) > MAX_PAGES:
                raise SeesayError(files.too_many_pages(len(pages), MAX_PAGES))
            figures = list(self._figures())
            drawn = {one[:2]: one[2] for one in self._drawn}
            images = [
                _image(page, next((drawn[key] for key in keys if key in drawn), ""), alt)
                for page, keys, alt in figures
            ]
            # A picture that is neither tagged nor marked as an artifact has no text at all.
            images += (_image(page, name, None) for page, at, name in self._drawn if at is None)
        return Contents(tuple(sorted(images, key=lambda image: image.line)))

    def picture(self, address: str) -> bytes:
        page, _, name = address.partition("/")
        with _reading():
            return self._reader.pages[int(page) - 1].images[name.split()].data or b""

    def rewritten(self, texts: Mapping[Slot, str]) -> Document:
        raise SeesayError(words.cannot_write_safely())

    def _figures(self) -> Iterator[tuple[int, list[tuple[int, int]], str | None]]:
        """The page, the marked content and the text of each Figure in the tree of tags."""
        tree = _entry(self._reader.root_object, "/StructTreeRoot") or {}
        roles = _entry(tree, "/RoleMap") or {}
        numbers = {id(page.indirect_reference.get_object()): at for at, page in self._pages()}
        waiting, seen = [(tree, 1)], set()
        while waiting:
            node, page = waiting.pop()
            if not isinstance(node, dict) or id(node) in seen:
                continue
            seen.add(id(node))
            page = numbers.get(id(_entry(node, "/Pg")), page)
            kids = _entry(node, "/K")
            kids = [kid.get_object() for kid in kids] if isinstance(kids, list) else [kids]
            if "/Figure" in (role := _entry(node, "/S"), _entry(roles, role)):
                marks = [
                    (numbers.get(id(_entry(kid, "/Pg")), page), _entry(kid, "/MCID"))
                    if isinstance(kid, dict)
                    else (page, kid)
                    for kid in kids
                ]
                alt = _entry(node, "/Alt") or _entry(node, "/ActualText")
                yield marks[0][0] if marks else page, marks, alt and str(alt)
            else:
                waiting += ((kid, page) for kid in reversed(kids))

    def _pages(self) -> Iterator[tuple[int, Any]]:
        return enumerate(self._reader.pages, 1)

    @cached_property
    def _drawn(self) -> list[tuple[int, int | None, str]]:
        found = []
        for number, page in self._pages():
            if (stream := page.get_contents()) is not None:
                found += [(number, *one) for one in self._drawn_in(page, stream, [])]
        return found

    def _drawn_in(
        self, owner: Any, stream: Any, path: list[str], outer: tuple[Any, ...] = ()
    ) -> Iterator[tuple[int | None, str]]:
        """The marked content, if any, and the name of each picture that is no artifact."""
        objects = _entry(_entry(owner, "/Resources") or {}, "/XObject") or {}
        marks = list(outer)
        for operands, operator in ContentStream(stream, self._reader).operations if objects else ():
            if operator in (b"BMC", b"BDC"):
                about = operands[-1] if isinstance(operands[-1], dict) else {}
                marks.append("artifact" if operands[0] == "/Artifact" else about.get("/MCID"))
            elif operator == b"EMC":
                del marks[-1:]
            elif operator == b"Do" and "artifact" not in marks:
                drawn, names = _entry(objects, operands[0]) or {}, [*path, operands[0]]
                if drawn.get("/Subtype") == "/Image":
                    mark = next((one for one in reversed(marks) if one is not None), None)
                    yield mark, " ".join(names)
                elif drawn.get("/Subtype") == "/Form" and len(names) < _DEEPEST:
                    yield from self._drawn_in(drawn, drawn, names, tuple(marks))


def _entry(node: Any, key: Any) -> Any:
    return node[key] if key in node else None  # noqa: SIM401 (only this follows a reference)


def _image(page: int, name: str, alt: str | None) -> Image:
    addresses = (f"{INSIDE}{page}/{name}",) if name else ()
    text = " ".join((alt or "").replace("\0", " ").split())
    return Image(page, name.replace("/", ""), addresses, text, alt, "shown", None, unit="page")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (FileNotDecryptedError, DependencyError) as error:
        raise SeesayError(files.locked_pdf()) from error
    except (PyPdfError, *_MALFORMED) as error:
        raise SeesayError(files.damaged()) from error
