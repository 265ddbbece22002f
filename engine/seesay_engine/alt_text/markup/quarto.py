"""What Pandoc, Quarto and R Markdown add to Markdown: attributes on images, and code that draws."""

import html
import re
from collections.abc import Iterator

from seesay_engine.alt_text.markup.tree import Element, Mark, Slot

_LINE = r"\n(?![ \r]*\n)"  # attributes may run over the lines of a paragraph
_VALUE = rf""""(?:\\.|{_LINE}|[^"\\\n])*+"|'(?:\\.|{_LINE}|(?<=\w)'(?=\w)|[^'\\\n])*+'"""
_ATTRIBUTES = re.compile(rf"\{{(?:{_VALUE}|{_LINE}|[^{{}}\"'\n])*+\}}")
_ARIA = re.compile(rf"\b(role|aria-\w+) *= *({_VALUE}|[\w-]+)")
_ALT = re.compile(rf"(?:\bfig[-.]|(?<![\w-]))alt *[=:] *({_VALUE}|[^\s,}}]+[^\n,}}]*)")
_CHUNK = re.compile(r"^( *)(`{3,}) *(\{[a-zA-Z][^\n]*\}) *\n(.*?)^ *\2", re.DOTALL | re.MULTILINE)
_OPTIONS = re.compile(r"(?: *(?:#|//|%%)\|[^\n]*\n)*")
_FILE = re.compile(rf"include_graphics\(\s*({_VALUE})?")
_FIGURE = re.compile(r"\bfig[-.](?:cap|alt)\b|\blabel: *fig-")
_PLOT = re.compile(r"^[^#\n=<]*\b(?:ggplot|plot|hist|barplot|boxplot|plt\.show)\(", re.MULTILINE)
_UNSHOWN = re.compile(
    r"""\b(?:eval|include|output) *[=:] *F|fig[-.](?:show|keep)\W+(?:hide|none)""", re.I
)


def read_attributes(image: Element, text: str, key: str | None) -> None:
    """Where there is a `key`, the brackets hold a caption and alt text goes under that key."""
    end = image.end
    given = _ATTRIBUTES.match(text, end)
    if given and not key and not re.match(r"\{:? *(?:[.#][\w-]|[\w-]+=)", given[0]):
        given = None
    alt = given and _ALT.search(text, *given.span())
    image.end = given.end() if given else end
    for name, value in _ARIA.findall(given[0]) if given else ():
        image.attributes[name] = _unquoted(value)
    if alt:
        quoted = alt[1][0] in "\"'"
        written = alt[1] if quoted else alt[1].split()[0]
        image.attributes["alt"] = html.unescape(_unquoted(written))
        if re.search(r"\{[{%]|`(?:r |\{)", written):
            image.compute("alt", written)
        image.slot = Slot(alt.start(1), alt.start(1) + len(written), "pandoc", '"', '"')
    elif key and "alt" not in image.attributes:
        place = given.end() - 1 if given else end
        around = (f' {key}="', '"') if given else (f'{{{key}="', '"}')
        image.slot = Slot(place, place, "pandoc", *around)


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
    if written[0] not in "\"'":
        return written.strip()
    return re.sub(r"\\(?:u0060|(.))", lambda found: found[1] or "`", written[1:-1])
