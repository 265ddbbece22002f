"""A key combination, as it is typed in the settings and heard in the help."""

import string
import sys
from dataclasses import dataclass

from seesay_app.wording import keys as words
from seesay_engine.errors import SeesayError

MODIFIERS = ("Ctrl", "Alt", "Shift", "Meta")
NAMED = ("Space", "Left", "Right", "Up", "Down", "Home", "End", "PageUp", "PageDown")
_KEYS = (*string.ascii_uppercase, *string.digits, *(f"F{n}" for n in range(1, 13)), *NAMED)
_SPELLINGS = {name.lower(): name for name in MODIFIERS + _KEYS} | {
    "control": "Ctrl",
    "strg": "Ctrl",
    "option": "Alt",
    **dict.fromkeys(("win", "windows", "super", "cmd", "command"), "Meta"),
}


@dataclass(frozen=True)
class Key:
    modifiers: frozenset[str]
    name: str

    @classmethod
    def parse(cls, text: str) -> "Key":
        *held, name = (_SPELLINGS.get("".join(part.lower().split())) for part in text.split("+"))
        modifiers = frozenset(part for part in held if part in MODIFIERS)
        if name not in _KEYS or len(modifiers) < len(held):
            raise SeesayError(words.not_a_key())
        # Anything less would take a key that is needed for typing from every program.
        if not modifiers - {"Shift"} and not (name[0] == "F" and name[1:].isdecimal()):
            raise SeesayError(words.needs_modifier())
        return cls(modifiers, name)

    @property
    def is_everyones(self) -> bool:
        """Whether nearly every program needs it: to copy, save, move the caret or close."""
        command = "Meta" if sys.platform == "darwin" else "Ctrl"
        needed = {
            frozenset({command}): (*"ACFNOPQSTVWXYZ", *NAMED),
            frozenset({command, "Shift"}): (*"CVZ", *NAMED[1:]),
            frozenset({"Alt"}): ("F4", "Space"),
        }
        return self.name in needed.get(self.modifiers, ())

    def __str__(self) -> str:
        """With the name that this system's keyboards give the Meta key."""
        meta = {"win32": "Windows", "darwin": "Command"}.get(sys.platform, "Super")
        held = [meta if name == "Meta" else name for name in MODIFIERS if name in self.modifiers]
        return "+".join([*held, self.name])

    def mask(self, *bits: int) -> int:
        """The sum of the held modifiers' bits, which are given in the order of MODIFIERS."""
        return sum(bit for name, bit in zip(MODIFIERS, bits, strict=True) if name in self.modifiers)

    @property
    def keysym(self) -> str:
        """Its name on Linux."""
        special = {"Space": "space", "PageUp": "Page_Up", "PageDown": "Page_Down"}
        return self.name.lower() if len(self.name) == 1 else special.get(self.name, self.name)
