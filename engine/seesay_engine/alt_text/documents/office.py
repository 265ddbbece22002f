"""A Word, PowerPoint or Excel file."""

from collections.abc import Iterator, Mapping

from seesay_engine.alt_text.document import Contents
from seesay_engine.alt_text.documents.zipped import (
    Edit,
    Zipped,
    add_child,
    set_attribute,
)
from seesay_engine.alt_text.markup.tree import Slot, spliced
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.embedded.office import LEAVES, drawings
from seesay_engine.pictures.embedded.xml_tree import Node

_DRAWING = b"http://schemas.openxmlformats.org/drawingml/2006/main"
_STRICT_DRAWING = b"http://purl.oclc.org/ooxml/drawingml/main"
_DECORATIVE = (
    b'<a:ext xmlns:a="%b" uri="{C183D7F6-B498-43B3-948B-1728B52AA6E4}"><adec:decorative '
    b'xmlns:adec="http://schemas.microsoft.com/office/drawing/2017/decorative" val="1"/></a:ext>'
)


class OfficeFile(Zipped):
    def contents(self) -> Contents:
        return self.contents_of(drawings(self.archive))

    def rewritten_part(self, part: str, texts: Mapping[Slot, str]) -> bytes:
        xml = self.archive.read(part)
        nodes = {
            one.start: one for one in self.archive.xml(part, LEAVES).all("docPr", "cNvPr", "shape")
        }
        edits = (_edits(xml, nodes[slot.start], text) for slot, text in texts.items())
        return spliced(xml, (edit for some in edits for edit in some))


def _edits(xml: bytes, node: Node, text: str) -> Iterator[Edit]:
    if node.name == "shape":
        if not text:
            raise SeesayError(words.cannot_be_decorative())
        yield set_attribute(xml, node, "alt", text)
        return
    if text or node.get("descr"):
        yield set_attribute(xml, node, "descr", text)
    if text:
        return
    space = _STRICT_DRAWING if _STRICT_DRAWING in xml else _DRAWING
    if mark := node.first("decorative"):
        yield set_attribute(xml, mark, "val", "1")
    elif lists := node.inside("extLst"):
        yield add_child(xml, lists[0], _DECORATIVE % space)
    else:
        child = b'<a:extLst xmlns:a="%b">%b</a:extLst>' % (space, _DECORATIVE % space)
        yield add_child(xml, node, child)
