"""Why a text cannot be accepted."""

from seesay_engine.catalogue import _


def nothing_typed() -> str:
    # Translators: Accept was pressed with an empty box.
    return _("Type the alt text first, or mark the image as decorative.")


def needs_a_name() -> str:
    # Translators: Mark decorative was pressed.
    return _("A link or button needs a name, so this image cannot be decorative.")


def not_writable() -> str:
    # Translators: about one image.
    return _("Seesay cannot safely write this one. Change it in your editor.")
