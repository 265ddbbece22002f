"""Reads XML into a tree that knows where each element's bytes are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as files

START_TAG = re.compile(rb"""<([^\s/>]+)(?:[^"'/>]|"[^"]*"|'[^']*')*(/?)>""")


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
        return self.attributes.get(name, "")

    def inside(self, *names: str) -> "list[Node]":
        """Its own children of these names."""
        return [one for one in self.children if isinstance(one, Node) and one.name in names]

    def all(self, *names: str) -> "Iterator[Node]":
        """Its descendants of these names, in order."""
        return (one for one in self._walk() if isinstance(one, Node) and one.name in names)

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

    def _walk(self) -> "Iterator[Node | str]":
        waiting = self.children[::-1]
        while waiting:
            yield (one := waiting.pop())
            waiting += one.children[::-1] if isinstance(one, Node) else []


def read_xml(data: bytes) -> Node:
    parser, stack = expat.ParserCreate(), [Node("", {}, 0, None)]

    def opened(name: str, attributes: dict[str, str]) -> None:
        plain = {key.rpartition(":")[2]: value for key, value in attributes.items()} | attributes
        node = Node(name.rpartition(":")[2], plain, parser.CurrentByteIndex, stack[-1])
        stack[-1].children.append(node)
        stack.append(node)

    def closed(_name: str) -> None:
        stack.pop().close = parser.CurrentByteIndex

    def refuse(*_entity: object) -> None:
        raise SeesayError(files.damaged())  # no document has any, and they can unpack without end

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler = lambda text: stack[-1].children.append(text)
    parser.EntityDeclHandler = refuse
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise SeesayError(files.damaged()) from error
    return stack[0]
