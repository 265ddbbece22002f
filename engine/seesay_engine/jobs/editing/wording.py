"""What is said about a caption that was checked."""

from seesay_engine.catalogue import _
from seesay_engine.facts.edit import Change, Doubt, Edit


def say(edit: Edit) -> str:
    if edit.note == "not-english":
        # Translators: the result of checking a caption.
        return _("The caption does not seem to be in English, so I left it alone.")
    if edit.note == "not-a-photo":
        # Translators: the result of checking a caption.
        return _("I can check only the captions of photographs, so I left this one alone.")
    if not (edit.changes or edit.doubts):
        # Translators: the result of checking a caption. It does not promise that all is right.
        return _("I found nothing to change.")
    return " ".join([*map(_change, edit.changes), *map(_doubt, edit.doubts)])


def _doubt(doubt: Doubt) -> str:
    # Translators: {word} is a word of a caption that may be wrong for its picture.
    return _('I could not see "{word}" in the picture, but I left it.').format(word=doubt.word)


def _change(change: Change) -> str:
    before, after = change.before.strip(), change.after.strip()
    if not before:
        # Translators: {after} is a word or words put into a caption.
        return _("Added {after}.").format(after=after)
    if not after:
        # Translators: {before} is a word or words taken out of a caption.
        return _("Took out {before}.").format(before=before)
    # Translators: as in "Changed cat to dog."
    return _("Changed {before} to {after}.").format(before=before, after=after)


def empty() -> str:
    # Translators: an error.
    return _("The caption has no words. Give a sentence about the picture.")


def too_long(limit: int) -> str:
    # Translators: an error.
    return _("The caption is over the limit of {limit} characters. Check a part at a time.").format(
        limit=limit
    )


def bad_line() -> str:
    # Translators: follows a file name and line number. Keep the example as it is.
    return _(
        'Each line must be JSON like {"picture": "dog.jpg", "caption": "A dog"}, with a slash or '
        "two backslashes between folders."
    )


def not_utf8() -> str:
    # Translators: follows a file name and line number.
    return _("This is not UTF-8 text. Save the file as UTF-8.")


def empty_batch() -> str:
    # Translators: follows a file name.
    return _("The file has no lines. Put one picture and its caption on each line.")
