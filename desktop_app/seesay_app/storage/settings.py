"""The user's choices."""

from dataclasses import dataclass, field, fields
from typing import Any

from seesay_app.audio.sound import Route
from seesay_app.hotkeys.keys import Key
from seesay_engine.errors import SeesayError
from seesay_engine.models.translation.languages import find_language
from seesay_engine.telling.speech.voices import Manner

RANGES = {
    "speed": (80, 450),
    "pitch": (0, 100),
    "volume": (10, 100),
    "text_size": (100, 300),
    "line_spacing": (100, 250),
    "letter_spacing": (100, 150),
}
CHOICES = {
    "route": ("auto", "reader", "own"),
    "theme": ("system", "light", "dark", "white-on-black", "yellow-on-black", "black-on-white"),
}


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    route: Route = "auto"
    voice: str = Manner.voice
    speed: int = Manner.speed
    pitch: int = Manner.pitch
    volume: int = Manner.volume
    text_size: int = 100  # percent
    theme: str = "system"
    large_text: bool = False  # the view that was last chosen
    font: str = ""  # of the result; empty for the system's
    line_spacing: int = 100  # percent
    letter_spacing: int = 100  # percent
    photo_folder: str = ""  # the last that was searched
    camera: str = ""  # a name or a video file; empty for the first camera
    server: str = ""  # for questions; empty to look on this computer
    server_model: str = ""  # empty for the first that is known to see
    keep_history: bool = False
    look_up_products: bool = False
    subtitles_only: bool = False  # in live narration of the screen
    welcomed: bool = False
    keys: dict[str, str] = field(default_factory=dict)  # those changed, by action; "" for none

    @classmethod
    def parse(cls, stored: dict[str, Any]) -> "Settings":
        """Raises ValueError for a value that no version of Seesay would have written."""
        usual = cls()
        given = {each.name: stored[each.name] for each in fields(cls) if each.name in stored}
        for name, value in given.items():
            if type(value) is not type(getattr(usual, name)) or not _is_allowed(name, value):
                raise ValueError(name)
        return cls(**given)

    @property
    def manner(self) -> Manner:
        return Manner(self.voice, self.speed, self.pitch, self.volume)


def _is_allowed(name: str, value: Any) -> bool:
    if name in RANGES:
        return bool(RANGES[name][0] <= value <= RANGES[name][1])
    if name == "language":
        return bool(find_language(value) == value)
    if name == "keys":
        try:
            return all(type(key) is str and (not key or Key.parse(key)) for key in value.values())
        except SeesayError:
            return False
    return name not in CHOICES or value in CHOICES[name]
