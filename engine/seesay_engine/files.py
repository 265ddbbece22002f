"""Writes a file whole or not at all, and says why one cannot be used."""

import os
import tempfile
from pathlib import Path

from seesay_engine.catalogue import _
from seesay_engine.errors import SeesayError


def unreadable(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        # Translators: follows the name of a file.
        return _("There is no such file. Check its name and folder.")
    # Translators: follows the name of a file. {reason} comes from the operating system.
    return _("The file cannot be opened: {reason}. Check that it is a file you may read.").format(
        reason=error.strerror or error
    )


def unwritable(path: str, error: OSError) -> str:
    # Translators: {reason} comes from the operating system, such as "Permission denied".
    return _("{path} cannot be written: {reason}. Choose another place.").format(
        path=path, reason=error.strerror or error
    )


def write_whole(path: Path, content: bytes, *, new: bool = False) -> None:
    """The file is readable by its owner alone. A `new` one never replaces another."""
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".seesay-", delete=False) as file:
            draft = Path(file.name)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if new:
            path.touch(exist_ok=False)
        draft.replace(path)
    except OSError as error:
        if draft:
            draft.unlink(missing_ok=True)
        raise SeesayError(unwritable(str(path), error)) from error
