"""Reads the image and figure directives of reStructuredText.

Docutils keeps no columns and drops the content of Sphinx's directives, so this follows the
indentation itself.
"""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from seesay_engine.alt_text.markup.tree import Element, Slot

_LINE = re.compile(r"([ \t]*)([^\r\n]*)(\r\n?|\n|\Z)")
_BULLETS = re.compile(r"(?:(?:[-*+]|#\.|\d+[.)]) +)*")
_DIRECTIVE = re.compile(r"\.\. +(?:\|([^|]+)\| +)?([\w:+.-]+?) ?::(?:\s+(.*))?$")
_OPTION = re.compile(r":([\w-]+):(?:\s+|$)")
_IN_GRID = re.compile(r"\| +\.\. +(?:image|figure):: +(\S+)")
_LITERAL = frozenset(
    "code code-block sourcecode parsed-literal raw math doctest testcode testoutput".split()
)


class _Line(NamedTuple):
    indent: str
    text: str
    start: int  # of the text
    ending: str

    @property
    def column(self) -> int:
        return len(self.indent.expandtabs())

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def read_rst(text: str) -> Element:
    lines = [_Line(at[1], at[2].rstrip(), at.start(2), at[3]) for at in _LINE.finditer(text)]
    root, number = Element("", 0), 0
    while number < len(lines):
        line, number = lines[number], number + 1
        item = _BULLETS.sub("", line.text, count=1)
        column = line.column + len(line.text) - len(item)
        directive = _DIRECTIVE.match(item)
        if directive and directive[2].lower() in ("image", "figure"):
            block = lines[number : _block_end(lines, number, column)]
            root.add(_picture(directive, line, column, block, lines[0].ending or "\n"))
        elif directive:
            number = _block_end(lines, number, column) if directive[2] in _LITERAL else number
        elif item.endswith("::") or re.match(r"\.\.(?:$| +[^[ ])", item):
            # A literal block or a comment; but an empty comment only ends what came before.
            if item != ".." or (number < len(lines) and lines[number].text):
                number = _block_end(lines, number, column)
        elif line.text.startswith("|") and (cells := list(_IN_GRID.finditer(line.text))):
            for cell in cells:
                root.add(Element("img", line.start, {"src": cell[1]}, spread=True))
        else:
            root.children.append(f"{item}\n")
    return root


def _block_end(lines: Sequence[_Line], number: int, column: int) -> int:
    while number < len(lines) and (not lines[number].text or lines[number].column > column):
        number += 1
    return number


def _picture(
    directive: re.Match[str], line: _Line, column: int, block: Sequence[_Line], newline: str
) -> Element:
    head = list(takewhile(lambda line: line.text, block))
    address = list(takewhile(lambda line: not _OPTION.match(line.text), head))
    source = (directive[3] or "") + "".join(part.text for part in address)
    image = Element("img", line.start, {"src": source.replace("\\ ", " ")})
    if directive[1]:
        image.attributes["alt"] = directive[1]  # what Docutils falls back on
    options = head[len(address) :]
    indent = options[0].indent if options else " " * (column + 3)
    place = (address or [line])[-1].end
    image.slot = Slot(place, place, "rst", f"{line.ending or newline}{indent}:alt: ")
    outer = Element("figure", line.start)
    holder = outer
    for index, option in enumerate(options):
        found = _OPTION.match(option.text)
        if not found or option.column > options[0].column:
            continue
        rest = list(takewhile(lambda line: line.column > options[0].column, options[index + 1 :]))
        value = " ".join([option.text[found.end() :], *(part.text for part in rest)]).strip()
        if found[1] == "target":
            outer.add(holder := Element("a", line.start, {"href": value}))
        elif found[1] in ("alt", "width", "height"):
            image.attributes[found[1]] = value
        if found[1] == "alt":
            end = (rest or [option])[-1].end
            image.slot = Slot(option.start + len(":alt:"), end, "rst", " ")
    holder.add(image)
    caption = takewhile(lambda line: line.text, block[len(head) + 1 :])
    outer.add(Element("figcaption", line.start, children=[" ".join(part.text for part in caption)]))
    return outer
