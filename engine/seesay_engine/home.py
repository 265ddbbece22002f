"""Where Seesay keeps things for this user. SEESAY_HOME moves them all."""

import os
from pathlib import Path

import platformdirs


def _folder(usual: Path, within_home: str) -> Path:
    home = os.environ.get("SEESAY_HOME")
    return Path(home).expanduser() / within_home if home else usual


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path("Seesay", appauthor=False), "")


def settings_folder() -> Path:
    return _folder(platformdirs.user_config_path("Seesay", appauthor=False), "")


def cache_folder() -> Path:
    return _folder(platformdirs.user_cache_path("Seesay", appauthor=False), "cache")
