"""Hides the JavaScript in braces of Svelte and Astro, but not the tags that it holds."""

import re
from collections.abc import Iterator
from itertools import islice

from seesay_engine.alt_text.markup.tree import COMPUTED, CONTROL, overwrite

_FRONT_MATTER = re.compile(r"\s*---.*?^---", re.DOTALL | re.MULTILINE)
_NEXT = re.compile(
    r"<(script|style)\b[^>]*(?<!/)>.*?(?:</\1|\Z)|<!--.*?(?:-->|\Z)|\{", re.DOTALL | re.IGNORECASE
)
_BLOCK = re.compile(r"\{\s*(?:[#:]\w|/\w+\s*\}|@(?:const|debug)\b)")
_COMMENT = re.compile(r"\{\s*/\*(?:(?!\*/).)*\*/\s*\}", re.DOTALL)
_TAG = re.compile(r"(?:[(>?:&|,]|\breturn)\s*<[A-Za-z>]")
_BRACE = re.compile("[{}]")
_TRIES = 30
_FARTHEST = 100_000


def hide_expressions(text: str, *, astro: bool) -> str:
    front = _FRONT_MATTER.match(text) if astro else None
    start = front.end() if front else 0
    return overwrite(text, [(0, start, " "), *_stretches(text, start, astro)])


def _stretches(text: str, position: int, astro: bool) -> Iterator[tuple[int, int, str]]:
    while found := _NEXT.search(text, position):
        start, position = found.span()
        if found[0] != "{":
            continue
        if comment := _COMMENT.match(text, start):
            yield start, (position := comment.end()), " "
            continue
        if not (end := _end(text, start)):
            return
        if astro and (tag := _TAG.search(text, start, end)):
            # The tags are left to be read, with the code between them as their text.
            position = text.rindex("<", start, tag.end())
            yield start, position, CONTROL
            yield (
                text.rindex(">", start, end) + 1 if ">" in text[position:end] else end,
                end,
                CONTROL,
            )
        else:
            yield start, (position := end), CONTROL if _BLOCK.match(text, start) else COMPUTED


def _end(text: str, start: int) -> int:
    """Where the braces close. A string or a comment may hold one, so that takes the grammar."""
    depth = balanced = 0
    for brace in _BRACE.finditer(text, start, start + _FARTHEST):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            balanced = brace.end()
            break
    code = text[start + 1 : balanced - 1]
    if balanced and (_BLOCK.match(text, start) or not re.search("['\"`/]", code)):
        return balanced
    closers = islice(re.compile("}").finditer(text, start, start + _FARTHEST), _TRIES)
    ends = (balanced or start + 1, *(found.end() for found in closers))
    return next((end for end in ends if _is_code(text[start + 1 : end - 1])), balanced)


def _is_code(code: str) -> bool:
    import tree_sitter_typescript

    from seesay_engine.alt_text.markup.syntax_trees import parse

    code = re.sub(r"^\s*@\w+", "", code)
    return bool(code) and not parse(tree_sitter_typescript.language_tsx(), f"[{code}\n]").has_error
