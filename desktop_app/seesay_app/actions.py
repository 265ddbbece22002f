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
# screen readers use. Windows keeps B, L, Space and the digits of this prefix for itself.
_PREFIX = "Ctrl+Shift+Meta+"
# PowerToys has R and T for Crop And Lock, and M for Screen Ruler.
_MOVED_ON_WINDOWS = {"R": "Y", "M": "N", "L": "F1", "Space": "F2", "B": "F3"}


class Part(Protocol):
    def actions(self) -> Handlers: ...


@dataclass(frozen=True)
class Action:
    name: str
    menu: str
    letter: str = ""  # ends its default hotkey, which works in every program
    shortcut: str = ""  # works in Seesay's window
    in_text: str = ""  # the key that the result's text has for it


_TABLE = (
    Action("open", "file", shortcut="Ctrl+O"),
    Action("recent", "file", shortcut="Ctrl+Shift+O"),
    Action("find-photo", "file", shortcut="Ctrl+Shift+P"),
    Action("previous-file", "file", shortcut="Alt+Left"),
    Action("next-file", "file", shortcut="Alt+Right"),
    Action("save", "file", shortcut="Ctrl+S"),
    Action("save-speech", "file"),
    Action("close", "file", shortcut="Ctrl+W"),
    Action("settings", "file", shortcut="Ctrl+,"),
    Action("hide", "file", shortcut="Esc"),
    Action("quit", "file", shortcut="Ctrl+Q"),
    Action("this", "describe", "Space"),
    Action("screen", "describe", "S"),
    Action("window", "describe", "W"),
    Action("focus", "describe", "F"),
    Action("pointer", "describe", "P"),
    Action("previous-picture", "describe", "J"),
    Action("next-picture", "describe", "K"),
    Action("camera", "describe", "E"),
    Action("clipboard", "describe", "V", "Ctrl+V"),
    Action("scanner", "describe"),
    Action("colour", "describe", "I"),
    Action("remember", "describe"),
    Action("things", "describe"),
    Action("detail", "describe", "D", "Ctrl+D"),
    Action("question", "describe", "Q", "Ctrl+I"),
    Action("read", "read", "R", "Ctrl+R"),
    Action("pause", "read", in_text="Space"),
    Action("document", "read", "B", "F8"),
    Action("read-screen", "read"),
    Action("read-camera", "read", "U"),
    Action("add-page", "read", shortcut="Ctrl+U"),
    Action("read-scanner", "read"),
    Action("read-clipboard", "read"),
    Action("click", "read"),
    Action("controls", "read", "Z"),
    Action("live-window", "live", "G"),
    Action("live-screen", "live"),
    Action("live-camera", "live"),
    Action("subtitles-only", "live"),
    Action("show", "result", "O", "Ctrl+L"),
    Action("repeat", "result", "A", "F5"),
    Action("copy", "result", "C", "Ctrl+Shift+C"),
    Action("copy-code", "result"),
    Action("say-code", "result"),
    Action("history", "result", shortcut="Ctrl+F"),
    Action("find", "move", shortcut="Ctrl+Shift+F"),
    Action("find-next", "move", shortcut="F3"),
    Action("find-previous", "move", shortcut="Shift+F3"),
    Action("contents", "move", shortcut="F7"),
    Action("go-to-page", "move", shortcut="Ctrl+G"),
    Action("bookmark", "move", shortcut="Ctrl+B"),
    Action("next-bookmark", "move", in_text="B"),
    Action("next-sentence", "move", in_text="S"),
    Action("previous-sentence", "move", in_text="Shift+S"),
    Action("next-paragraph", "move", in_text="N"),
    Action("previous-paragraph", "move", in_text="Shift+N"),
    Action("next-heading", "move", in_text="H"),
    Action("next-page", "move", in_text="P"),
    Action("previous-page", "move", in_text="Shift+P"),
    Action("next-list", "move", in_text="L"),
    Action("next-table", "move", in_text="T"),
    Action("next-field", "move", in_text="F"),
    Action("next-doubt", "move", in_text="D"),
    Action("large-text", "view", shortcut="F11"),
    Action("large-picture", "view", shortcut="F12"),
    Action("magnifier", "view", shortcut="Ctrl+Shift+M"),
    Action("picture-colours", "view", shortcut="Ctrl+Shift+I"),
    Action("larger", "view", shortcut="Ctrl++"),
    Action("smaller", "view", shortcut="Ctrl+-"),
    Action("stop", "speech", "X", "Ctrl+."),
    Action("listen", "speech", "M"),
    Action("faster", "speech"),
    Action("slower", "speech"),
    Action("language", "speech"),
    Action("caption", "tools", shortcut="Ctrl+T"),
    Action("alt-text", "tools"),
    Action("download", "tools"),
    Action("clear-history", "tools"),
    Action("forget-recent", "tools"),
    Action("clear-index", "tools"),
    Action("manual", "help", shortcut="Shift+F1"),
    Action("actions", "help", "L", "Ctrl+K"),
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
