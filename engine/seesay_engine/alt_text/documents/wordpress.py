"""An item of a WordPress site's media library, and the means to change it or a post."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from typing import Any

from seesay_engine.alt_text.document import Contents, Document, Image
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.findings import AlteredError, GoneError
from seesay_engine.alt_text.markup.source import SourceText
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.alt_text.web import RefusedError, Web
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.alt_text.wording import wordpress as faults
from seesay_engine.errors import SeesayError

# Each field that WordPress filters, and the field of a post that gets the same filter.
_FILTERED = {
    **{name: name for name in ("title", "content", "excerpt")},
    **{"description": "content", "caption": "excerpt"},
}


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
        item = ask(self.web, self.address, "context=edit")
        if (now := document_of(item)).data != expected:
            raise SeesayError(words.changed_meanwhile())
        change = {"alt_text" if isinstance(now, MediaItem) else "content": data.decode()}
        # Saving one field filters all the others too.
        meant = {name: item[name]["raw"] for name in _FILTERED if "raw" in item.get(name, ())}
        meant |= {name: text for name, text in change.items() if name in _FILTERED}
        if "wp:action-unfiltered-html" not in item.get("_links", ()):
            self._rehearse(meant)
        saved = ask(self.web, self.address, "context=edit", change)
        if lost := _lost(meant, saved):
            raise AlteredError(faults.altered(lost), document_of(saved).data)
        return document_of(saved).data

    def _rehearse(self, meant: Mapping[str, str]) -> None:
        """Only the site knows what it strips for this user, so a passing draft tries it first."""
        if not any("<" in text for text in meant.values()):
            return
        posts = f"{self.address.partition('=/')[0]}=/wp/v2/posts"
        fields = {_FILTERED[name]: text for name, text in meant.items()}
        draft = ask(self.web, posts, "context=edit", fields | {"status": "draft"})
        ask(self.web, f"{posts}/{draft['id']}", "force=true&_method=DELETE", {})
        if lost := _lost(fields, draft):
            raise SeesayError(faults.would_strip(lost))


def _lost(meant: Mapping[str, str], saved: Any) -> str:
    """The first few tags, attributes or words that are gone. WordPress may respell the rest."""
    gone = (_pieces(text) - _pieces(saved[name]["raw"]) for name, text in meant.items())
    tags_first = sorted((piece for some in gone for piece in some), key=lambda one: one[1] != "<")
    return ", ".join([*dict.fromkeys(name for name, _ in tags_first)][:3])


def _pieces(markup: str) -> Counter[tuple[str, str]]:
    found: Counter[tuple[str, str]] = Counter()

    class Reader(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            found[tag, "<"] += 1
            for name, value in attrs:
                found.update((name, word) for word in ["", *re.findall(r"\w+", value or "")])

        def handle_data(self, data: str) -> None:
            found.update((word, "") for word in re.findall(r"\w+", data))

        def handle_comment(self, data: str) -> None:
            self.handle_data(re.sub(r"\\u[\da-f]{4}|&\w+;", " ", data))

    reader = Reader()
    reader.feed(markup)
    reader.close()
    return found


class NotAllowedError(SeesayError):
    pass


def ask(web: Web, address: str, query: str, change: Any = None) -> Any:
    try:
        reply = web.fetch(f"{address}{'&' if '?' in address else '?'}{query}", post=change)
        return json.loads(reply.data)
    except RefusedError as error:
        if error.status in (401, 403):
            raise NotAllowedError(faults.not_allowed()) from error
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
        return TextFile(SourceText(text.encode(), text, "utf-8", "blocks"))
    except (LookupError, TypeError, AttributeError, UnicodeError) as error:
        raise SeesayError(faults.not_wordpress()) from error
