"""What is said while moving through a result, and the kinds of file that it is saved as."""

from seesay_engine.catalogue import _


def none_further(kind: str) -> str:
    return {
        # Translators: the user asked for the next or the previous one.
        "heading": _("No more headings."),
        # Translators: the user asked for the next or the previous one.
        "list": _("No more lists."),
        # Translators: the user asked for the next or the previous one.
        "table": _("No more tables."),
        # Translators: the user asked for the next or the previous one.
        "field": _("No more fields or tick boxes."),
        # Translators: the user asked for the next or the previous one.
        "page": _("No more pages."),
        # Translators: the user asked for the next or the previous word that may be misread.
        "doubt": _("No more doubtful words."),
        # Translators: the user asked for the next or the previous one.
        "sentence": _("No more sentences."),
        # Translators: the user asked for the next or the previous one.
        "paragraph": _("No more paragraphs."),
        # Translators: the user asked for the next or the previous one.
        "bookmark": _("There are no bookmarks."),
    }[kind]


def into_table() -> str:
    # Translators: said after the size of a table. Tab is the key.
    return _("Press Tab to go through its cells.")


def doubtful(text: str) -> str:
    # Translators: {text} is a word, or a table's cell, that may have been misread.
    return _("{text}, may be misread").format(text=text)


def find_prompt() -> str:
    # Translators: labels a text field.
    return _("Words to find in the result")


def not_found(text: str) -> str:
    # Translators: {text} is what the user searched for.
    return _("{text} is not in the result.").format(text=text)


def wrapped(*, forward: bool) -> str:
    # Translators: a search reached one end of the text, and went on from the other.
    return _("From the top.") if forward else _("From the end.")


def file_kinds() -> dict[str, str]:
    return {
        # Translators: a kind of file.
        "txt": _("Text"),
        # Translators: a kind of file.
        "html": _("Web page, with headings and tables"),
        # Translators: a kind of file.
        "csv": _("Tables, for a spreadsheet"),
    }


def already_there(path: str) -> str:
    # Translators: the user asked to save under the name of a file that exists.
    return _("{path} exists already, and I will not replace it. Choose another name.").format(
        path=path
    )


def picture_of(name: str, number: int, total: int) -> str:
    # Translators: one picture inside a document, such as a slide show.
    text = _("{name}, picture {number} of {total}")
    return text.format(name=name, number=number, total=total)
