"""Finds the pictures that Hugo's shortcodes draw: figure, and a site's own."""

import re
from collections.abc import Iterable, Iterator

from seesay_engine.alt_text.file_words import SUFFIX
from seesay_engine.alt_text.markup.components import Component
from seesay_engine.alt_text.markup.tree import COMPUTED, Element, Mark, Slot

_VALUE = r"""(?:"(?:\\.|[^"\\])*+"|`[^`]*+`|[^\s"`>%]++)"""
_PARAMETER = re.compile(rf"\s+(?:([\w-]++)=)?({_VALUE})")
_SHORTCODE = re.compile(rf"\{{\{{[<%]\s*([\w/-]++)((?:\s+(?:[\w-]++=)?{_VALUE})++)\s*[>%]\}}\}}")
_PICTURE_FILE = re.compile(rf"""{SUFFIX}["`]?$""", re.IGNORECASE)


def find_shortcodes(text: str, hidden: str, own: Iterable[Component]) -> Iterator[Mark]:
    known = {one.name: one for one in (Component("figure"), *own)}
    for call in _SHORTCODE.finditer(text):
        # One that was not hidden as code is in a comment.
        if hidden[call.start()] == COMPUTED:
            found = (one for one in _PARAMETER.finditer(text, *call.span(2)) if one[2] != "/")
            given = {one[1] or str(at): one for at, one in enumerate(found)}
            files = [key for key, one in given.items() if _PICTURE_FILE.search(one[2])]
            kind = known.get(call[1]) or (files and "alt" in given and Component(call[1], files[0]))
            if kind and kind.src in given:
                yield _picture(call, kind, given)
            elif files:
                yield Mark(*call.span(), Element("img", call.start(), unjudged=True))


def _picture(call: re.Match[str], kind: Component, given: dict[str, re.Match[str]]) -> Mark:
    values = {name: _unquoted(found[2]) for name, found in given.items()}
    image = Element("img", call.start(), {"src": values[kind.src]})
    # Hugo falls back on the caption.
    if alt := values.get(kind.alt) or (kind.name == "figure" and values.get("caption")):
        image.attributes["alt"] = alt
    elif kind.alt in values:
        image.attributes["alt"] = ""
    end = given[kind.src].end()
    if kind.alt in given:
        image.slot = Slot(*given[kind.alt].span(2), "shortcode", '"', '"')
    elif not kind.alt.isdigit() and not kind.src.isdigit():
        image.slot = Slot(end, end, "shortcode", f' {kind.alt}="', '"')
    elif kind.alt == str(len(given)):
        end = given[str(len(given) - 1)].end()
        image.slot = Slot(end, end, "shortcode", ' "', '"')
    outer = Element("a" if "link" in values else "span", call.start())
    outer.attributes["href"] = values.get("link", "")
    outer.add(image)
    return Mark(*call.span(), outer, outer.tag)


def _unquoted(written: str) -> str:
    return written[1:-1].replace('\\"', '"') if written[0] in '"`' else written
