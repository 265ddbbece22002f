"""Replaces a user's file in one step, and keeps its permissions."""

import hashlib
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.files import unwritable
from seesay_engine.home import data_folder


def save(path: Path, data: bytes) -> None:
    """Write a report, a plan or a baseline. If that fails, the old one stays."""
    try:
        _replace(path.resolve(), data, lambda: None)
    except OSError as error:
        raise SeesayError(unwritable(str(path), error)) from error


def swap(path: Path, expected: bytes, data: bytes) -> None:
    """Write a document, unless it has changed or is read-only."""

    def check() -> None:
        if not path.stat().st_mode & 0o222:
            raise SeesayError(words.read_only())
        if path.read_bytes() != expected:
            raise SeesayError(words.changed_meanwhile())

    try:
        _replace(path, data, check)
    except OSError as error:
        raise SeesayError(words.cannot_change(error)) from error


def remove_drafts(path: Path) -> None:
    for draft in _drafts(path):
        with suppress(OSError):
            draft.unlink()


def _drafts(path: Path) -> tuple[Path, Path]:
    """Its draft among Seesay's own files, and the one beside it."""
    away, beside = (
        f".{hashlib.sha256(os.fsencode(name)).hexdigest()[:12]}.seesay"
        for name in (path, path.name)
    )
    return data_folder() / away, path.with_name(beside)


def _replace(path: Path, data: bytes, check: Callable[[], None]) -> None:
    away, beside = _drafts(path)
    remove_drafts(path)
    try:
        # Where a file can be made with no name, no kill leaves a draft in the user's folder.
        descriptor, nameless = os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), True
    except (AttributeError, OSError):
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
        descriptor, nameless = os.open(beside, flags, 0o666), False
    draft = Path(f"/proc/self/fd/{descriptor}") if nameless else beside
    try:
        with os.fdopen(descriptor, "wb") as file:
            with suppress(FileNotFoundError):
                _take_after(path, draft)
            file.write(data)
            file.flush()
            os.fsync(descriptor)
            check()
            if nameless:
                draft = _named(descriptor, away, beside)
        draft.replace(path)
    finally:
        remove_drafts(path)


def _take_after(path: Path, draft: Path) -> None:
    status = path.stat()
    shutil.copymode(path, draft)
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, status.st_uid, status.st_gid)


def _named(descriptor: int, away: Path, beside: Path) -> Path:
    # Naming a folder's descriptor, which is ignored, makes Python follow the link in /proc.
    source = f"/proc/self/fd/{descriptor}"
    try:
        os.link(source, away, src_dir_fd=descriptor)
    except OSError:  # it is on another disk
        os.link(source, beside, src_dir_fd=descriptor)
        return beside
    return away
