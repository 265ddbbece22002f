"""Lists the pages of an EPUB book, and their pictures."""

from collections.abc import Iterator

from seesay_engine.errors import SeesayError
from seesay_engine.pictures.embedded import wording as words
from seesay_engine.pictures.embedded.archive import MAX_XML, Archive, part_at
from seesay_engine.pictures.embedded.xml_tree import Node

MARK = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"


def packages(archive: Archive) -> Iterator[tuple[str, Node]]:
    for entry in archive.xml(MARK).all("rootfile"):
        yield entry.get("full-path"), archive.xml(entry.get("full-path"))


def pages(archive: Archive) -> list[str]:
    """In reading order, and then those that are only linked to."""
    found: list[str] = []
    for name, package in packages(archive):
        parts = {
            item.get("id"): part_at(item.get("href"), name)
            for item in package.all("item")
            if "html" in item.get("media-type")
        }
        order = [*(one.get("idref") for one in package.all("itemref")), *parts]
        found += (parts[key] for key in order if key in parts)
    # Many free books encrypt their fonts, and nothing else.
    locked = archive.xml(_ENCRYPTION).all("CipherReference") if _ENCRYPTION in archive else ()
    if {part_at(one.get("URI"), "") for one in locked}.intersection(found):
        raise SeesayError(words.has_drm())
    return [page for page in dict.fromkeys(found) if page in archive]


def pictures(archive: Archive) -> Iterator[str]:
    from bs4 import BeautifulSoup
    from bs4.filter import SoupStrainer

    for page in pages(archive):
        wanted = SoupStrainer(["img", "image"])
        # With no XML declaration, which would earn a warning.
        markup = b"<html>" + archive.read(page, MAX_XML)
        for tag in BeautifulSoup(markup, "html.parser", parse_only=wanted).find_all(True):
            yield part_at(str(tag.get("src") or tag.get("xlink:href") or tag.get("href")), page)
