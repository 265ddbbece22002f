"""Hides template code (Jinja, Django, Liquid, Go, PHP and their kin) from the markup parsers."""

import re
from collections.abc import Iterator

from seesay_engine.alt_text.markup.tree import COMPUTED, CONTROL, overwrite

_KEEP = ""
_ANYTHING = r"(?s:.*?)"
# A stray opener in prose or a code sample must not pair with the end of some later tag.
_IN_TAG = r"(?s:(?!\{[{%]\s).){0,5000}?"
# Each kind is its opener, what it may hold, its closer, and what it is overwritten with.
_KINDS = (
    (r"\{%[-\s]*comment\b", _ANYTHING, r"endcomment[-\s]*%\}", " "),
    (r"\{%[-\s]*highlight\b", _ANYTHING, r"endhighlight[-\s]*%\}", COMPUTED),
    # Changing the text in a translated block would cut it off from its translations.
    (r"\{%[-\s]*blocktrans", _ANYTHING, r"endblocktrans\w*[-\s]*%\}", COMPUTED),
    (r"\{%[-\s]*trans\b(?![^%]*['\"])", _ANYTHING, r"endtrans[-\s]*%\}", COMPUTED),
    (r"\{\{[<%]\s*highlight\b", _ANYTHING, r"/\s*highlight\s*[>%]\}\}", COMPUTED),
    (r"\{\{<\s*figure\b", _ANYTHING, r">\}\}", COMPUTED),
    (r"\{\{[-<%\s]*/\*", _ANYTHING, r"\*/[->%\s]*\}\}", " "),
    (r"\{\{!?--", _ANYTHING, r"--\}\}", " "),
    (r"\{\{~?!(?!!)", _IN_TAG, r"\}\}", " "),
    (r"\{#(?![\w-]+(?:\}|\s+[.\w-]+[=}]))", _ANYTHING, r"#\}", " "),
    (r"\{%[-+\s]*(?:end\w+|if|elif|elsif|else|unless|for|with)\b", _IN_TAG, r"%\}", CONTROL),
    (r"\{\{[-\s]*(?:end|if|else|with|range)\b", _IN_TAG, r"\}\}", CONTROL),
    (r"\{\{~?(?:[#^](?:if|unless|each|foreach|with)\b|/\w)", _IN_TAG, r"\}\}", CONTROL),
    (r"\{\{\{", _IN_TAG, r"\}\}\}", COMPUTED),
    (r"\{%", _IN_TAG, r"%\}", COMPUTED),
    (r"\{\{", _IN_TAG, r"\}\}", COMPUTED),
    (r"\{!!", _IN_TAG, r"!!\}", COMPUTED),
    (r"\$\{(?=[\w.])", r"[^{}\n]{0,300}", r"\}", COMPUTED),
    (r"<%", _IN_TAG, r"%>", COMPUTED),
    # Braces mean something else in scripts and styles, and nothing in comments.
    (r"<script\b[^>{]*>", _ANYTHING, r"</script", _KEEP),
    (r"<style\b[^>{]*>", _ANYTHING, r"</style", _KEEP),
    (r"<!--", _ANYTHING, r"-->", _KEEP),
)
_OPENER = re.compile(f"(?=[{{<$])(?:{'|'.join(f'({kind[0]})' for kind in _KINDS)})", re.IGNORECASE)
_RESTS = [re.compile(inside + closer, re.IGNORECASE) for _, inside, closer, _ in _KINDS]
_CLOSERS = [re.compile(closer, re.IGNORECASE) for _, _, closer, _ in _KINDS]


def hide_templates(text: str) -> str:
    return overwrite(text, _tags(text))


def _tags(text: str) -> Iterator[tuple[int, int, str]]:
    position = 0
    # Knowing where each kind next closes saves a search from every opener that never does.
    next_close = [-1.0] * len(_KINDS)
    while opener := _OPENER.search(text, position):
        kind, position = (opener.lastindex or 0) - 1, opener.end()
        if next_close[kind] < position:
            closer = _CLOSERS[kind].search(text, position)
            next_close[kind] = closer.start() if closer else float("inf")
        if next_close[kind] < len(text) and (rest := _RESTS[kind].match(text, position)):
            position = rest.end()
            if filler := _KINDS[kind][3]:
                yield opener.start(), position, filler


def hide_php(text: str) -> str:
    """Keep only what is outside PHP's tags. A string may hold "?>", so this takes its grammar."""
    if not re.search(r"<\?(?!xml)", text):
        return text
    import tree_sitter_php

    from seesay_engine.alt_text.markup.syntax_trees import descendants, parse

    code, start = [], None
    for node in descendants(parse(tree_sitter_php.language_php(), text)):
        if node.type == "php_tag" and start is None:
            start = node.start_byte
        elif node.type == "php_end_tag" and start is not None:
            code.append((start, node.end_byte, COMPUTED))
            start = None
    return overwrite(text, code if start is None else [*code, (start, len(text), COMPUTED)])
