"""Finds pictures that are embedded as in Obsidian: ![[quay.jpg|The quay|300]]."""

import re
from collections.abc import Iterator

from seesay_engine.alt_text.markup.tree import Element, Mark, Slot

_EMBED = re.compile(
    r"!\[\[([^\[\]|#\n]{1,500}\.(?:jpe?g|png|gif|webp|avif|svg|bmp))(?:#[^\[\]|\n]*?)?()"
    r"(?:\\?\|(?!\d+(?:x\d+)?\]\])([^\[\]|\n]*?))?(?:\\?\|(\d+)(?:x\d+)?)?\]\]",
    re.IGNORECASE,
)


def find_embeds(view: str) -> Iterator[Mark]:
    for found in _EMBED.finditer(view):
        image = Element("img", found.start(), {"src": found[1], "width": found[4] or ""})
        if found[3] and found[3].strip():
            image.attributes["alt"] = found[3]
        line = view[view.rfind("\n", 0, found.start()) + 1 : found.start()]
        bar = "\\|" if line.lstrip().startswith("|") else "|"  # in a table
        span = found.span(2) if found[3] is None else found.span(3)
        image.slot = Slot(*span, "wiki", bar * (found[3] is None))
        yield Mark(*found.span(), image)
