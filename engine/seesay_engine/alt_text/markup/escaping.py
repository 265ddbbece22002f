"""Writes any text so that a source language takes it as text, and as nothing more."""

import re

from seesay_engine.alt_text.markup import wording as words
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.errors import SeesayError

_NAMED = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}


# These have no escape that hides such signs from a template engine, or from the page it prints.
_UNESCAPABLE = {
    "argument": re.compile(r"[<>\\]|\{[{%#]|[%}]\}|`"),
    "quoted": re.compile(r"\{[{%]"),
    "wiki": re.compile(r"[<`]|\{[{%]"),
}


def storable(slot: Slot, text: str) -> str:
    """A shortcode may print its argument between quotes with no escaping, so those are curled."""
    if slot.syntax != "argument":
        return text
    return re.sub(r'(?<![^\s(])"', "“", text).replace('"', "”")


def fill(slot: Slot, text: str, *, ascii_only: bool) -> str:
    """What to put in the slot's place, for a text of one line."""
    if slot.syntax in _UNESCAPABLE and (sign := _UNESCAPABLE[slot.syntax].search(text)):
        raise SeesayError(words.would_be_code(sign[0]))
    if slot.syntax == "rst":
        return slot.before + text if text else slot.before.rstrip(" ")
    if slot.syntax == "shortcode":
        return slot.before + text.replace('"', '\\"') + slot.after
    if slot.syntax == "ruby":
        return slot.before + re.sub(r'[\\"]|#(?=[{$@])|(?<=%)>', r"\\\g<0>", text) + slot.after
    if slot.syntax == "quoted":  # a string of YAML or R
        text = re.sub(r'[\\"]', r"\\\g<0>", text).replace("`", r"\u0060")
        return slot.before + text + slot.after
    if slot.syntax in ("wiki", "argument"):
        return slot.before + text + slot.after
    if slot.syntax == "asciidoc":
        text = re.sub(r'[\\"\]{}|+*_#`^~]|&(?=#?\w+;)', lambda found: f"&#{ord(found[0])};", text)
    elif slot.syntax == "pandoc":
        text = re.sub(r'[<>{}|`\\"]|&(?=#?\w+;)', _reference, text)
    elif slot.syntax == "html":
        # Braces and @ would start template code, and the rest would mean something to Markdown.
        text = re.sub(rf"[&<>{{}}@|`\\\[\]{slot.after}]", _reference, text)
    else:
        text = re.sub(r"[\\\[\]*|]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text)
        # knitr runs inline code even after a backslash, and Pandoc cites whatever follows an @.
        text = re.sub(r"[<>{}`]|(?<!\w)@|([$^~])(?=.*\1)|&(?=#?\w+;)", _reference, text)
    if ascii_only:
        text = text.encode("ascii", "xmlcharrefreplace").decode()
    return slot.before + text + slot.after


def _reference(found: re.Match[str]) -> str:
    return _NAMED.get(found[0], f"&#{ord(found[0])};")
