"""How text that was read is said."""

from collections.abc import Callable, Sequence

from engine.reading.facts import Note, PageStart, Paragraph, ReadingFact
from engine.reading.text import CELL_BREAK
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
            # Translators: a warning about text in another alphabet. Keep the command.
            "unknown-script": _(
                "There is text in a script that I cannot read. To add Arabic, Cyrillic, "
                'Devanagari, Greek or Korean, run a command such as "seesay models install '
                'read-greek".'
            ),
            # Translators: a warning about blurred or very small text.
            "unclear": _("Some text is too unclear to read, and I have left it out."),
        }[fact.about]
    # Voices do not pause at a tab, so the figures of two cells would run together.
    text = fact.text.replace(CELL_BREAK, ", ")
    text, warning = translate(text), doubts([fact])
    if warning and text[-1:].isalnum():
        text += "."
    return f"{text} {warning}".strip()


def doubts(paragraphs: Sequence[Paragraph]) -> str:
    """A warning that names the figures which may have been misread, or nothing."""
    figures = [
        word.text.rstrip(".,;:")
        for paragraph in paragraphs
        for word in paragraph.words
        if word.unsure
    ]
    # Translators: {figures} is a list of numbers that may have been misread.
    return _("I am not sure of {figures}.").format(figures=", ".join(figures)) if figures else ""


def reader_title(script: str) -> str:
    return {
        # Translators: the name of a model that reads one script.
        "arabic": _("the reader for Arabic script"),
        # Translators: the name of a model that reads one script.
        "cyrillic": _("the reader for Cyrillic"),
        # Translators: the name of a model that reads one script.
        "devanagari": _("the reader for Devanagari"),
        # Translators: the name of a model that reads one script.
        "greek": _("the reader for Greek"),
        # Translators: the name of a model that reads one script.
        "korean": _("the reader for Korean"),
    }[script]
