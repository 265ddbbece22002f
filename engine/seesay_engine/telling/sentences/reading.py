"""How text that was read is said."""

from collections.abc import Sequence
from dataclasses import replace

from seesay_engine.catalogue import _
from seesay_engine.facts.reading import Comment, Doubt, Note, PageStart, Paragraph
from seesay_engine.facts.text import CELL_BREAK
from seesay_engine.reading.doubts import Doubts
from seesay_engine.telling.sentences.figures import spoken_figures
from seesay_engine.telling.tell import Translate, tell


@tell.register
def _page(fact: PageStart, translate: Translate = str) -> str:
    # Translators: said before each page of a document.
    return _("Page {number} of {pages}.").format(number=fact.number, pages=fact.pages)


@tell.register
def _note(fact: Note, translate: Translate = str) -> str:
    if fact.script:
        # Translators: {script} is the name of an alphabet, such as Greek.
        said = _("There is text that I cannot read, probably in {script} script.")
        return said.format(script=_script_name(fact.script))
    return {
        # Translators: the result of reading a picture.
        "no-text": _("No text found."),
        # Translators: a warning about text that was read.
        "handwriting": _("This looks like handwriting, so some words may be wrong."),
        # Translators: a warning about text in another alphabet.
        "unknown-script": _("There is text in a script that I cannot read."),
        # Translators: a warning about a kind of PDF file. Keep "XFA".
        "dynamic-form": _(
            "This is a dynamic XFA form, whose content I cannot read. "
            "Open it in Adobe Acrobat Reader, or ask for a plain PDF."
        ),
        # Translators: a warning about blurred or very small text.
        "unclear": _("Some text is too unclear to read, and I have left it out."),
    }[fact.problem]


def _script_name(script: str) -> str:
    return {
        # Translators: the name of a script.
        "Arabic": _("Arabic"),
        # Translators: the name of a script.
        "Cyrillic": _("Cyrillic"),
        # Translators: the name of a script.
        "Devanagari": _("Devanagari"),
        # Translators: the name of a script.
        "Greek": _("Greek"),
        # Translators: the name of a script.
        "Hebrew": _("Hebrew"),
        # Translators: the name of a script.
        "Korean": _("Korean"),
        # Translators: the name of a script.
        "Thai": _("Thai"),
    }[script]


@tell.register
def _paragraph(fact: Paragraph, translate: Translate = str) -> str:
    # Voices do not pause at a tab, so the figures of two cells would run together.
    return translate(spoken_figures(fact.text).replace(CELL_BREAK, ", "))


@tell.register
def _comment(fact: Comment, translate: Translate = str) -> str:
    return replace(fact, text=translate(fact.text)).plain_text().strip()


@tell.register
def _doubt(fact: Doubt, translate: Translate = str) -> str:
    # Translators: {figures} is a list of numbers that may have been misread.
    named = _("I am not sure of {figures}.").format(figures=", ".join(fact.figures))
    # Translators: said once, after the first few doubtful figures of a page have been named.
    others = _("Other figures on this page may be wrong too.")
    return " ".join([named] * bool(fact.figures) + [others] * fact.more)


def doubts(paragraphs: Sequence[Paragraph]) -> str:
    """A warning that names the figures of a short text which may have been misread, or nothing."""
    words = [word for paragraph in paragraphs for word in paragraph.words]
    return " ".join(map(tell, Doubts(sparse=True).about(words)))
