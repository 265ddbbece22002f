"""Lists the pages of an EPUB book, and their pictures."""

from collections.abc import Iterator

from seesay_engine.pictures.embedded.archive import MAX_XML, Archive, part_at

MARK = "META-INF/container.xml"


def pages(archive: Archive) -> list[str]:
    """In reading order, and then those that are only linked to."""
    found: list[str] = []
    for entry in archive.xml(MARK).all("rootfile"):
        package = archive.xml(name := entry.get("full-path"))
        parts = {
            item.get("id"): part_at(item.get("href"), name)
            for item in package.all("item")
            if "html" in item.get("media-type")
        }
        order = [*(one.get("idref") for one in package.all("itemref")), *parts]
        found += (parts[key] for key in order if key in parts)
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
