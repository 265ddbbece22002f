"""An OpenDocument text, presentation, spreadsheet or drawing."""

from collections.abc import Iterator, Mapping
from xml.sax.saxutils import escape, quoteattr

from seesay_engine.alt_text.document import Contents
from seesay_engine.alt_text.documents.zipped import (
    Edit,
    Zipped,
    add_child,
    end_of,
    set_attribute,
    start_tag,
)
from seesay_engine.alt_text.markup.tree import Slot, spliced
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.embedded.open_document import drawings
from seesay_engine.pictures.embedded.xml_tree import Node, read_xml

_SVG = "urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0"
_STYLE = "urn:oasis:names:tc:opendocument:xmlns:style:1.0"
_LIBREOFFICE = "urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"


class OpenDocumentFile(Zipped):
    def contents(self) -> Contents:
        return self.contents_of(drawings(self.archive))

    def rewritten_part(self, part: str, texts: Mapping[Slot, str]) -> bytes:
        xml, root = self.archive.read(part), self.archive.xml(part)
        frames = {one.start: one for one in root.all("frame")}
        edits: list[Edit] = []
        styles = b""
        for slot, text in texts.items():
            edits += _description(xml, frame := frames[slot.start], text)
            if not text:
                # The mark belongs to a style, which other frames may share.
                name = f"decorative{len(xml)}-{slot.start}"
                styles += _decorative_style(xml, root, frame.get("style-name"), name)
                edits.append(set_attribute(xml, frame, f"{_prefix(xml, frame)}:style-name", name))
        if styles:
            if not (holder := root.first("automatic-styles")):
                raise SeesayError(words.cannot_be_decorative())
            edits.append(add_child(xml, holder, styles))
        return spliced(xml, edits)


def _prefix(xml: bytes, node: Node) -> str:
    return start_tag(xml, node)[1].partition(b":")[0].decode()


def _description(xml: bytes, frame: Node, text: str) -> Iterator[Edit]:
    written = f'<svg:desc xmlns:svg="{_SVG}">{escape(text)}</svg:desc>' if text else ""
    if (top := frame.outer("document-content", "document-styles")) and top.get("xmlns:svg") == _SVG:
        written = written.replace(f' xmlns:svg="{_SVG}"', "", 1)
    new = written.encode("ascii", "xmlcharrefreplace")
    if old := frame.inside("desc"):
        yield old[0].start, end_of(xml, old[0]), new
    else:
        contours = frame.inside("contour-polygon", "contour-path")  # which must come last
        place = contours[0].start if contours else frame.close
        yield place, place, new


def _decorative_style(xml: bytes, root: Node, old: str, name: str) -> bytes:
    """A style that looks like `old`."""
    own = (one for holder in root.all("automatic-styles") for one in holder.inside("style"))
    if found := next((one for one in own if one.get("name") == old), None):
        style = xml[start_tag(xml, found).start() : end_of(xml, found)]
    else:
        parent = f" style:parent-style-name={quoteattr(old)}" if old else ""
        style = f'<style:style xmlns:style="{_STYLE}" style:family="graphic"{parent}/>'.encode()

    def top() -> Node:
        return read_xml(style).inside("style")[0]

    prefix = _prefix(style, top())
    style = spliced(style, [set_attribute(style, top(), f"{prefix}:name", name)])
    if not top().inside("graphic-properties"):
        style = spliced(
            style, [add_child(style, top(), f"<{prefix}:graphic-properties/>".encode())]
        )
    for key, value in (("xmlns:loext", _LIBREOFFICE), ("loext:decorative", "true")):
        looks = top().inside("graphic-properties")[0]
        style = spliced(style, [set_attribute(style, looks, key, value)])
    return style
