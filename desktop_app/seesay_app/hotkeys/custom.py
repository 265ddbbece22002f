"""GNOME's custom shortcuts, for a desktop with no portal for hotkeys, such as Ubuntu 24.04."""

import ast
import os
import shlex
import subprocess
from collections.abc import Mapping

from seesay_app.hotkeys.keys import Key
from seesay_app.launcher import command
from seesay_app.wording import actions
from seesay_app.wording import keys as words
from seesay_engine.errors import SeesayError
from seesay_engine.home import data_folder

_SCHEMA = "org.gnome.settings-daemon.plugins.media-keys"
_OURS = "/org/gnome/settings-daemon/plugins/media-keys/custom-keybindings/seesay-"
_NAMES = {"Ctrl": "<Control>", "Alt": "<Alt>", "Shift": "<Shift>", "Meta": "<Super>"}


def can_add() -> bool:
    try:
        return "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", "") and _paths() is not None
    except SeesayError:
        return False


def were_added() -> bool:
    return any(path.startswith(_OURS) for path in _paths())


def were_typed() -> bool:
    """Whether the user has made shortcuts for Seesay by hand."""
    return any("seesay" in _get(_entry(path), "command") for path in _paths())


def set_shortcuts(keys: Mapping[str, Key]) -> list[str]:
    """Make `keys` Seesay's shortcuts, and give the actions whose keys the user's own ones have."""
    others = [path for path in _paths() if not path.startswith(_OURS)]
    taken = {_parts(_get(_entry(path), "binding")) for path in others}
    # Or the key would start a second Seesay, in the usual folder.
    elsewhere = ["env", f"SEESAY_HOME={data_folder().absolute()}"] * ("SEESAY_HOME" in os.environ)
    ours, refused = [], []
    for action, key in keys.items():
        binding = "".join(_NAMES[name] for name in _NAMES if name in key.modifiers) + key.keysym
        if _parts(binding) in taken:
            refused.append(action)
            continue
        ours.append(path := f"{_OURS}{action}/")
        values = {
            "name": f"Seesay: {actions.label(action)}",
            "command": shlex.join([*elsewhere, *command("app", action)]),
            "binding": binding,
        }
        for name, value in values.items():
            _gsettings("set", _entry(path), name, repr(value))
    _gsettings("set", _SCHEMA, "custom-keybindings", repr(others + ours))
    return refused


def _parts(binding: str) -> frozenset[str]:
    plain = binding.lower().replace("<primary", "<control").replace("<ctrl", "<control")
    return frozenset(plain.replace("<", "").split(">"))


def _entry(path: str) -> str:
    return f"{_SCHEMA}.custom-keybinding:{path}"


def _paths() -> list[str]:
    return list(ast.literal_eval(_get(_SCHEMA, "custom-keybindings").removeprefix("@as ")))


def _get(schema: str, name: str) -> str:
    return _gsettings("get", schema, name).strip().strip("'")


def _gsettings(*arguments: str) -> str:
    try:
        return subprocess.run(
            ["gsettings", *arguments], capture_output=True, check=True, text=True, timeout=20
        ).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise SeesayError(words.no_hotkeys()) from error
