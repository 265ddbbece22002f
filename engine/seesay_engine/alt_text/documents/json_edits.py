"""Sets values in JSON, and leaves every other byte as it was."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import tree_sitter_json
from tree_sitter import Language, Node, Parser

from seesay_engine.alt_text.markup.tree import spliced
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError

Key = str | int


def with_values(data: bytes, values: Mapping[tuple[Key, ...], Any]) -> bytes:
    """Each value is named by its path of keys. Objects that are missing on the way are made."""
    root = Parser(Language(tree_sitter_json.language())).parse(data).root_node
    if root.has_error:
        raise SeesayError(words.cannot_write_safely())
    edits = (_edits(root.named_children[0], path, value) for path, value in values.items())
    return spliced(data, (edit for some in edits for edit in some))


def _written(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def _child(node: Node, key: Key) -> Node | None:
    if isinstance(key, int):
        return node.named_children[key]
    pairs = (pair.named_children for pair in reversed(node.named_children))
    return next((value for name, value in pairs if json.loads(name.text or b"") == key), None)


def _edits(node: Node, path: Sequence[Key], value: Any) -> Iterator[tuple[int, int, bytes]]:
    if path and (child := _child(node, path[0])):
        yield from _edits(child, path[1:], value)
    elif path:
        for key in reversed(path):
            value = {key: value}
        place = node.start_byte + 1
        yield place, place, _written(value)[1:-1] + b"," * bool(node.named_children)
    elif node.type == "array" and len(value) == node.named_child_count:
        for item, new in zip(node.named_children, value, strict=True):
            yield from _edits(item, (), new)
    elif json.loads(node.text or b"") != value:
        yield node.start_byte, node.end_byte, _written(value)
