"""An item of a WordPress site's media library, and the means to change it or a post."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from seesay_engine.alt_text.document import Contents, Document, Image
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.findings import GoneError
from seesay_engine.alt_text.markup.page import Page
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.alt_text.web import RefusedError, Web
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.alt_text.wording import wordpress as faults
from seesay_engine.errors import SeesayError


@dataclass(frozen=True)
class MediaItem(Document):
    alt: str
    source: str
    small: str = ""  # a smaller copy, which is quicker to fetch
    title: str = ""
    caption: str = ""

    @property
    def data(self) -> bytes:
        return self.alt.encode()

    def contents(self) -> Contents:
        name, slot = " ".join(self.alt.split()), Slot(0, 0, "output")
        addresses = (self.small or self.source, self.source)
        image = Image(1, self.source, addresses, name, name or None, "shown", slot, unit="picture")
        return Contents((replace(image, caption=self.caption, heading=self.title),))

    def rewritten(self, texts: Mapping[Slot, str]) -> "MediaItem":
        return replace(self, alt=next(iter(texts.values())))


@dataclass(frozen=True)
class Entry:
    """A post, a page or a media item, by its address in the REST API."""

    address: str
    web: Web = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.address

    def load(self) -> Document:
        return document_of(ask(self.web, self.address, "context=edit"))

    def swap(self, expected: bytes, data: bytes) -> bytes:
        if (now := self.load()).data != expected:
            raise SeesayError(words.changed_meanwhile())
        change = {"alt_text" if isinstance(now, MediaItem) else "content": data.decode()}
        return document_of(ask(self.web, self.address, "context=edit", change)).data


def ask(web: Web, address: str, query: str, change: Any = None) -> Any:
    try:
        reply = web.fetch(f"{address}{'&' if '?' in address else '?'}{query}", post=change)
        return json.loads(reply.data)
    except RefusedError as error:
        if error.status in (401, 403):
            raise SeesayError(faults.not_allowed()) from error
        raise GoneError(str(error)) if error.status in (404, 410) else error from None
    except ValueError as error:
        raise SeesayError(faults.not_wordpress()) from error


def document_of(item: Any) -> Document:
    from bs4 import BeautifulSoup

    def plain(name: str) -> str:
        return BeautifulSoup(f"<p>{item[name]['rendered']}", "html.parser").get_text().strip()

    try:
        if "alt_text" in item:
            sizes = (item.get("media_details") or {}).get("sizes") or {}
            small = sizes.get("large", {}).get("source_url", "")
            return MediaItem(
                item["alt_text"], item["source_url"], small, plain("title"), plain("caption")
            )
        text = item["content"].get("raw", item["content"]["rendered"])
        return TextFile(Page(text.encode(), text, "utf-8", "blocks"))
    except (LookupError, TypeError, AttributeError, UnicodeError) as error:
        raise SeesayError(faults.not_wordpress()) from error
