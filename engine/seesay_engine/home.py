"""Where Seesay keeps things for this user. SEESAY_HOME moves them all."""

import os
import stat
from contextlib import suppress
from pathlib import Path

import platformdirs

_OWN_FILES = ("alt-undo.sqlite*", "seesay.log*")


def _folder(usual: Path, within_home: str) -> Path:
    home = os.environ.get("SEESAY_HOME")
    if home:
        usual = _private(Path(home).expanduser()) / within_home
    return _private(usual)


def _private(folder: Path) -> Path:
    """Make the folder the user's alone: it holds pages and words that nobody else may read."""
    with suppress(OSError):  # whoever writes there says why it cannot be done
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        mode = folder.stat().st_mode
        if mode & stat.S_ISVTX:  # meant for everyone, as /tmp is, so close only our own files
            for path in (path for name in _OWN_FILES for path in folder.glob(name)):
                path.chmod(0o600)
        elif mode & 0o077 and os.name != "nt":  # there, a folder in the profile is private
            folder.chmod(stat.S_IMODE(mode) & ~0o077)
    return folder


def data_folder() -> Path:
    # Every command asks for this folder, so an older release's cache is closed at the first one.
    cache_folder()
    return _folder(platformdirs.user_data_path("Seesay", appauthor=False), "")


def settings_folder() -> Path:
    return _folder(platformdirs.user_config_path("Seesay", appauthor=False), "")


def cache_folder() -> Path:
    return _folder(platformdirs.user_cache_path("Seesay", appauthor=False), "cache")
