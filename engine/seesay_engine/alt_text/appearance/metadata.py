"""The words that a picture's own file has for it, in XMP or IPTC."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress

from PIL import Image, IptcImagePlugin

from seesay_engine.errors import SeesayError
from seesay_engine.pictures.embedded.xml_tree import read_xml

_PACKET = re.compile(rb"<rdf:RDF\b.{0,500000}?</rdf:RDF>", re.DOTALL)
_XMP = ("AltTextAccessibility", "title", "Headline", "description")
_IPTC = ((2, 5), (2, 105), (2, 120))  # the object's name, the headline and the caption
# What cameras and editors put there unasked.
_BOILERPLATE = re.compile(
    r"digital (?:still )?camera|created with|processed with|created by|copyright|©|https?:"
    r"|^[\W\d_]*[a-z]{0,4}[\W_]*\d[\w-]*$"
    r"|^(?:print|web|basic [a-z]+|default|artboard.*|layer.*|asset.*|sony dsc|dcim.*|adobe .*)$",
    re.IGNORECASE,
)


def titles_in(data: bytes) -> list[str]:
    """The best first."""
    found = (" ".join(text.split()) for text in (*_from_xmp(data), *_from_iptc(data)))
    return [text for text in dict.fromkeys(found) if text and not _BOILERPLATE.search(text)]


def _from_xmp(data: bytes) -> Iterator[str]:
    start = data.find(b"<rdf:RDF")
    if start < 0 or not (packet := _PACKET.match(data, start)):
        return
    with suppress(SeesayError):
        root = read_xml(packet[0])
        for name in _XMP:
            # Of its translations, the first is the default.
            yield from ((node.first("li") or node).text for node in root.all(name))
            yield from (node.get(name) for node in root.all("Description"))


def _from_iptc(data: bytes) -> Iterator[str]:
    from bs4.dammit import UnicodeDammit

    with (
        suppress(OSError, SyntaxError, ValueError, LookupError, Image.DecompressionBombError),
        Image.open(io.BytesIO(data), formats=["JPEG", "TIFF"]) as image,
    ):
        fields = IptcImagePlugin.getiptcinfo(image) or {}
        for value in map(fields.get, _IPTC):
            if isinstance(value, bytes):
                yield UnicodeDammit(value, ["utf-8", "windows-1252"]).unicode_markup or ""
