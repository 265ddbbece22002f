"""A page's source, in HTML, Markdown or any other of the markup languages."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from seesay_engine.alt_text.document import Contents, Document
from seesay_engine.alt_text.images import read_images
from seesay_engine.alt_text.markup.escaping import fill
from seesay_engine.alt_text.markup.source import SourceText
from seesay_engine.alt_text.markup.tree import Slot, spliced
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.embedded.xml_tree import is_well_formed


@dataclass(frozen=True)
class TextFile(Document):
    page: SourceText

    @property
    def data(self) -> bytes:
        return self.page.data

    def contents(self) -> Contents:
        return read_images(self.page)

    def rewritten(self, texts: Mapping[Slot, str]) -> "TextFile":
        page, ascii_only = self.page, self.page.needs_ascii
        edits = [
            (slot.start, slot.end, fill(slot, text, ascii_only=ascii_only))
            for slot, text in texts.items()
        ]
        marks = [(slot.mark_at, slot.mark_at, slot.mark) for slot in texts if not texts[slot]]
        text = spliced(page.text, edits + marks)
        try:
            old, new = page.text.encode(page.encoding), text.encode(page.encoding)
        except UnicodeError as error:
            raise SeesayError(words.cannot_encode(page.encoding)) from error
        mark = page.data[: len(page.data) - len(old)]
        if mark + old != page.data or (mark and mark != "\ufeff".encode(page.encoding, "replace")):
            raise SeesayError(words.cannot_encode(page.encoding))
        if is_well_formed(page.data) and not is_well_formed(mark + new) and b"xmlns" in new:
            raise SeesayError(words.cannot_write_safely())
        return TextFile(replace(page, data=mark + new, text=text))
