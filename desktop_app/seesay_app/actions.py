"""The one table of actions, which feeds the menus, hotkeys, help and `seesay app ACTION`.

Under an action's name, `wording.actions` has its label, the engine's `listening.phrases` has what
calls it by voice, if anything, and one part of `assistant` has its handler.
"""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from seesay_app.hotkeys.keys import Key

# What each part of the app does, by the name of the action.
Handlers = dict[str, Callable[[], object]]

# Not Ctrl+Alt, which is AltGr and VoiceOver's prefix, nor Insert or Caps Lock, which the other
# screen readers use. Windows keeps B, L and the digits of this prefix for itself.
_PREFIX = "Ctrl+Shift+Meta+"
# PowerToys has R and T for Crop And Lock, and M for Screen Ruler.
_MOVED_ON_WINDOWS = {"R": "Y", "M": "N"}


class Part(Protocol):
    def actions(self) -> Handlers: ...


@dataclass(frozen=True)
class Action:
    name: str
    menu: str
    letter: str = ""  # ends its default hotkey, which works in every program
    shortcut: str = ""  # works in Seesay's window


_TABLE = (
    Action("open", "file", shortcut="Ctrl+O"),
    Action("previous-file", "file", shortcut="Alt+Left"),
    Action("next-file", "file", shortcut="Alt+Right"),
    Action("save", "file", shortcut="Ctrl+S"),
    Action("settings", "file", shortcut="Ctrl+,"),
    Action("hide", "file", shortcut="Esc"),
    Action("quit", "file", shortcut="Ctrl+Q"),
    Action("screen", "describe", "S"),
    Action("window", "describe", "W"),
    Action("focus", "describe", "F"),
    Action("pointer", "describe", "P"),
    Action("previous-picture", "describe", "J"),
    Action("next-picture", "describe", "K"),
    Action("camera", "describe", "E"),
    Action("clipboard", "describe", "V", "Ctrl+V"),
    Action("colour", "describe", "I"),
    Action("remember", "describe"),
    Action("things", "describe"),
    Action("detail", "describe", "D", "Ctrl+D"),
    Action("question", "describe", "Q", "Ctrl+I"),
    Action("read", "read", "R", "Ctrl+R"),
    Action("read-screen", "read"),
    Action("read-camera", "read", "U"),
    Action("add-page", "read", shortcut="Ctrl+U"),
    Action("read-clipboard", "read"),
    Action("click", "read"),
    Action("controls", "read", "Z"),
    Action("live-window", "live", "G"),
    Action("live-screen", "live"),
    Action("live-camera", "live"),
    Action("show", "result", "O", "Ctrl+L"),
    Action("repeat", "result", "A", "F5"),
    Action("copy", "result", "C", "Ctrl+Shift+C"),
    Action("copy-code", "result"),
    Action("say-code", "result"),
    Action("history", "result", shortcut="Ctrl+F"),
    Action("clear-history", "result"),
    Action("find", "move", shortcut="Ctrl+Shift+F"),
    Action("find-next", "move", shortcut="F3"),
    Action("find-previous", "move", shortcut="Shift+F3"),
    Action("next-heading", "move"),
    Action("next-list", "move"),
    Action("next-table", "move"),
    Action("next-field", "move"),
    Action("next-page", "move"),
    Action("next-doubt", "move"),
    Action("stop", "speech", "X", "Ctrl+."),
    Action("listen", "speech", "M"),
    Action("faster", "speech"),
    Action("slower", "speech"),
    Action("language", "speech"),
    Action("caption", "tools", shortcut="Ctrl+T"),
    Action("alt-text", "tools"),
    Action("download", "tools"),
    Action("keys", "help", "H", "F1"),
    Action("help", "help"),
)
ACTIONS = {action.name: action for action in _TABLE}


def everyones_keys(changed: Mapping[str, str]) -> dict[str, Key]:
    """Stored choices that are not honoured, since they would cripple other programs."""
    chosen = {name: Key.parse(key) for name, key in changed.items() if key}
    return {name: key for name, key in chosen.items() if key.is_everyones}


def hotkeys(changed: Mapping[str, str]) -> dict[str, Key]:
    """The key of each action that has one. A key that the user chose outranks a default."""
    changed = {name: key for name, key in changed.items() if name not in everyones_keys(changed)}
    chosen = {name: Key.parse(key) for name, key in changed.items() if key and name in ACTIONS}
    moved = _MOVED_ON_WINDOWS if sys.platform == "win32" else {}
    usual = {
        each.name: Key.parse(_PREFIX + moved.get(each.letter, each.letter))
        for each in _TABLE
        if each.letter
    }
    keys = chosen | {
        name: key
        for name, key in usual.items()
        if name not in changed and key not in chosen.values()
    }
    return {name: keys[name] for name in ACTIONS if name in keys}
