"""Joins words into paragraphs, and paragraphs into plain text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby

from seesay_engine.catalogue import _
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Word

CELL_BREAK = "\t"
# The dots that lead to a page number or a price.
LEADER = re.compile(r"(?: ?\.){5,} ?")


def line_text(words: Iterable[Word]) -> str:
    # In words, since no voice says a style and many skip symbols.
    # Translators: {text} has a line through it, like an old price.
    struck_out = _("(struck out: {text})")
    runs = groupby(words, lambda word: word.struck)
    texts = ((struck, " ".join(word.text for word in run)) for struck, run in runs)
    return " ".join(struck_out.format(text=text) if struck else text for struck, text in texts)


def join_lines(lines: Iterable[Sequence[Word]]) -> str:
    """One run of text, with words mended that were hyphenated at the end of a line."""
    text = ""
    for words in filter(None, lines):
        line = line_text(words)
        if text[-1:] == "-" and text[-2:-1].isalpha() and line[0].isalpha():
            text = text[:-1] if text[-2].islower() and line[0].islower() else text
        elif text and not (_needs_no_space(text[-1]) and _needs_no_space(line[0])):
            text += " "
        text += line
    return LEADER.sub(CELL_BREAK, text).strip()


def _needs_no_space(letter: str) -> bool:
    wide = unicodedata.east_asian_width(letter) in "WF"
    return wide and not unicodedata.name(letter, "").startswith("HANGUL")


def text_of(facts: Iterable[Fact]) -> str:
    """A line for each paragraph, with tabs between cells and a blank line between pages."""
    return "".join(fact.plain_text() for fact in facts).lstrip("\n").rstrip()
