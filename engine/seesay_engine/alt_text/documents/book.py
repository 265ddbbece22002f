"""An EPUB book: pages of XHTML in an archive."""

import re
from collections.abc import Mapping
from dataclasses import replace

from seesay_engine.alt_text.document import INSIDE, Contents, Image
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.documents.zipped import Zipped
from seesay_engine.alt_text.markup.page import MAX_PAGE_BYTES, Page
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.pictures.embedded.archive import part_at
from seesay_engine.pictures.embedded.epub import pages


class Book(Zipped):
    def contents(self) -> Contents:
        images: list[Image] = []
        prose = ""
        for part in pages(self.archive):
            found = self._page(part).contents()
            images += (self._within(part, image) for image in found.images)
            prose = max(prose, found.prose, key=len)
        return Contents(tuple(images), prose=prose)

    def rewritten_part(self, part: str, texts: Mapping[Slot, str]) -> bytes:
        page = self._page(part)
        marked = {
            slot if text else _presentational(slot, page.page.text): text
            for slot, text in texts.items()
        }
        return page.rewritten(marked).data

    def _page(self, part: str) -> TextFile:
        return TextFile(Page.decode(self.archive.read(part, MAX_PAGE_BYTES), "xhtml"))

    def _within(self, part: str, image: Image) -> Image:
        addresses = (
            INSIDE + part_at(one, part) if part_at(one, part) in self.archive else one
            for one in image.addresses
        )
        slot = image.slot and replace(image.slot, part=part)
        return replace(image, addresses=tuple(addresses), slot=slot, part=part)


def _presentational(slot: Slot, text: str) -> Slot:
    """EPUB 3 gives a decorative image a role. The XHTML 1.1 of EPUB 2 has none."""
    tag = text[text.rfind("<", 0, slot.start) : text.find(">", slot.end)]
    if "DTD XHTML" in text[:500] or re.search(r"\srole\s*=", tag):
        return slot
    return replace(slot, after=f'{slot.after} role="presentation"')
