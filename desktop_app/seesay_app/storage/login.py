"""Starts Seesay, with its window hidden, when the user logs in."""

import plistlib
import subprocess
import sys
from pathlib import Path

import platformdirs
from PySide6.QtCore import QSettings

from seesay_app.launcher import command, desktop_entry
from seesay_engine.errors import SeesayError
from seesay_engine.files import unwritable, write_whole

_RUN_KEY = r"HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run"
_HIDDEN = ("app", "hide")
_ON_WINDOWS, _ON_MACOS = sys.platform == "win32", sys.platform == "darwin"


def starts_at_login() -> bool:
    return _registry().contains("Seesay") if _ON_WINDOWS else _entry().exists()


def start_at_login(wanted: bool) -> None:
    if _ON_WINDOWS and wanted:
        _registry().setValue("Seesay", subprocess.list2cmdline(command(*_HIDDEN)))
    elif _ON_WINDOWS:
        _registry().remove("Seesay")
    elif wanted:
        write_whole(_entry(), _launch_agent() if _ON_MACOS else desktop_entry(*_HIDDEN))
    else:
        try:
            _entry().unlink(missing_ok=True)
        except OSError as error:
            raise SeesayError(unwritable(str(_entry()), error)) from error


def renew_login_entry() -> None:
    """An entry from an earlier release, or from another place, may name a program that is gone."""
    if starts_at_login():
        start_at_login(wanted=True)


def _registry() -> QSettings:
    return QSettings(_RUN_KEY, QSettings.Format.NativeFormat)


def _entry() -> Path:
    if _ON_MACOS:
        return Path.home() / "Library" / "LaunchAgents" / "seesay.plist"
    return platformdirs.user_config_path() / "autostart" / "seesay.desktop"


def _launch_agent() -> bytes:
    return plistlib.dumps(
        {"Label": "seesay", "ProgramArguments": command(*_HIDDEN), "RunAtLoad": True}
    )
