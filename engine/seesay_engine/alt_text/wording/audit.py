"""What is wrong with an image's alt text, and why a page could not be read or changed."""

from seesay_engine.alt_text.findings import Rule
from seesay_engine.catalogue import _


def message(rule: Rule) -> str:
    return {
        # Translators: a finding about an image on a web page.
        "missing-alt": _("This image has no alt text."),
        # Translators: a finding about an image on a web page.
        "unnamed-link": _(
            "This image is all that its link holds, and gives it no name. Say where the link goes."
        ),
        # Translators: a finding about an image on a web page.
        "unnamed-button": _("This image button has no name. Say what it does."),
        # Translators: a finding about an image on a web page.
        "file-name": _("The alt text is a file name."),
        # Translators: a finding about an image on a web page.
        "placeholder": _("The alt text is a placeholder."),
        # Translators: a finding about an image on a web page.
        "address": _("The alt text is an address."),
        # Translators: a finding about an image in a document.
        "generated": _("A program wrote this alt text, and nobody has reviewed it."),
        # Translators: a finding about an image on a web page.
        "repeats-link": _("The alt text repeats the link beside it, so it is heard twice."),
        # Translators: a finding about an image on a web page.
        "same-text": _("A different picture has the same alt text."),
        # Translators: a finding about an image on a web page.
        "mismatch": _("The alt text does not seem to match the picture."),
        # Translators: a finding about an image on a web page.
        "image-of": _(
            "A screen reader already says that this is an image. Start with what it shows."
        ),
        # Translators: a finding about an image on a web page.
        "too-long": _("The alt text is very long. Move the detail into the page."),
        # Translators: a finding about an image on a web page.
        "repeats-caption": _("The alt text repeats the caption, so it is heard twice."),
        # Translators: a finding about an image on a web page.
        "vague": _("The alt text says what kind of image this is, but not what it shows."),
        # Translators: a finding about an image on a web page.
        "empty-photo": _(
            "This large photograph has empty alt text, so screen readers pass over it."
        ),
        # Translators: a finding about a drawing on a web page. Keep SVG.
        "unnamed-svg": _("This large SVG drawing has no name. Name it, or mark it as decorative."),
    }[rule]


def untagged() -> str:
    # Translators: a finding about an image in a PDF.
    return _(
        "This PDF is untagged, so no picture in it can have alt text. Export it again with tags."
    )


def no_static_folder(path: str) -> str:
    # Translators: {path} was named as a folder of pictures.
    return _("There is no folder {path}. Check the name given to --static.").format(path=path)


def other_site(address: str) -> str:
    # Translators: follows a web address.
    return _(
        "It leads to {address}, which is on another site. Name that address to check it."
    ).format(address=address)


def too_slow(seconds: float) -> str:
    # Translators: follows a web address.
    return _("The site took over {seconds} seconds to answer. Try again later.").format(
        seconds=round(seconds)
    )


def unreachable() -> str:
    # Translators: follows a web address.
    return _("The site cannot be reached. Check the address and your connection.")


def too_many_redirects() -> str:
    # Translators: follows a web address.
    return _("The site redirects again and again. Check the address in a browser.")


def refused(status: int) -> str:
    # Translators: follows a web address. {status} is a number such as 404.
    return _("The site answered with error {status}. Check the address in a browser.").format(
        status=status
    )


def robots_forbid() -> str:
    # Translators: follows a web address. Keep robots.txt.
    return _(
        "The site's robots.txt asks programs not to read this page. Name it by itself to check it."
    )


def not_a_live_page() -> str:
    # Translators: follows a web address.
    return _("This is neither a web page nor a sitemap. Check the address.")


def too_many_pages(limit: int) -> str:
    # Translators: follows a web address.
    return _(
        "The sitemap lists more than {limit} pages. Name a smaller one, or check the source files."
    ).format(limit=limit)


def damaged_sitemap() -> str:
    # Translators: follows a web address.
    return _("The sitemap is damaged or cut short. Build it again.")


def changed_meanwhile() -> str:
    # Translators: follows the name of a file.
    return _("The file changed after it was checked, so it was left alone. Check it again.")


def changed_since_fix() -> str:
    # Translators: follows the name of a file.
    return _(
        "The file was edited after the fix, so it was left alone. Change its alt text by hand."
    )


def read_only() -> str:
    # Translators: follows the name of a file.
    return _("The file is read-only, so it was left alone. Make it writable and try again.")


def cannot_change(error: OSError) -> str:
    # Translators: follows the name of a file. {reason} comes from the operating system.
    return _(
        "The file cannot be changed: {reason}. Close other programs that use it, and check that "
        "you may write to its folder."
    ).format(reason=error.strerror or error)


def cannot_encode(encoding: str) -> str:
    # Translators: follows the name of a file.
    return _(
        "The text cannot be written in this file's encoding, {encoding}. Save the file as UTF-8."
    ).format(encoding=encoding)


def cannot_write_safely() -> str:
    # Translators: follows the name of a file.
    return _(
        "The alt text would not read back as it was meant, so the file was left alone. Write it by"
        " hand, or leave out unusual signs."
    )


def no_journal(path: str, reason: str) -> str:
    # Translators: {reason} comes from the operating system.
    return _(
        "The record for undoing changes, {path}, cannot be used: {reason}. Check that you may "
        "write there, or move it away."
    ).format(path=path, reason=reason)


def newer_format(path: str) -> str:
    # Translators: {path} is a file.
    return _("{path} was made by a newer Seesay. Update Seesay to use it.").format(path=path)


def nothing_to_undo(path: str) -> str:
    # Translators: {path} is a file or folder.
    return _("Seesay has no change to undo in {path}.").format(path=path)


def broken_baseline(path: str, line: int) -> str:
    # Translators: a baseline lists findings that the author accepts.
    return _(
        "{path} is not JSON at line {line}. Mend that line, or make a baseline with --accept and a "
        "new file name."
    ).format(path=path, line=line)


def no_baseline(path: str) -> str:
    # Translators: a baseline lists findings that the author accepts.
    return _("There is no baseline {path}. Check its name, or make it with --accept.").format(
        path=path
    )


def not_a_baseline(path: str) -> str:
    # Translators: keep "version" and "accepted".
    return _(
        '{path} is not a baseline: it lacks a "version" number or an "accepted" list. Make one '
        "with --accept and a new file name."
    ).format(path=path)


def baseline_not_utf8(path: str) -> str:
    # Translators: {path} is a file.
    return _("{path} is not in UTF-8. Save it again in that encoding.").format(path=path)


def bad_baseline_entry(path: str, number: int, key: str) -> str:
    # Translators: a baseline lists findings that the author accepts. {key} is such as "rule".
    return _('Entry {number} of {path} has no text for "{key}". Mend or delete that entry.').format(
        path=path, number=number, key=key
    )


def deleted_since_fix() -> str:
    # Translators: follows the name of a file.
    return _("It was deleted or moved after the fix, so there is nothing to restore.")


def signed() -> str:
    # Translators: follows the name of a document.
    return _(
        "A change would break its digital signature, so it was left alone. Use a copy with none."
    )


def cannot_be_decorative() -> str:
    # Translators: follows the name of a document.
    return _(
        "A picture in it cannot be marked as decorative, so it was left alone. Give that picture "
        "a text, or save the file in the newest format."
    )


def unread_language() -> str:
    # Translators: follows the name of a file. Keep --exclude.
    return _(
        "It has images, but Seesay cannot read its language, so they were not checked. Check the "
        "built site instead, and leave this file out with --exclude."
    )


def encrypted() -> str:
    # Translators: follows the name of a PDF.
    return _(
        "It is protected against changes, so it was left alone. Use a copy with no protection."
    )
