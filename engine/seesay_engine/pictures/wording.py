"""Why a picture could not be opened, and what to do about it."""

from seesay_engine.catalogue import _


def empty() -> str:
    # Translators: follows the name of a file of zero bytes.
    return _("The file is empty. Save or download it again.")


def not_a_picture() -> str:
    # Translators: follows the name of a file. Keep the format names.
    return _(
        "This is not a picture that Seesay can open. "
        "Use JPEG, PNG, WebP, GIF, TIFF, BMP, ICO, HEIC, AVIF, SVG or PDF."
    )


def damaged() -> str:
    # Translators: follows the name of a picture or PDF file.
    return _("The file is damaged or cut short. Save or download it again.")


def locked_pdf() -> str:
    # Translators: follows the name of a file.
    return _(
        "This PDF is locked with a password. Open it in a PDF reader and save an unlocked copy."
    )


def too_many_bytes(limit: int) -> str:
    # Translators: follows the name of a file.
    return _("The file is over the limit of {limit} megabytes. Save a smaller copy.").format(
        limit=limit // 10**6
    )


def too_many_pixels(limit: int) -> str:
    # Translators: follows the name of a file.
    return _("The picture is over the limit of {limit} megapixels. Save a smaller copy.").format(
        limit=limit // 10**6
    )


def too_many_pages(pages: int, limit: int) -> str:
    # Translators: follows the name of a PDF or TIFF file.
    return _("It has {pages} pages, and the limit is {limit}. Split it into parts.").format(
        pages=pages, limit=limit
    )


def out_of_memory() -> str:
    # Translators: follows the name of a file.
    return _(
        "There is not enough memory for this picture. Close other programs, or save a smaller copy."
    )
