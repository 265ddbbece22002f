"""What is said while finding and pressing things on the screen."""

from seesay_engine.catalogue import _


def no_picture_at_cursor() -> str:
    # Translators: the reading cursor is a screen reader's; the focus is the keyboard's.
    return _("I find no picture at the reading cursor. This is what has the focus.")


def next_to_cursor(number: int, total: int) -> str:
    if total == 1:
        # Translators: starts a description; the reading cursor is a screen reader's.
        return _("The picture next to the reading cursor.")
    # Translators: starts a description; the reading cursor is a screen reader's.
    text = _("Picture {number} of {total} near the reading cursor. Press again for the next.")
    return text.format(number=number, total=total)


def controls() -> str:
    # Translators: names a list of the buttons, fields and words of another program.
    return _("Controls")


def filter_name() -> str:
    # Translators: names a field; typing there shortens a list.
    return _("Filter")


def press() -> str:
    # Translators: a button that clicks the chosen control of another program.
    return _("Press")


def how_to_press() -> str:
    # Translators: said when the list of another program's controls opens.
    return _("Type to find one, and press Enter to click it.")


def nothing_to_press() -> str:
    # Translators: the list of another program's controls would be empty.
    return _("I find no controls and no words in this window.")


def no_match(text: str) -> str:
    # Translators: {text} was typed or said, to find a control or a word on the screen.
    return _("Nothing matches {text}.").format(text=text)


def moved() -> str:
    # Translators: the screen has changed since it was looked at.
    return _("The window has changed there, so nothing was clicked. Look at it again.")


def nothing_changed() -> str:
    # Translators: said after a click.
    return _("I see no change.")


def no_new_words() -> str:
    # Translators: said after a click.
    return _("There are no new words.")
