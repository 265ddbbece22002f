"""What Quarto and R Markdown add to Markdown: attributes on images, and code that draws."""

import re
from collections.abc import Iterator

from seesay_engine.alt_text.markup.tree import Element, Mark, Slot

_VALUE = r""""(?:\\.|[^"\\\n])*"|'[^'\n]*'"""
_ATTRIBUTES = re.compile(rf"\{{(?:{_VALUE}|[^{{}}\"'\n])*\}}")
_ALT = re.compile(rf"(?:\bfig[-.]|(?<![\w-]))alt *[=:] *({_VALUE}|[^\s,}}]+[^\n,}}]*)")
_CHUNK = re.compile(r"^( *)(`{3,}) *(\{[a-zA-Z][^\n]*\}) *\n(.*?)^ *\2", re.DOTALL | re.MULTILINE)
_OPTIONS = re.compile(r"(?: *(?:#|//|%%)\|[^\n]*\n)*")
_FILE = re.compile(rf"include_graphics\(\s*({_VALUE})?")
_FIGURE = re.compile(r"\bfig[-.](?:cap|alt)\b|\blabel: *fig-")
_PLOT = re.compile(r"^[^#\n=<]*\b(?:ggplot|plot|hist|barplot|boxplot|plt\.show)\(", re.MULTILINE)
_UNSHOWN = re.compile(
    r"""\b(?:eval|include|output) *[=:] *F|fig[-.](?:show|keep)\W+(?:hide|none)""", re.I
)


def read_attributes(image: Element, text: str, end: int, key: str) -> None:
    """Words in the brackets are shown as a caption, so alt text goes among the attributes."""
    given = _ATTRIBUTES.match(text, end)
    alt = given and _ALT.search(text, *given.span())
    image.spread = False
    if alt:
        image.attributes["alt"] = _unquoted(alt[1])
        image.slot = Slot(*alt.span(1), "quoted", '"', '"') if alt[1][0] in "\"'" else None
    elif "alt" in image.attributes:
        return
    elif given:
        image.slot = Slot(given.end() - 1, given.end() - 1, "quoted", f' {key}="', '"')
    else:
        image.slot = Slot(end, end, "quoted", f'{{{key}="', '"}')


def find_figures(view: str, newline: str) -> Iterator[Mark]:
    for chunk in _CHUNK.finditer(view):
        given = _OPTIONS.match(view, chunk.start(4))
        span = chunk.start(3), given.end() if given else chunk.end(3)
        file = _FILE.search(chunk[4])
        draws = file or _FIGURE.search(view, *span) or _PLOT.search(chunk[4])
        if not draws or _UNSHOWN.search(view, *span):
            continue
        image = Element("img", chunk.start())
        if file and file[1]:
            image.attributes["src"] = _unquoted(file[1])
        else:
            image.compute("src", chunk[3])
        place = chunk.end(3)
        image.slot = Slot(place, place, "quoted", f'{newline}{chunk[1]}#| fig-alt: "', '"')
        caption = re.compile(rf"fig[-.]cap *[=:] *({_VALUE}|.+)").search(view, *span)
        if alt := _ALT.search(view, *span) or caption:
            quoted = alt[1][0] in "\"'"
            image.attributes["alt"] = _unquoted(alt[1])
            image.slot = (
                Slot(*alt.span(1), "quoted", '"', '"') if quoted and alt != caption else None
            )
            if not quoted and (alt.start() < place or alt[1][0] in "|>-!["):
                image.compute("alt", alt[1])
        yield Mark(*chunk.span(), image)


def _unquoted(written: str) -> str:
    return re.sub(r"\\(.)", r"\1", written[1:-1]) if written[0] in "\"'" else written.strip()
