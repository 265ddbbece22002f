"""Reads the elements of JSX and TSX."""

import html
import re

import tree_sitter_typescript
from tree_sitter import Node

from seesay_engine.alt_text.markup.components import Components
from seesay_engine.alt_text.markup.syntax_trees import parse
from seesay_engine.alt_text.markup.tags import attribute_slot
from seesay_engine.alt_text.markup.tree import COMPUTED, MAX_DEPTH, Element, Slot

_ELEMENTS = ("jsx_element", "jsx_self_closing_element")
_LITERAL = re.compile(r"""\{\s*(?:(["'`])([^"'`\\$]*)\1|(true|false|-?\d+))\s*\}""")


def read_jsx(text: str, components: Components) -> Element:
    root = Element("", 0)
    waiting = [(parse(tree_sitter_typescript.language_tsx(), text), root, 0)]
    while waiting:
        node, parent, depth = waiting.pop()
        inside = node.named_children
        if node.type in _ELEMENTS:
            element = _element(inside[0] if node.type == "jsx_element" else node, text, components)
            parent.add(element)
            if depth < MAX_DEPTH:
                parent, depth = element, depth + 1
        elif node.type == "jsx_attribute":
            parent, depth = root, 0  # an element given as a property may be drawn anywhere
        elif node.type in ("jsx_text", "html_character_reference"):
            parent.children.append(html.unescape(text[node.start_byte : node.end_byte]))
        elif node.type == "jsx_expression" and node.parent and node.parent.type == "jsx_element":
            literal = _LITERAL.fullmatch(text, node.start_byte, node.end_byte)
            if any(child.type != "comment" for child in inside):
                parent.children.append(literal[2] or "" if literal else COMPUTED)
        waiting += ((child, parent, depth) for child in reversed(inside))
    return root


def _element(tag: Node, text: str, components: Components) -> Element:
    def written(node: Node) -> str:
        return text[node.start_byte : node.end_byte]

    name = tag.child_by_field_name("name")
    kind = components.tag_for(written(name)) if name else "fragment"
    drawn = components.picture(written(name) if name else "")
    element = Element(kind, tag.start_byte, spread=tag.has_error)
    element.component = not kind.islower() or "." in kind or "-" in kind
    place, alt = name.end_byte if name else 0, None
    for attribute in tag.children_by_field_name("attribute"):
        if attribute.type != "jsx_attribute":
            element.spread |= any(child.type != "comment" for child in attribute.named_children)
            continue
        key, last = drawn.attribute(written(attribute.children[0]).lower()), attribute.children[-1]
        value = written(last) if attribute.child_count > 1 else "{true}"
        if literal := _LITERAL.fullmatch(value):
            element.attributes[key] = literal[2] or literal[3] or ""
        elif last.type == "string":
            element.attributes[key] = html.unescape(value[1:-1])
        else:
            element.compute(key, value)
        if key == "alt":
            element.spread |= attribute.child_count == 1
            alt = attribute_slot(last.start_byte, last.end_byte, value)
        elif key == "src":
            place = attribute.end_byte
        elif key in ("children", "dangerouslysetinnerhtml"):
            element.children.append(COMPUTED)
    quote = "'" if text[place - 1] == "'" else '"'
    element.slot = alt or Slot(place, place, "html", f" {drawn.alt}={quote}", quote)
    return element
