"""Runs tree-sitter so that its positions count characters."""

import re
from collections.abc import Iterator

from tree_sitter import Language, Node, Parser


def parse(grammar: object, text: str) -> Node:
    one_byte_each = re.sub(r"[^\x00-\x7f]", "x", text).encode()
    return Parser(Language(grammar)).parse(one_byte_each).root_node


def descendants(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)
