"""Finds the pictures that Hugo's figure shortcode draws."""

import re
from collections.abc import Iterator

from seesay_engine.jobs.alt_text.markup.tree import COMPUTED, Element, Mark, Slot

_PARAMETER = re.compile(r"""\s+([\w-]++)=("(?:\\.|[^"\\])*+"|`[^`]*+`|[^\s"`>]++)""")
_FIGURE = re.compile(rf"\{{\{{[<%]\s*figure((?:{_PARAMETER.pattern})++)\s*/?[>%]\}}\}}")


def find_figures(text: str, hidden: str) -> Iterator[Mark]:
    for figure in _FIGURE.finditer(text):
        if hidden[figure.start()] != COMPUTED:
            continue  # it is in a comment
        given = {found[1]: found for found in _PARAMETER.finditer(text, *figure.span(1))}
        if "src" not in given:
            continue
        values = {name: _unquoted(found[2]) for name, found in given.items()}
        image = Element("img", figure.start(), {"src": values["src"]})
        # Hugo falls back on the caption.
        if alt := values.get("alt") or values.get("caption"):
            image.attributes["alt"] = alt
        if "alt" in given:
            image.slot = Slot(*given["alt"].span(2), "shortcode", '"', '"')
        else:
            image.slot = Slot(given["src"].end(), given["src"].end(), "shortcode", ' alt="', '"')
        outer = Element("a" if "link" in values else "span", figure.start())
        outer.attributes["href"] = values.get("link", "")
        outer.add(image)
        yield Mark(*figure.span(), outer, outer.tag)


def _unquoted(written: str) -> str:
    return written[1:-1].replace('\\"', '"') if written[0] in '"`' else written
