"""Makes a chat's paragraphs into messages: each with its sender, and without its time."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from seesay_engine.facts.reading import Paragraph, Word
from seesay_engine.pictures.boxes import level
from seesay_engine.pictures.picture import Box

_TIME = re.compile(r"(?i)\W*(?:\d{1,2}[:.]\d\d ?(?:[ap]\.?m)?|\d+ ?(?:min|[smhd]))\W*")
_MOST_NAME_WORDS = 3


def as_messages(paragraphs: Sequence[Paragraph]) -> tuple[Paragraph, ...]:
    kept: list[Paragraph] = []
    for paragraph in paragraphs:
        if (message := _unstamped(paragraph, kept[-1].words if kept else ())).words:
            kept.append(message)
    return tuple(
        replace(each, text=f"{each.text}:") if below and _is_sender(each, below) else each
        for each, below in zip_longest(kept, kept[1:])
    )


def _unstamped(paragraph: Paragraph, above: Sequence[Word]) -> Paragraph:
    for count in (3, 2, 1):
        before, last = paragraph.words[:-count], paragraph.words[-count:]
        text = " ".join(word.text for word in last)
        if _TIME.fullmatch(text) and _is_set_apart(last[0].box, before or above):
            rest = paragraph.text.removesuffix(text).rstrip(", ")
            return replace(paragraph, text=rest, words=before)
    return paragraph


def _is_set_apart(time: Box, message: Sequence[Word]) -> bool:
    """A stamp stands in its bubble's corner. A time that was typed runs on, or starts a line."""
    if not message:
        return False
    end, line = message[-1].box, time.height
    if level(end, time):
        return time.left - end.right > line / 2
    indented = time.left > min(word.box.left for word in message) + line / 2
    return indented and time.top - end.bottom < line


def _is_sender(name: Paragraph, message: Paragraph) -> bool:
    line = name.line_height
    over = abs(name.box.left - message.box.left) < line and message.box.top - name.box.bottom < line
    short = len(name.words) <= _MOST_NAME_WORDS and name.text[-1].isalpha()
    return over and short and name.text.istitle()
