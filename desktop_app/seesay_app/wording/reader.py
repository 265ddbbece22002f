"""What the reader, its views and its lists say."""

from collections.abc import Sequence

from seesay_engine.catalogue import _, ngettext


def page(number: int) -> str:
    # Translators: said before what a search found on that page.
    return _("Page {number}.").format(number=number)


def page_of(number: int, pages: int) -> str:
    # Translators: shown above a document.
    return _("Page {number} of {pages}").format(number=number, pages=pages)


def on_page(text: str, number: int) -> str:
    # Translators: an entry in a list. {text} is a heading, a bookmark or a file's name.
    return _("{text}, page {number}").format(text=text, number=number)


def page_prompt() -> str:
    # Translators: labels a text field.
    return _("Number of the page")


def no_such_page(pages: int) -> str:
    # Translators: the user asked for a page that the document lacks.
    return _("Type a number from 1 to {pages}.").format(pages=pages)


def left_at(number: int, pages: int) -> str:
    # Translators: a file is opened again at the place where the user stopped.
    return _("Going on from page {number} of {pages}.").format(number=number, pages=pages)


def back_in(title: str) -> str:
    # Translators: {title} names the document that the user has returned to.
    return _("Back in {title}.").format(title=title)


def the_end() -> str:
    # Translators: said after the last sentence.
    return _("End of the document.")


def no_document() -> str:
    # Translators: the action needs a document.
    return _("No document is open. Open a file, or read with the camera.")


def closed() -> str:
    # Translators: the user closed the document.
    return _("The document is closed.")


def recognising(done: int, pages: int) -> str:
    # Translators: shown while the pages of a document are turned into text.
    return _("Working. Pages: {done} of {pages}").format(done=done, pages=pages)


def so_far(missing: int) -> str:
    # Translators: follows a search or a list that could not take in the whole document.
    return ngettext(
        "{count} page is not recognised yet.", "{count} pages are not recognised yet.", missing
    ).format(count=missing)


def pages_lost(lost: int, pages: int) -> str:
    # Translators: follows an error in the middle of a document.
    return _("Pages left unread: {lost} of {pages}.").format(lost=lost, pages=pages)


def saving_later() -> str:
    # Translators: the user saved a document that is still being recognised.
    return _("I will save it when every page is recognised.")


def not_saved() -> str:
    # Translators: a document was closed before all its pages were recognised.
    return _("The document was closed too soon to be saved. Open it, and save it again.")


def bookmark(text: str) -> str:
    # Translators: an entry in a list. {text} is the marked sentence.
    return _("Bookmark: {text}").format(text=text) if text else _("Bookmark")


def bookmark_set() -> str:
    # Translators: the user marked a sentence.
    return _("Bookmark set.")


def bookmark_removed() -> str:
    # Translators: the user marked a sentence that had a bookmark.
    return _("Bookmark removed.")


def no_contents() -> str:
    # Translators: the list of them would be empty.
    return _("There are no headings or bookmarks.")


def no_recent() -> str:
    # Translators: the list of them would be empty.
    return _("There are no recent files.")


def forget_recent() -> str:
    # Translators: asks before the list is emptied.
    return _("Forget the recent files, with their places and bookmarks?")


def number_of(number: int, count: int) -> str:
    # Translators: the place of a file in its folder, such as "3 of 40."
    return _("{number} of {count}.").format(number=number, count=count)


def with_keys(action: str, keys: Sequence[str]) -> str:
    # Translators: joins two keys that do the same.
    return f"{action}: {_(', or ').join(keys)}" if keys else action


def sound_kinds() -> dict[str, str]:
    # Translators: a kind of file.
    return {"mp3": _("Speech"), "wav": _("Speech, uncompressed")}


def recording() -> str:
    # Translators: a text is being written to a sound file.
    return _("Saving as speech.")


def view_is(view: str) -> str:
    return {
        # Translators: the window shows the text and the picture again.
        "both": _("Usual view."),
        # Translators: the window shows only the text.
        "text": _("Large text."),
        # Translators: the window shows only the picture. Plus, minus and the arrows are keys.
        "picture": _("Large picture. Plus and minus zoom, and the arrows move it."),
    }[view]


def magnifier() -> str:
    # Translators: a title over the camera's live picture.
    return _("Magnifier")


def magnifying() -> str:
    # Translators: plus, minus and Space are keys.
    return _("Magnifier. Plus and minus zoom, and Space freezes.")


def frozen() -> str:
    # Translators: the magnifier holds its picture. Space is a key.
    return _("Frozen. Space goes on.")


def manual_keys() -> str:
    # Translators: said when the manual opens. Keep F7, a key; Space is one too.
    return _("Space pauses, and F7 lists the headings.")


def no_manual() -> str:
    # Translators: its files are not where they should be.
    return _("The manual is missing. Install Seesay again.")


def photo_prompt() -> str:
    # Translators: labels a text field.
    return _("What the picture shows or says")


def folder_prompt() -> str:
    # Translators: labels a text field.
    return _("Folder to search")


def match(number: int, name: str) -> str:
    # Translators: {name} is that of a picture's file, which a search found.
    return _("Match {number}: {name}.").format(number=number, name=name)


def no_more_matches() -> str:
    # Translators: the user stepped past the first or last picture that a search found.
    return _("No more matches.")
