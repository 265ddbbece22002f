"""Writes any text so that a source language takes it as text, and as nothing more."""

import re

from seesay_engine.alt_text.markup.tree import Slot

_NAMED = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}


def fill(slot: Slot, text: str, *, ascii_only: bool) -> str:
    """What to put in the slot's place, for a text of one line."""
    if slot.syntax == "rst":
        return slot.before + text if text else slot.before.rstrip(" ")
    if slot.syntax == "shortcode":
        return slot.before + text.replace('"', '\\"') + slot.after
    if slot.syntax in ("quoted", "ruby"):
        signs = r'[\\"]|#(?=[{$@])|(?<=%)>' if slot.syntax == "ruby" else r'[\\"]'
        return slot.before + re.sub(signs, r"\\\g<0>", text) + slot.after
    if slot.syntax == "wiki":  # which has no escapes
        return slot.before + text
    if slot.syntax == "asciidoc":
        text = re.sub(r'[\\"\]{}|+*_#`^~]|&(?=#?\w+;)', lambda found: f"&#{ord(found[0])};", text)
    elif slot.syntax == "html":
        # Braces and @ would start template code, and the rest would mean something to Markdown.
        text = re.sub(rf"[&<>{{}}@|`\\\[\]{slot.after}]", _reference, text)
    else:
        text = re.sub(r"[\\\[\]*`|]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text)
        text = re.sub(r"[<>{}]|\$(?=.*\$)|&(?=#?\w+;)", _reference, text)
    if ascii_only:
        text = text.encode("ascii", "xmlcharrefreplace").decode()
    return slot.before + text + slot.after


def _reference(found: re.Match[str]) -> str:
    return _NAMED.get(found[0], f"&#{ord(found[0])};")
