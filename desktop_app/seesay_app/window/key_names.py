"""Keys, by the names that this system and language give them."""

import sys
from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication

from seesay_app.actions import ACTIONS
from seesay_app.hotkeys.keys import Key

# Voices skip these signs, so Qt's own text for a shortcut would lose its last key.
_SIGNS = {",": "Comma", ".": "Period", "-": "Minus", "+": "Plus"}
_ON_MACOS = {"Ctrl": "Control", "Alt": "Option", "Esc": "Escape"}


def key_name(key: Key | str) -> str:
    """Of a hotkey, or of a shortcut in Qt's spelling, whose Ctrl is Command on a Mac."""
    held, _, last = str(key)[:-1].rpartition("+")
    names = [*filter(None, held.split("+")), _SIGNS.get(last + str(key)[-1], last + str(key)[-1])]
    if sys.platform == "darwin":
        swapped = _ON_MACOS | ({"Ctrl": "Command"} if isinstance(key, str) else {})
        names = [swapped.get(name, name) for name in names]
    return "+".join(QCoreApplication.translate("QShortcut", name) for name in names)


def keys_of(action: str, hotkeys: Mapping[str, Key]) -> list[str]:
    """Its hotkey, and then its key in the window."""
    row = ACTIONS[action]
    return [key_name(key) for key in (hotkeys.get(action), row.shortcut or row.in_text) if key]
