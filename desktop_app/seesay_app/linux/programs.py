"""What a program is called, from the class of its windows."""

import configparser
from contextlib import suppress
from functools import lru_cache

import platformdirs


@lru_cache(64)
def program_name(instance: str, window_class: str) -> str:
    """The name in the desktop's menu, or else the class as words."""
    if window_class in ("Dialog", "Toplevel"):  # Tk's, whatever the program
        return ""
    folders = platformdirs.PlatformDirs("applications", multipath=True).iter_data_paths()
    names = [name for name in (window_class, window_class.lower(), instance) if "/" not in name]
    for path in (folder / f"{name}.desktop" for folder in folders for name in names):
        entry = configparser.RawConfigParser(strict=False)
        with suppress(configparser.Error, ValueError, KeyError):
            entry.read(path, "utf-8")
            name = entry["Desktop Entry"]["Name"]
            # "Chromium Web Browser" says no more than "Chromium".
            return window_class if name.startswith(f"{window_class} ") else name
    words = window_class.removesuffix(".exe").removesuffix(".py").rpartition(".")[2]
    return words[:1].upper() + words[1:].replace("-", " ").replace("_", " ")
