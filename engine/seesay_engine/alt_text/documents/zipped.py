"""What Office files, OpenDocument files and books share."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self
from xml.sax.saxutils import quoteattr

from seesay_engine.alt_text.document import INSIDE, Contents, Document, Image, LinkOrButton
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.embedded.archive import Archive
from seesay_engine.pictures.embedded.drawing import Drawing
from seesay_engine.pictures.embedded.xml_tree import START_TAG, Node, is_well_formed

Edit = tuple[int, int, bytes]  # what takes the place of a stretch of bytes

_SIGNATURE = re.compile(r"_xmlsignatures/|META-INF/(?:document)?signatures\.xml", re.IGNORECASE)
_ATTRIBUTE = re.compile(rb"""\s+([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')""")


@dataclass(frozen=True)
class Zipped(Document):
    stored: bytes

    @property
    def data(self) -> bytes:
        return self.stored

    @cached_property
    def archive(self) -> Archive:
        return Archive(self.stored)

    def picture(self, address: str) -> bytes:
        return self.archive.read(address)

    def rewritten(self, texts: Mapping[Slot, str]) -> Self:
        if any(map(_SIGNATURE.match, self.archive.names)):
            raise SeesayError(words.signed())
        by_part: dict[str, dict[Slot, str]] = defaultdict(dict)
        for slot, text in texts.items():
            by_part[slot.part][slot] = text
        parts = {part: self.rewritten_part(part, slots) for part, slots in by_part.items()}
        for part, xml in parts.items():
            if not is_well_formed(xml) and is_well_formed(self.archive.read(part)):
                raise SeesayError(words.cannot_write_safely())
        after = type(self)(self.archive.replaced(parts))
        if after.archive.names != self.archive.names:
            raise SeesayError(words.cannot_write_safely())
        return after

    def rewritten_part(self, part: str, texts: Mapping[Slot, str]) -> bytes:
        raise NotImplementedError

    def contents_of(self, drawings: Iterable[Drawing]) -> Contents:
        found = list(drawings)
        sharing = Counter((one.part, one.heading) for one in found if not one.decorative)
        images = []
        for number, one in enumerate(found, 1):
            name = " ".join((one.alt.strip() or one.title).split())
            held = one.picture in self.archive
            images.append(
                Image(
                    one.number or number,
                    one.picture or one.name,
                    (INSIDE * held + one.picture,) if one.picture else (),
                    name,
                    name or None,
                    "silent" if one.decorative else "shown",
                    Slot(one.start, one.start, "xml", part=one.part),
                    LinkOrButton("link", name, one.link)
                    if one.link and not one.decorative
                    else None,
                    one.caption,
                    one.heading if sharing[one.part, one.heading] == 1 else "",
                    language=one.language,
                    unit=one.unit,
                )
            )
        return Contents(tuple(images), prose=" ".join(one.heading for one in found)[:2000])


def start_tag(xml: bytes, node: Node) -> re.Match[bytes]:
    """Its groups are the element's name, and a slash if it is empty."""
    found = START_TAG.match(xml, node.start)
    if not found or b"\0" in found[0]:
        raise SeesayError(words.cannot_encode("UTF-16"))
    return found


def end_of(xml: bytes, node: Node) -> int:
    tag = start_tag(xml, node)
    return tag.end() if tag[2] else xml.index(b">", node.close) + 1


def set_attribute(xml: bytes, node: Node, name: str, value: str) -> Edit:
    tag = start_tag(xml, node)
    written = f" {name}={quoteattr(value)}".encode("ascii", "xmlcharrefreplace")
    place = tag.end(1)
    for found in _ATTRIBUTE.finditer(xml, tag.end(1), tag.end()):
        if found[1] == name.encode():
            return *found.span(), written
        place = found.end()
    return place, place, written


def add_child(xml: bytes, node: Node, child: bytes) -> Edit:
    tag = start_tag(xml, node)
    if tag[2]:
        return tag.start(2), tag.end(), b">" + child + b"</" + tag[1] + b">"
    return node.close, node.close, child
