"""Reads MyST's image and figure directives, and opens those that hold more Markdown."""

import re
from collections.abc import Iterator

from seesay_engine.alt_text.markup.tree import Element, Mark, Slot

_FENCE = re.compile(r"^( *)(`{3,}|~{3,}|:{3,}) *(?:\{([\w:-]+)\})? *([^\n]*?) *$", re.MULTILINE)
_OPTION = re.compile(r"\n *:([\w-]+):([^\n]*?) *(?=\n|\Z)")
_CONTAINERS = frozenset(
    "admonition attention card caution container danger div dropdown error figure-md grid "
    "grid-item grid-item-card hint important margin note only seealso sidebar tab tab-item "
    "tab-set tip toggle topic warning".split()
)


def find_directives(view: str, newline: str) -> Iterator[Mark]:
    """A mark for each picture, and an empty one for each fence that is not around code."""
    waiting: list[re.Match[str]] = []
    for fence in _FENCE.finditer(view):
        top = waiting[-1] if waiting else None
        if top and fence[2].startswith(top[2]) and not fence[3] and not fence[4]:
            waiting.pop()
            if top[3] in ("image", "figure"):
                yield _picture(view, top, fence, newline)
            elif top[3] in _CONTAINERS:
                yield from (Mark(*top.span()), Mark(*fence.span()))
        elif (not top or top[3] in _CONTAINERS) and (fence[3] or fence[2][0] != ":"):
            waiting += [fence] if "`" not in fence[4] else []


def _picture(view: str, opener: re.Match[str], closer: re.Match[str], newline: str) -> Mark:
    start, position = opener.start(), opener.end()
    image = Element("img", start, {"src": opener[4]})
    place = opener.end(4)
    image.slot = Slot(place, place, "rst", f"{newline}{opener[1]}:alt: ")
    figure = holder = Element("figure", start)
    while option := _OPTION.match(view, position, closer.start()):
        position = option.end() + (view[option.end() : option.end() + 1] == " ")
        if option[1] in ("alt", "width", "height"):
            image.attributes[option[1]] = option[2].strip()
        if option[1] == "alt":
            image.slot = Slot(*option.span(2), "rst", " ")
        elif option[1] == "target":
            figure.add(holder := Element("a", start, {"href": option[2].strip()}))
    body = view[position : closer.start()].strip()
    if body.startswith("---"):  # its options are in YAML
        _, options, body = f"{body}---".split("---")[:3]
        alt = re.search(r"""^ *alt: *["']?(.*?)["']? *$""", options, re.MULTILINE)
        image.attributes |= {"alt": alt[1].replace("\\u0060", "`")} if alt else {}
        place = view.index("---", position) + 3
        added = f'{newline}{opener[1]}alt: "'
        image.slot = None if alt else Slot(place, place, "quoted", added, '"')
    holder.add(image)
    figure.add(Element("figcaption", start, children=[re.split(r"\n *\n", body)[0]]))
    return Mark(start, closer.end(), figure, "figure")
