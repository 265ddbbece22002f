"""Draws SVG files, without following their links to other files."""

import io
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as words

_SIDE = 1024
_NAMESPACE = "http://www.w3.org/2000/svg"


def render_svg(data: bytes) -> Image.Image:
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        is_svg = b"<svg" in data[:4096] and b"<html" not in data[:4096].lower()
        raise SeesayError(words.damaged() if is_svg else words.not_a_picture()) from error
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)
    elif root.tag != f"{{{_NAMESPACE}}}svg":
        raise SeesayError(words.not_a_picture())
    for element in root.iter():
        for name, value in list(element.attrib.items()):
            if name.endswith("href") and not value.startswith(("#", "data:")):
                del element.attrib[name]
    try:
        source = ElementTree.tostring(root, encoding="unicode")
        drawn = resvg_py.svg_to_bytes(svg_string=source, width=_SIDE, height=_SIDE, dpi=96)
    except (ValueError, RecursionError) as error:
        raise SeesayError(words.damaged()) from error
    return Image.open(io.BytesIO(drawn))
