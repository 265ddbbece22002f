"""Why the pictures of a document could not be reached."""

from seesay_engine.catalogue import _


def unpacks_too_far(limit: int) -> str:
    # Translators: follows the name of a zipped file, such as a Word document.
    return _("It would unpack to over {limit} megabytes. Split it into parts.").format(
        limit=limit // 10**6
    )


def locked_or_old() -> str:
    # Translators: follows the name of a file. Keep the endings.
    return _(
        "This document is locked with a password, or is in an old format. Save an unlocked copy "
        "as .docx, .pptx or .xlsx."
    )


def no_pictures() -> str:
    # Translators: follows the name of a document or an e-mail.
    return _("It holds no pictures. Open it in its own program to read its text.")


def not_inside() -> str:
    # Translators: about one picture of a document.
    return _("This picture is only linked, or is drawn by the program. Take a screenshot of it.")


def too_intricate() -> str:
    # Translators: follows the name of a document.
    return _(
        "It has too many elements, or they are nested too deeply. Split it into parts, or save it "
        "again in its own program."
    )


def has_drm() -> str:
    # Translators: follows the name of an electronic book.
    return _("This book is locked with DRM. Use a copy without it, such as the publisher's own.")
