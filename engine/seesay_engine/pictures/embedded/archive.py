"""A zipped document, unpacked one part at a time and within limits."""

import io
import posixpath
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from urllib.parse import unquote

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as files
from seesay_engine.pictures.embedded import wording as words
from seesay_engine.pictures.embedded.xml_tree import Node, read_xml

MAX_UNPACKED = 2_000_000_000
MAX_PART = 200_000_000
MAX_XML = 60_000_000
_UTF8_FLAG = 0x800


class Archive:
    def __init__(self, data: bytes) -> None:
        with _unpacking():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        # zipfile never gives more than a part's stated size.
        if sum(part.file_size for part in self._zip.infolist()) > MAX_UNPACKED:
            raise SeesayError(words.unpacks_too_far(MAX_UNPACKED))
        self._exact = {_name_of(part): part for part in self._zip.infolist()}
        self._folded = {_folded(name): part for name, part in self._exact.items()}
        self.names = [*self._exact]

    def _part(self, name: str) -> zipfile.ZipInfo | None:
        return self._exact.get(name) or self._folded.get(_folded(name))

    def __contains__(self, name: str) -> bool:
        return self._part(name) is not None

    def read(self, name: str, limit: int = MAX_PART) -> bytes:
        if not (part := self._part(name)):
            raise SeesayError(files.damaged())
        if part.file_size > limit:
            raise SeesayError(words.unpacks_too_far(limit))
        with _unpacking(), self._zip.open(part) as file:
            return file.read(part.file_size + 1)

    def xml(self, name: str, leaves: Collection[str] | None = None) -> Node:
        return read_xml(self.read(name, MAX_XML), leaves)

    def replaced(self, parts: Mapping[str, bytes]) -> bytes:
        """The archive with these parts new, and every other as and where it was."""
        new = {self._part(name): data for name, data in parts.items()}
        with _unpacking(), zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            archive.comment = self._zip.comment
            for part in self._zip.infolist():
                archive.writestr(_SameName(part), new.get(part) or self._zip.read(part))
        return file.getvalue()


class _SameName(zipfile.ZipInfo):
    """A copy of an entry that keeps the bytes of its name, which zipfile would encode anew."""

    def __init__(self, part: zipfile.ZipInfo) -> None:
        super().__init__()
        for field in zipfile.ZipInfo.__slots__:
            setattr(self, field, getattr(part, field, None))
        self._stored = _stored_name(part), part.flag_bits & _UTF8_FLAG

    def _encodeFilenameFlags(self) -> tuple[bytes, int]:
        return self._stored[0], self.flag_bits | self._stored[1]


def _stored_name(part: zipfile.ZipInfo) -> bytes:
    return part.orig_filename.encode("utf-8" if part.flag_bits & _UTF8_FLAG else "cp437")


def _name_of(part: zipfile.ZipInfo) -> str:
    """Books and office files name their parts in UTF-8, though many zip programs do not say so."""
    with suppress(UnicodeError):
        return _stored_name(part).decode()
    return part.filename


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def part_at(address: str, beside: str) -> str:
    """The name of the part that an address in the part `beside` leads to."""
    path = unquote(address.partition("#")[0])
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(beside), path)).lstrip("/")


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError) as error:
        raise SeesayError(files.damaged()) from error
