"""Makes a chat's paragraphs into messages: each with its sender, and without its time."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from seesay_engine.facts.reading import Paragraph, Word

_TIME = re.compile(r"(?i)\W*(?:\d{1,2}[:.]\d\d ?(?:[ap]\.?m)?|\d+ ?(?:min|[smhd]))\W*")
_MOST_NAME_WORDS = 3
_MOST_STAMP_HEIGHT = 0.85  # of the message's own type


def as_messages(paragraphs: Sequence[Paragraph]) -> tuple[Paragraph, ...]:
    if not paragraphs:
        return ()
    usual = max(paragraphs, key=lambda each: len(each.words)).line_height
    kept = [each for each in (_unstamped(one, usual) for one in paragraphs) if each.words]
    return tuple(
        replace(each, text=f"{each.text}:") if below and _is_sender(each, below) else each
        for each, below in zip_longest(kept, kept[1:])
    )


def _unstamped(paragraph: Paragraph, usual: float) -> Paragraph:
    """A time that was typed, as in "See you at 6:30", is as large as the rest and stays."""
    for count in (3, 2, 1):
        last = paragraph.words[-count:]
        if _is_stamp(last, usual) and paragraph.text.endswith(text := _joined(last)):
            rest = paragraph.text.removesuffix(text).rstrip(", ")
            return replace(paragraph, text=rest, words=paragraph.words[:-count])
    return paragraph


def _joined(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)


def _is_stamp(words: Sequence[Word], usual: float) -> bool:
    small = all(word.box.height < _MOST_STAMP_HEIGHT * usual for word in words)
    return small and bool(_TIME.fullmatch(_joined(words)))


def _is_sender(name: Paragraph, message: Paragraph) -> bool:
    line = name.line_height
    over = abs(name.box.left - message.box.left) < line and message.box.top - name.box.bottom < line
    short = len(name.words) <= _MOST_NAME_WORDS and name.text[-1].isalpha()
    return over and short and name.text.istitle()
