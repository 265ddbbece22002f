"""What the words around a graphic say of it."""

import re
from collections.abc import Iterable

from seesay_engine.alt_text.document import Image
from seesay_engine.alt_text.page_rules import words_of

_MOST_HEADING_WORDS = 6  # a longer one is an article's
_LEAST_MENTIONED_LETTERS = 8  # a shorter label is in the text by chance
_MOST_MENTIONED = 3
_LEADS_IN = re.compile(
    r"\b(?:diagram|figure|chart|graph|plot|map|screenshot|image|picture|example)(?: below)? "
    r"(?:shows|illustrates|depicts) ([^.:!?]{15,150})[.:]?$"
)


def point_made(image: Image) -> str:
    """What the sentence that leads in to a picture says that it shows."""
    found = _LEADS_IN.search(image.before)
    return found[1] if found and not re.match(r"(?:this|that|it|them|what)\b", found[1]) else ""


def topic_of(heading: str) -> str:
    return (
        re.sub(r"^\d+[.)] |[:.]$", "", heading)
        if len(heading.split()) <= _MOST_HEADING_WORDS
        else ""
    )


def mentioned(labels: Iterable[str], image: Image) -> list[str]:
    """Of a screen's many words, those that the page speaks of are what it is there to show."""
    near = " ".join(words_of(f"{image.before} {image.after} {image.caption}"))
    long = (one for one in labels if len(one) >= _LEAST_MENTIONED_LETTERS)
    return [one for one in long if f" {' '.join(words_of(one))} " in f" {near} "][:_MOST_MENTIONED]
