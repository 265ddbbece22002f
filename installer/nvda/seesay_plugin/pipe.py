"""Reaches the running Seesay as a second launch does, with only the standard library."""

import hashlib
import os
from pathlib import Path


def send(message: str) -> None:
    home = os.environ.get("SEESAY_HOME")
    folder = Path(home).expanduser() if home else Path(os.environ["LOCALAPPDATA"], "Seesay")
    name = f"seesay-{hashlib.sha256(bytes(folder.absolute())).hexdigest()[:16]}"
    # It does not wait for the reply, since a busy Seesay must not freeze NVDA.
    with Path(rf"\\.\pipe\{name}").open("r+b", buffering=0) as pipe:
        pipe.write(f"{message}\n".encode())
