"""Turns an image's address into the picture that a visitor would see."""

import glob
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urljoin, urlsplit

from seesay_engine.alt_text.document import INSIDE, Contents, Document
from seesay_engine.alt_text.findings import Located, SkipReason
from seesay_engine.alt_text.site import Site, host_of
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable
from seesay_engine.pictures import wording as files

if TYPE_CHECKING:
    from seesay_engine.alt_text.web import Web

MAX_PICTURE_BYTES = 60_000_000
_PAGE_ENDINGS = (".html", ".md", ".mdx", "/index.html", "/index.md", "/_index.md")
_ALIASES = {
    "@/": ("src", "."),
    "~/": ("src", "wwwroot", "."),
    "$lib/": ("src/lib",),
    "~@/": ("src", "."),
    "@site/": (".",),
}


@dataclass(frozen=True)
class Location:
    """A file, a data: URI, or a web address with the means to fetch it."""

    address: Path | str
    web: "Web | None" = None

    def read(self) -> bytes:
        if self.web:
            return self.web.fetch(str(self.address), MAX_PICTURE_BYTES).data
        try:
            if isinstance(self.address, str):
                from urllib.request import DataHandler, Request

                uri = Request(self.address.replace("#", "%23"))
                return bytes(DataHandler().data_open(uri).read())
            if self.address.stat().st_size > MAX_PICTURE_BYTES:
                raise SeesayError(files.too_many_bytes(MAX_PICTURE_BYTES))
            return self.address.read_bytes()
        except OSError as error:
            raise SeesayError(unreadable(error)) from error
        except ValueError as error:
            raise SeesayError(files.damaged()) from error


@dataclass(frozen=True)
class EmbeddedPicture:
    """A picture inside a document, which is opened again so as not to be kept in memory."""

    address: Path
    key: str
    reopen: Callable[[Path], Document]

    def read(self) -> bytes:
        try:
            return self.reopen(self.address).picture(self.key)
        except KeyError as error:
            raise SeesayError(files.damaged()) from error


@dataclass(frozen=True)
class LivePage:
    address: str
    web: "Web"
    elsewhere: "Web | None"  # for pictures on other sites, if they were asked for

    def locate(self, address: str, contents: Contents) -> Location | SkipReason:
        whole = urljoin(urljoin(self.address, contents.base), address)
        if urlsplit(whole).scheme not in ("http", "https"):
            return "outside"
        web = self.web if host_of(whole) == host_of(self.address) else self.elsewhere
        return Location(whole, web) if web else "remote"


@dataclass(frozen=True)
class SourcePage:
    path: Path
    site: Site
    folders: tuple[Path, ...]  # those that the user named for pictures
    given: Path
    elsewhere: "Web | None"
    reopen: Callable[[Path], Document]

    def page_at(self, address: str) -> Path | None:
        """The source of the page that a link within the site leads to."""
        path = unquote(address)
        stem = path.removesuffix("/").removesuffix(".html")
        for name in (path, *(stem + ending for ending in _PAGE_ENDINGS)):
            with suppress(ValueError, OSError):
                if isinstance(found := self._first_file(name, ()), Location):
                    return Path(found.address)
        return None

    def locate(self, address: str, contents: Contents) -> Location | EmbeddedPicture | SkipReason:
        if address.startswith(INSIDE):
            return EmbeddedPicture(self.path, address.removeprefix(INSIDE), self.reopen)
        address = address.replace("\\", "/")
        if contents.base.startswith(("/", "http")):
            address = urljoin(contents.base, address)
        elif not address.startswith("/") and not urlsplit(address).scheme:
            address = contents.base[: contents.base.rfind("/") + 1] + address
        parts = urlsplit(address)
        if parts.scheme not in ("", "http", "https"):
            return "outside"
        own = [*self.site.addresses, contents.own_address, contents.base]
        found: Location | SkipReason = "remote"
        if not parts.netloc or host_of(address) in map(host_of, own):
            found = self._first_file(unquote(parts.path).replace("\\", "/"), own)
        if parts.netloc and not isinstance(found, Location):
            return (
                Location(urljoin("https:", address), self.elsewhere) if self.elsewhere else "remote"
            )
        return found

    def _first_file(self, path: str, own: Sequence[str]) -> Location | SkipReason:
        allowed = (self.site.root, self.given, *self.folders)
        for number, candidate in enumerate(self._candidates(path, own)):
            # Checked before the disk is touched, and again once links are followed.
            file = Path(os.path.normpath(candidate))
            if not any(map(file.is_relative_to, allowed)):
                if number == 0:
                    return "outside"
                continue
            if file.suffix == ".*":  # Sphinx picks the format
                file = min(file.parent.glob(f"{glob.escape(file.stem)}.*"), default=file)
            if file.is_file():
                file = file.resolve()
                return Location(file) if any(map(file.is_relative_to, allowed)) else "outside"
        return "not-found"

    def _candidates(self, path: str, own: Sequence[str]) -> Iterator[Path]:
        root, folder = self.site.root, self.path.parent
        for alias, places in _ALIASES.items():
            if path.startswith(alias):
                yield from (root / place / path.removeprefix(alias) for place in places)
        static = [*self.folders, *self.site.static]
        if not path.startswith("/"):
            yield folder / path
            # Generators publish about.md as about/index.html, and templates under any address.
            if self.path.suffix.lower() in (".md", ".markdown"):
                yield folder / self.path.stem / path
            yield from (place / path for place in static)
            yield from self.site.files_named(path)
            yield root / path  # as the image shortcodes of Eleventy take it
            return
        inner = [outer for outer in (folder, *folder.parents) if outer.is_relative_to(root)][::-1]
        inner.sort(key=lambda outer: not outer.is_relative_to(self.given))
        static += [*inner, *(outer / name for outer in inner for name in ("static", "public"))]
        prefixes = ["/", "/static/", *(urlsplit(address).path.rstrip("/") + "/" for address in own)]
        for prefix in dict.fromkeys(prefixes):
            if path.startswith(prefix):
                yield from (place / path.removeprefix(prefix).lstrip("/") for place in static)


def locate(
    page: LivePage | SourcePage, addresses: Sequence[str], contents: Contents
) -> Located | SkipReason:
    """The first of an image's pictures that is there, or why its first is not."""
    reasons: list[SkipReason] = []
    for address in addresses:
        if address[:5].lower() == "data:":
            # After a real address it is a stand-in, which would be mistaken for a spacer.
            return reasons[0] if reasons else Location(address)
        try:
            found = page.locate(address, contents)
        except (ValueError, OSError):
            found = "not-found"
        if not isinstance(found, str):
            return found
        reasons.append(found)
    return reasons[0] if reasons else "computed"
