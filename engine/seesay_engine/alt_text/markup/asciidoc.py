"""Reads the image macros of AsciiDoc."""

import html
import re

from seesay_engine.alt_text.markup.tree import COMPUTED, Element, Slot, overwrite

_VERBATIM = re.compile(
    r"^(-{4,}|\.{4,}|/{4,}|`{3})[^\s-]*[ \r]*\n(?s:.*?)(?:^\1[ \r]*$|\Z)|^//.*"
    r"|`\+.{0,500}?\+`|`[^`\n]*image:[^`\n]*`",
    re.MULTILINE,
)
_PARTS = re.compile(
    r"^:(?P<name>[\w-]+): *(?P<value>[^\r\n]*)|^=+ +(?P<heading>[^\r\n]*)"
    r"|(?:^\.(?P<title>[^\s.][^\r\n]*)\r?\n(?:\[.*\n)*)?"
    r"(?<![\\\w])image::?(?P<source>[^\s:\[][^\n\[]{0,1000})\[(?P<list>(?:\\.|[^\]\n]){0,5000})\]",
    re.MULTILINE,
)
_ATTRIBUTE = re.compile(r"""(?:^|,)\s*(?:([\w-]+)\s*=\s*)?("(?:\\.|[^"\\])*"|'[^']*'|[^,]*)""")
_REFERENCE = re.compile(r"\{([\w-]+)\}")


def read_asciidoc(text: str) -> Element:
    view = overwrite(text, ((*found.span(), " ") for found in _VERBATIM.finditer(text)))
    root, values = Element("", 0), dict[str, str]()
    for found in _PARTS.finditer(view):
        if found["name"]:
            values[found["name"]] = _expanded(found["value"].strip(), values)
        elif found["heading"]:
            root.add(Element("h2", found.start(), children=[found["heading"]]))
        elif found["source"]:
            root.add(_picture(found, values))
    root.children.append(view[:100_000])
    root.attributes["lang"] = values.get("lang", "")
    return root


def _expanded(text: str, values: dict[str, str]) -> str:
    return _REFERENCE.sub(lambda found: values.get(found[1], COMPUTED), text)[:5000]


def _picture(macro: re.Match[str], values: dict[str, str]) -> Element:
    start, offset = macro.start("source"), macro.start("list")
    source = _expanded(macro["source"], values)
    if values.get("imagesdir") and not re.match(r"/|\w+:", source):
        source = f"{values['imagesdir'].rstrip('/')}/{source}"
    image = Element("img", start, {"src": source})
    if COMPUTED in source:
        image.compute("src", macro["source"])
    image.slot = Slot(offset, offset, "asciidoc", '"', '",')
    figure = holder = Element("figure", start)
    for at, found in enumerate(_ATTRIBUTE.finditer(macro["list"])):
        name = found[1] or dict(enumerate(("alt", "width", "height"))).get(at, "")
        written = found[2].strip()
        value = written[1:-1] if written[:1] in ('"', "'") else written
        value = html.unescape(_expanded(re.sub(r'\\(["\]])', r"\1", value), values))
        if name == "alt":
            span = (offset + found.start(2), offset + found.end(2))
            image.slot = Slot(*span, "asciidoc", '"', '"')
        if name in ("link", "xref"):
            figure.add(holder := Element("a", start, {"href": value}))
        # With no text, Asciidoctor says the name of the file.
        elif name in ("alt", "width", "height") and written:
            image.attributes[name] = value
    holder.add(image)
    figure.add(Element("figcaption", start, children=[macro["title"] or ""]))
    return figure
