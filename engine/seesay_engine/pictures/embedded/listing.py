"""Tells a document by its content, and lists its pictures in reading order."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as files
from seesay_engine.pictures.embedded import wording as words
from seesay_engine.pictures.limits import MAX_PAGES

OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # which also wraps a new file that has a password
_NOTEBOOK = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"(?:cells|metadata|nbformat\w*)"')
_MAIL = re.compile(rb"(?:\xef\xbb\xbf)?(?:From .*\n)?(?:[A-Za-z][\w-]*:.*\n(?:[ \t].*\n)*){2}")

Reader = Callable[[], bytes]


def is_document(data: bytes) -> bool:
    start = data[:20_000]
    return start.startswith((b"PK\3\4", OLD_OFFICE)) or bool(
        _NOTEBOOK.match(start) or _MAIL.match(start)
    )


def pictures_inside(data: bytes) -> list[Reader]:
    """A picture that is shown many times, such as a logo, is listed once."""
    if data.startswith(OLD_OFFICE):
        raise SeesayError(words.locked_or_old())
    if data.startswith(b"PK"):
        found = _in_archive(data)
    elif _NOTEBOOK.match(data):
        from seesay_engine.pictures.embedded import notebook

        found = [held.read for held in notebook.held_in(notebook.read_cells(data))]
    else:
        found = [partial(bytes, picture) for picture in dict.fromkeys(_in_mail(data))]
    if not found:
        raise SeesayError(words.no_pictures())
    if len(found) > MAX_PAGES:
        raise SeesayError(files.too_many_pages(len(found), MAX_PAGES))
    return found


def _in_archive(data: bytes) -> list[Reader]:
    from seesay_engine.pictures.embedded import epub, office, open_document
    from seesay_engine.pictures.embedded.archive import Archive

    archive = Archive(data)
    if epub.MARK in archive:
        parts = list(epub.pictures(archive))
    elif kind := next((one for one in (office, open_document) if one.MARK in archive), None):
        parts = [drawing.picture for drawing in kind.drawings(archive) if not drawing.is_group]
    else:
        raise SeesayError(files.not_a_picture())

    def read(part: str) -> bytes:
        if part not in archive:
            raise SeesayError(words.not_inside())
        return archive.read(part)

    return [partial(read, part) for part in dict.fromkeys(parts)]


def _in_mail(data: bytes) -> Iterator[bytes]:
    """What is attached or inline. A picture on the web would tell its sender of the reading."""
    import email
    import mimetypes

    try:
        message = email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"))
        if "from" not in message and "mime-version" not in message:
            raise SeesayError(files.not_a_picture())
        for part in message.walk():
            named = mimetypes.guess_type(part.get_filename() or "")[0] or ""
            content = part.get_payload(decode=True)
            if isinstance(content, bytes) and "image/" in part.get_content_type() + named:
                yield content
    except RecursionError as error:
        raise SeesayError(files.damaged()) from error
