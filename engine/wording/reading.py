"""How text that was read is said."""

from collections.abc import Callable, Sequence

from engine.reading.facts import Note, PageStart, Paragraph, ReadingFact
from engine.wording.catalogue import _


def say(fact: ReadingFact, translate: Callable[[str], str] = str) -> str:
    """Word one fact. `translate` gets the part that comes from the picture, not from us."""
    if isinstance(fact, PageStart):
        # Translators: said before each page of a document.
        return _("Page {number} of {pages}.").format(number=fact.number, pages=fact.pages)
    if isinstance(fact, Note):
        return {
            # Translators: the result of reading a picture.
            "no-text": _("No text found."),
            # Translators: a warning about text that was read.
            "handwriting": _("This looks like handwriting, which I read poorly."),
            # Translators: a warning about text in another alphabet.
            "unknown-script": _("There is text in a script that I cannot read."),
        }[fact.about]
    return f"{translate(fact.text)} {doubts([fact])}".strip()


def doubts(paragraphs: Sequence[Paragraph]) -> str:
    """A warning that names the figures which may have been misread, or nothing."""
    figures = [word.text for paragraph in paragraphs for word in paragraph.words if word.unsure]
    # Translators: {figures} is a list of numbers that may have been misread.
    return _("I am not sure of {figures}.").format(figures=", ".join(figures)) if figures else ""
