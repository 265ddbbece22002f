"""Hides the code of ERB, EJS, ASPX, JSP and Razor pages."""

import re
from collections.abc import Iterator

from seesay_engine.alt_text.markup.tree import COMPUTED, CONTROL, overwrite

_SERVER_COMMENT = re.compile(r"<%--.*?(?:--%>|\Z)", re.DOTALL)
# An @ inside a word belongs to an e-mail address.
_RAZOR = re.compile(r"@@|@\*.*?(?:\*@|\Z)|(?<![^\W_])@(?=[\w({])", re.DOTALL)
_STATEMENT = re.compile(r"(?:if|for|foreach|while|switch|using|lock|section)\b[^({\n]*")
_NAME = re.compile(r"(?:await\s+)?\w+|\??\.\w+")
_BRACKETS = re.compile(r""""(?:\\.|[^"\\\n])*"|'\\?.'|[()\[\]]""")
_EVENT = re.compile(r"(?:on\w+|bind[\w:-]*|ref|key|rendermode)=")
_FARTHEST = 5000


def hide_embedded(text: str, *, dot_net: bool) -> str:
    import tree_sitter_embedded_template

    from seesay_engine.alt_text.markup.syntax_trees import parse

    text = overwrite(text, ((*found.span(), " ") for found in _SERVER_COMMENT.finditer(text)))
    code = []
    for node in parse(tree_sitter_embedded_template.language(), text).named_children:
        opener = text[node.start_byte : node.start_byte + 3]
        if opener.startswith("<%") and node.type != "content":
            comment = opener == "<%#" and not dot_net  # where it binds data
            filler = " " if comment else COMPUTED if opener[2:] in "=-#:$" else CONTROL
            code.append((node.start_byte, node.end_byte, filler))
    return overwrite(text, code)


def hide_razor(text: str) -> str:
    return overwrite(text, _razor(text))


def _razor(text: str) -> Iterator[tuple[int, int, str]]:
    """Blocks are left open, since they hold tags."""
    position = 0
    while found := _RAZOR.search(text, position):
        start, position = found.span()
        if found[0] != "@":
            yield start, position, " " if found[0][1] == "*" else "_"
        elif _EVENT.match(text, position):
            yield start, position, "_"
        elif statement := _STATEMENT.match(text, position):
            yield start, (position := _after_brackets(text, statement.end())), CONTROL
        else:
            while (end := _after_step(text, position)) > position:
                position = end
            yield start, position, COMPUTED


def _after_step(text: str, position: int) -> int:
    name = _NAME.match(text, position)
    return name.end() if name else _after_brackets(text, position)


def _after_brackets(text: str, position: int) -> int:
    depth = 0
    if text.startswith(("(", "["), position):
        for found in _BRACKETS.finditer(text, position, position + _FARTHEST):
            depth += (found[0] in "([") - (found[0] in ")]")
            if not depth:
                return found.end()
    return position
