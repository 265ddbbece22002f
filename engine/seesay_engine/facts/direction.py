"""Puts letters that were found from left to right into the order in which they are read."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

# Unicode's classes, each as one letter: right to left, left to right, number, its separators and
# its signs. All else is neutral.
_CLASSES = {"R": "R", "AL": "R", "L": "L", "EN": "N", "AN": "N", "CS": "s", "ES": "s", "ET": "t"}
_NUMBER = r"t*N(?:s?N)*t*"
_RIGHTWARD = re.compile(rf"L(?:[^R]*[LN]t*)?|{_NUMBER}")
_LEFTWARD = re.compile(r"R(?:[^L]*R)?")


def _classes(letters: Iterable[str]) -> str:
    return "".join(_CLASSES.get(unicodedata.bidirectional(text[0]), " ") for text in letters)


def is_leftward(text: str) -> bool:
    return not text.isascii() and "R" in _classes(text)


def mostly_leftward(texts: Iterable[str]) -> bool:
    text = "".join(texts)
    classes = "" if text.isascii() else _classes(text)
    return classes.count("R") > classes.count("L")


def spoken_order(letters: Sequence[str], *, leftward_page: bool = False) -> list[int]:
    """Indexes into a line's letters and spaces."""
    classes = _classes(letters)
    if any(unicodedata.bidirectional(text[0]) == "AL" for text in letters):
        classes = classes.replace("t", " ")  # in Arabic, a sign is no part of its number
    order = list(range(len(letters)))
    if "R" not in classes:
        return order
    whole = leftward_page or mostly_leftward(letters)
    for start, stop in (
        [(0, len(order))] if whole else map(re.Match.span, _LEFTWARD.finditer(classes))
    ):
        for inner in _RIGHTWARD.finditer(classes, start, stop):
            order[inner.start() : inner.end()] = reversed(order[inner.start() : inner.end()])
        order[start:stop] = reversed(order[start:stop])
    return order
