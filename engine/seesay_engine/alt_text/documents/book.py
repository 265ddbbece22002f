"""An EPUB book: pages of XHTML in an archive."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from seesay_engine.alt_text.document import INSIDE, Contents, Image
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.documents.zipped import Zipped
from seesay_engine.alt_text.markup.source import MAX_PAGE_BYTES, Language, SourceText
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.pictures.embedded.archive import part_at
from seesay_engine.pictures.embedded.epub import packages, pages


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
        return self._page(part).rewritten(texts).data

    @cached_property
    def _language(self) -> Language:
        versions = (
            top.get("version") for _, one in packages(self.archive) for top in one.all("package")
        )
        return "xhtml-1" if next(versions, "").startswith(("1", "2")) else "xhtml"

    def _page(self, part: str) -> TextFile:
        return TextFile(SourceText.decode(self.archive.read(part, MAX_PAGE_BYTES), self._language))

    def _within(self, part: str, image: Image) -> Image:
        addresses = (
            INSIDE + part_at(one, part) if part_at(one, part) in self.archive else one
            for one in image.addresses
        )
        slot = image.slot and replace(image.slot, part=part)
        return replace(image, addresses=tuple(addresses), slot=slot, part=part)
