"""The one table of actions, which feeds the menus, hotkeys, help and `seesay app ACTION`.

Under an action's name, `engine.wording.actions` has its label and `engine.wording.commands` has
the phrases that call it by voice, if any.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from desktop_app.hotkeys.keys import Key

if TYPE_CHECKING:
    from desktop_app.assistant.app import App

# Not Ctrl+Alt, which is AltGr and VoiceOver's prefix, nor Insert or Caps Lock, which the other
# screen readers use. Windows keeps B, L and the digits of this prefix for itself.
_PREFIX = "Ctrl+Shift+Meta+"


@dataclass(frozen=True)
class Action:
    name: str
    menu: str
    run: Callable[["App"], object]
    letter: str = ""  # ends its default hotkey, which works in every program
    shortcut: str = ""  # works in Seesay's window


_TABLE = (
    Action("open", "file", lambda app: app.dialogs.open_picture(), shortcut="Ctrl+O"),
    Action("previous-file", "file", lambda app: app.looking.step_file(-1), shortcut="Alt+Left"),
    Action("next-file", "file", lambda app: app.looking.step_file(1), shortcut="Alt+Right"),
    Action("save", "file", lambda app: app.dialogs.save_result(), shortcut="Ctrl+S"),
    Action("settings", "file", lambda app: app.dialogs.settings(), shortcut="Ctrl+,"),
    Action("hide", "file", lambda app: app.presence.give_back(), shortcut="Esc"),
    Action("quit", "file", lambda app: app.quit(), shortcut="Ctrl+Q"),
    Action("screen", "describe", lambda app: app.looking.describe("screen"), "S"),
    Action("window", "describe", lambda app: app.looking.describe("window"), "W"),
    Action("focus", "describe", lambda app: app.looking.describe("focus"), "F"),
    Action("pointer", "describe", lambda app: app.screen_photos.at_pointer(), "P"),
    Action("previous-picture", "describe", lambda app: app.screen_photos.step(-1), "J"),
    Action("next-picture", "describe", lambda app: app.screen_photos.step(1), "K"),
    Action("camera", "describe", lambda app: app.looking.describe("camera"), "E"),
    Action("clipboard", "describe", lambda app: app.looking.describe("clipboard"), "V", "Ctrl+V"),
    Action("detail", "describe", lambda app: app.questions.ask(), "D", "Ctrl+D"),
    Action("question", "describe", lambda app: app.presence.bring_up("question"), "Q", "Ctrl+I"),
    Action("read", "read", lambda app: app.reading.read_in_context(), "R", "Ctrl+R"),
    Action("read-screen", "read", lambda app: app.reading.read("screen")),
    Action("read-camera", "read", lambda app: app.reading.read_camera(), "U"),
    Action("read-clipboard", "read", lambda app: app.reading.read("clipboard")),
    Action("click", "read", lambda app: app.reading.click(app.window.result.word_at_cursor())),
    Action("live-window", "live", lambda app: app.live.toggle("window"), "G"),
    Action("live-screen", "live", lambda app: app.live.toggle("screen")),
    Action("live-camera", "live", lambda app: app.live.toggle("camera")),
    Action("show", "result", lambda app: app.presence.bring_up("result"), "O", "Ctrl+L"),
    Action("repeat", "result", lambda app: app.answers.repeat(), "A", "F5"),
    Action("copy", "result", lambda app: app.answers.copy(), "C", "Ctrl+Shift+C"),
    Action("history", "result", lambda app: app.presence.bring_up("history"), shortcut="Ctrl+F"),
    Action("clear-history", "result", lambda app: app.answers.clear_history()),
    Action("stop", "speech", lambda app: app.answers.stop(), "X", "Ctrl+."),
    Action("listen", "speech", lambda app: app.commands.listen(), "M"),
    Action("faster", "speech", lambda app: app.change_speed(1)),
    Action("slower", "speech", lambda app: app.change_speed(-1)),
    Action("language", "speech", lambda app: app.dialogs.language()),
    Action("caption", "tools", lambda app: app.presence.bring_up("caption"), shortcut="Ctrl+T"),
    Action("alt-text", "tools", lambda app: app.dialogs.alt_text()),
    Action("download", "tools", lambda app: app.downloads.offer_encoder()),
    Action("keys", "help", lambda app: app.hotkeys.list_them(), "H", "F1"),
    Action("help", "help", lambda app: app.commands.list_them()),
)
ACTIONS = {action.name: action for action in _TABLE}


def hotkeys(changed: Mapping[str, str]) -> dict[str, Key]:
    """The key of each action that has one. A key that the user chose outranks a default."""
    chosen = {name: Key.parse(key) for name, key in changed.items() if key and name in ACTIONS}
    usual = {each.name: Key.parse(_PREFIX + each.letter) for each in _TABLE if each.letter}
    keys = chosen | {
        name: key
        for name, key in usual.items()
        if name not in changed and key not in chosen.values()
    }
    return {name: keys[name] for name in ACTIONS if name in keys}
