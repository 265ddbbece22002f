"""Finds the pictures that template code draws: Wagtail's, Django's and Rails' image tags."""

import re
from collections.abc import Iterator

from seesay_engine.alt_text.markup.tree import COMPUTED, Element, Mark, Slot

_STRING = r""""(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'"""
_DJANGO = re.compile(
    r"\{%\s*(?:(image|picture|srcset_image)|generateimage|thumbnail(?=[^%]{0,500}\s--\s))"
    r"\s+([^%]{1,2000}?)\s*%\}|\{\{\s*(image|picture|srcset_image)\(([^{}]{1,2000})\)\s*\}\}"
)
_RAILS = re.compile(rf"<%=\s*image_tag[ (]\s*({_STRING}|[^\s,)%]++)((?:(?!%>).){{0,2000}})%>", re.S)
_ALT = re.compile(rf"""(?<![\w-])["':]?alt["']?\s*(?:=>|[:=])\s*({_STRING}|[^\s,)]+)""")
_MORE_OPTIONS = re.compile(r"\*\*|\baria\b|\brole\b|\btitle\b|^\s*,\s*[@\w.]+\s*\)?\s*-?$")


def find_helpers(text: str, hidden: str) -> Iterator[Mark]:
    for call in _DJANGO.finditer(text):
        group = 2 if call[2] else 4
        if hidden[call.start()] == COMPUTED and not re.search(r"\sas\s+\w+$", call[group]):
            image = Element("img", call.start())
            image.compute("src", call[group].split()[0].rstrip(","))
            if call[1] or call[3]:
                image.compute("alt", call[0])  # Wagtail falls back on the picture's description
            _read_alt(image, text, call.span(group))
            yield Mark(*call.span(), image)
    for call in _RAILS.finditer(text):
        if hidden[call.start()] == COMPUTED:
            image = Element("img", call.start(), spread=bool(_MORE_OPTIONS.search(call[2])))
            _set(image, "src", call[1])
            image.slot = Slot(call.end(1), call.end(1), "ruby", ', alt: "', '"')
            if alt := _read_alt(image, text, call.span(2)):
                image.slot = Slot(*alt.span(1), "ruby", '"', '"')
            yield Mark(*call.span(), image)


def _read_alt(image: Element, text: str, span: tuple[int, int]) -> re.Match[str] | None:
    if alt := _ALT.search(text, *span):
        image.code.pop("alt", None)
        _set(image, "alt", alt[1])
    return alt


def _set(image: Element, name: str, written: str) -> None:
    if written[0] in "\"'" and not re.search(r"(?<!\\)#\{", written):
        image.attributes[name] = re.sub(r"\\(.)", r"\1", written[1:-1])
    else:
        image.compute(name, written)
