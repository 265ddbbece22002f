"""Reads XML into a tree that knows where each element's bytes are."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from sys import intern
from xml.parsers import expat

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as files
from seesay_engine.pictures.embedded import wording as words

START_TAG = re.compile(rb"""<([^\s/>]+)(?:[^"'/>]|"[^"]*"|'[^']*')*(/?)>""")


MAX_DEPTH = 256  # as in libxml2, which LibreOffice reads with
# A Word file of 1,000 pages has about a million tags and attributes, and keeps a third of them.
MAX_ITEMS = 6_000_000
_MAX_KEPT_ITEMS = 1_700_000  # each takes up to 450 bytes, with its text


@dataclass(eq=False, slots=True)
class Node:
    """Names can be given with no prefix, since each producer chooses its own."""

    name: str
    attributes: dict[str, str]
    start: int
    parent: "Node | None"
    close: int = 0  # where its end tag starts, if it has one
    children: "list[Node | str]" = field(default_factory=list)

    def get(self, name: str) -> str:
        ending = f":{name}"
        prefixed = (value for key, value in self.attributes.items() if key.endswith(ending))
        return self.attributes.get(name) or next(prefixed, "")

    def inside(self, *names: str) -> "list[Node]":
        """Its own children of these names."""
        return [one for one in self.children if isinstance(one, Node) and one.name in names]

    def all(self, *names: str, outside: Collection[str] = ()) -> "Iterator[Node]":
        """Its descendants of these names, in order, but none within those named in `outside`."""
        return (one for one in self._walk(outside) if isinstance(one, Node) and one.name in names)

    def first(self, *names: str) -> "Node | None":
        return next(self.all(*names), None)

    def outer(self, *names: str) -> "Node | None":
        node = self.parent
        while node and node.name not in names:
            node = node.parent
        return node

    @property
    def text(self) -> str:
        return "".join(one for one in self._walk() if isinstance(one, str))

    def _walk(self, outside: Collection[str] = ()) -> "Iterator[Node | str]":
        waiting = self.children[::-1]
        while waiting:
            yield (one := waiting.pop())
            if isinstance(one, Node) and one.name not in outside:
                waiting += one.children[::-1]


def read_xml(data: bytes, leaves: Collection[str] | None = None) -> Node:
    """With `leaves`, other elements that hold nothing are dropped, as most formatting is."""
    if data.count(b"<") - data.count(b"</") + data.count(b"=") > MAX_ITEMS:
        raise SeesayError(words.too_intricate())
    parser, stack, kept = expat.ParserCreate(), [Node("", {}, 0, None)], 0

    def opened(name: str, attributes: dict[str, str]) -> None:
        nonlocal kept
        kept += 1 + len(attributes)
        if len(stack) > MAX_DEPTH or kept > _MAX_KEPT_ITEMS:
            raise SeesayError(words.too_intricate())
        node = Node(intern(name.rpartition(":")[2]), attributes, parser.CurrentByteIndex, stack[-1])
        stack[-1].children.append(node)
        stack.append(node)

    def closed(_name: str) -> None:
        nonlocal kept
        node = stack.pop()
        node.close = parser.CurrentByteIndex
        if leaves is not None and not node.children and node.name not in leaves:
            stack[-1].children.pop()
            kept -= 1 + len(node.attributes)

    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler = lambda text: stack[-1].children.append(text)
    _parse(parser, data)
    return stack[0]


def is_well_formed(data: bytes) -> bool:
    """As a strict reader demands, with every prefix declared."""
    try:
        _parse(expat.ParserCreate(namespace_separator=" "), data)
    except SeesayError:
        return False
    return True


def _parse(parser: expat.XMLParserType, data: bytes) -> None:
    def refuse(*_entity: object) -> None:
        raise SeesayError(files.damaged())  # no document has any, and they can unpack without end

    parser.buffer_text, parser.EntityDeclHandler = True, refuse
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise SeesayError(files.damaged()) from error
