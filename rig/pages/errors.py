"""Counts errors as edits. All white space is one space, and all else must match exactly."""

import re

from rapidfuzz.distance import Levenshtein

UNITS = {
    "characters": lambda text: " ".join(text.split()),
    "words": str.split,
    "digits": lambda text: re.findall(r"\d|(?<=\d)[.,/](?=\d)", text),
}


def errors(truth: str, found: str, unit: str) -> tuple[int, int]:
    """The edits that turn one text into the other, and the length of the true one."""
    wanted = UNITS[unit](truth)
    return Levenshtein.distance(wanted, UNITS[unit](found)), len(wanted)
