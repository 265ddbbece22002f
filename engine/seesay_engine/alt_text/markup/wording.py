"""Why a page could not be read."""

from seesay_engine.catalogue import _


def not_a_page() -> str:
    # Translators: follows the name of a file. Keep the names of the languages.
    return _(
        "This is not a kind of page that Seesay reads. Use HTML or its templates, a component, "
        "Markdown, reStructuredText, AsciiDoc, an office document, EPUB, PDF or a notebook."
    )


def not_text() -> str:
    # Translators: follows the name of a file.
    return _("This file does not hold text. Save the page again as UTF-8.")


def too_large(limit: int) -> str:
    # Translators: follows a file name or a web address.
    return _("It is over the limit of {limit} megabytes. Split it into parts.").format(
        limit=limit // 10**6
    )


def would_be_code(sign: str) -> str:
    # Translators: follows the name of a file. {sign} is such as {{.
    return _(
        "Here {sign} in alt text could be run as code, so the file was left alone. Leave that out."
    ).format(sign=sign)
