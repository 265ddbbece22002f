"""Finds the pictures that Hugo's shortcodes draw: figure, and a site's own."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from seesay_engine.alt_text.markup.components import Component
from seesay_engine.alt_text.markup.tree import COMPUTED, Element, Mark, Slot

_VALUE = r"""(?:"(?:\\.|[^"\\])*+"|`[^`]*+`|[^\s"`>%]++)"""
_PARAMETER = re.compile(rf"\s+(?:([\w-]++)=)?({_VALUE})")
_SHORTCODE = re.compile(rf"\{{\{{[<%]\s*([\w/-]++)((?:\s+(?:[\w-]++=)?{_VALUE})++)\s*[>%]\}}\}}")
_GET = r"""\.Get\s+["`]?([\w-]+)"""
_WITH = r"\{\{[^}]*\bwith [^}]*\}\}\s*"
_PRINTED = r"""(?:[^"'{>]*\{\{.*?\}\})+"""
_TEMPLATES = ("", "themes/*/"), ("layouts/shortcodes", "layouts/_shortcodes")


def own_shortcodes(root: Path) -> Iterator[Component]:
    """Those whose templates draw an img from their parameters."""
    for pattern in (
        f"{theme}{folder}/*.html" for theme in _TEMPLATES[0] for folder in _TEMPLATES[1]
    ):
        for file in sorted(root.glob(pattern)):
            template = file.read_text("utf-8", "replace") if file.is_file() else ""
            tag = template.partition("<img")[2]
            source, alt = (_parameter(name, tag, template) for name in ("src", "alt"))
            if source and alt:
                yield Component(file.stem, source, alt)


def _parameter(attribute: str, tag: str, template: str) -> str:
    """The parameter that an attribute is made from, directly or through variables."""
    found = re.search(rf"""({_WITH})?\b{attribute}=["']?({_PRINTED})""", tag)
    codes = [found[2], found[1] or ""] if found else []
    for code in codes:
        if given := re.search(_GET, code):
            return given[1]
        for variable in re.findall(r"\$\w+", code) if len(codes) < 20 else ():
            codes += re.findall(rf"{re.escape(variable)}\s*:?=(.*?)\}}\}}", template)
    return ""


def find_shortcodes(text: str, hidden: str, own: Iterable[Component]) -> Iterator[Mark]:
    known = {one.name: one for one in (Component("figure"), *own)}
    for call in _SHORTCODE.finditer(text):
        # One that was not hidden as code is in a comment.
        if (kind := known.get(call[1])) and hidden[call.start()] == COMPUTED:
            found = (one for one in _PARAMETER.finditer(text, *call.span(2)) if one[2] != "/")
            given = {one[1] or str(at): one for at, one in enumerate(found)}
            if kind.src in given:
                yield _picture(call, kind, given)


def _picture(call: re.Match[str], kind: Component, given: dict[str, re.Match[str]]) -> Mark:
    values = {name: _unquoted(found[2]) for name, found in given.items()}
    image = Element("img", call.start(), {"src": values[kind.src]})
    # Hugo falls back on the caption.
    if alt := values.get(kind.alt) or (kind.name == "figure" and values.get("caption")):
        image.attributes["alt"] = alt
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
