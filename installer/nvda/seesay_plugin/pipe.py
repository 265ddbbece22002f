"""Reaches the running Seesay as a second launch does, with only the standard library."""

import hashlib
import os
import threading
from collections.abc import Callable
from pathlib import Path


def send(message: str, failed: Callable[[], None]) -> None:
    """Returns at once. Qt's pipe has no buffer, so a write lasts until Seesay reads it."""

    def write() -> None:
        try:
            with _pipe().open("r+b", buffering=0) as pipe:
                pipe.write(f"{message}\n".encode())
        except OSError:
            failed()

    threading.Thread(target=write, daemon=True).start()


def _pipe() -> Path:
    home = os.environ.get("SEESAY_HOME")
    folder = Path(home).expanduser() if home else Path(os.environ["LOCALAPPDATA"], "Seesay")
    return Path(rf"\\.\pipe\seesay-{hashlib.sha256(bytes(folder.absolute())).hexdigest()[:16]}")
