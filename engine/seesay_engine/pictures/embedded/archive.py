"""A zipped document, unpacked one part at a time and within limits."""

import copy
import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import unquote

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as files
from seesay_engine.pictures.embedded import wording as words
from seesay_engine.pictures.embedded.xml_tree import Node, read_xml

MAX_UNPACKED = 2_000_000_000
MAX_PART = 200_000_000
MAX_XML = 60_000_000  # its tree takes some ten times as much memory


class Archive:
    def __init__(self, data: bytes) -> None:
        with _unpacking():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        # zipfile never gives more than a part's stated size.
        if sum(part.file_size for part in self._zip.infolist()) > MAX_UNPACKED:
            raise SeesayError(words.unpacks_too_far(MAX_UNPACKED))
        self._parts = {part.filename.lower(): part for part in self._zip.infolist()}
        self.names = self._zip.namelist()

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str, limit: int = MAX_PART) -> bytes:
        if name not in self:
            raise SeesayError(files.damaged())
        part = self._parts[name.lower()]
        if part.file_size > limit:
            raise SeesayError(words.unpacks_too_far(limit))
        with _unpacking(), self._zip.open(part) as file:
            return file.read(part.file_size + 1)

    def xml(self, name: str) -> Node:
        return read_xml(self.read(name, MAX_XML))

    def replaced(self, parts: Mapping[str, bytes]) -> bytes:
        """The archive with these parts new, and every other as and where it was."""
        new = {name.lower(): data for name, data in parts.items()}
        with _unpacking(), zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            archive.comment = self._zip.comment
            for part in self._zip.infolist():
                data = new.get(part.filename.lower()) or self.read(part.filename, MAX_UNPACKED)
                archive.writestr(copy.copy(part), data)
        return file.getvalue()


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
