"""The command that starts this Seesay, for the system to keep."""

import re
import sys
from pathlib import Path

# GNOME gives hotkeys only to a name of this form, which the desktop entry must have too.
APP_ID = "app.seesay.Seesay"


def command(*arguments: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, *arguments]
    python = (
        Path(sys.executable).with_name("pythonw.exe") if sys.platform == "win32" else sys.executable
    )
    return [str(python), "-m", "seesay_app", *arguments]


def desktop_entry(*arguments: str) -> bytes:
    # The format escapes twice: once within an argument's quotes, and once as a string.
    quoted = " ".join(
        '"' + re.sub(r'(["`$\\])', r"\\\1", part) + '"' for part in command(*arguments)
    )
    line = quoted.replace("\\", "\\\\").replace("%", "%%")
    return f"[Desktop Entry]\nType=Application\nName=Seesay\nExec={line}\n".encode()
