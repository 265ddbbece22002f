"""The voices that there are, how they should sound, and which suits a language."""

from collections.abc import Sequence
from dataclasses import dataclass

# Where a translation pack's code differs from the code that voices carry.
_ALSO_CALLED = {"zh": "cmn", "zt": "cmn zh-tw", "pb": "pt-br", "nb": "no", "tl": "fil"}


@dataclass(frozen=True)
class Voice:
    id: str
    name: str
    language: str  # lower case, such as "en-gb"

    def speaks(self, language: str) -> bool:
        codes = [language, *_ALSO_CALLED.get(language, "").split()]
        return any(f"{self.language}-".startswith(f"{code.lower()}-") for code in codes)


@dataclass(frozen=True)
class Manner:
    voice: str = ""  # a Voice.id; empty for the system's own choice
    speed: int = 200  # words a minute
    pitch: int = 50  # 0 to 100
    volume: int = 100  # 0 to 100


def voice_for(voices: Sequence[Voice], language: str, preferred: str = "") -> Voice | None:
    """The preferred voice if it speaks `language`, else the first that does."""
    able = [voice for voice in voices if voice.speaks(language)]
    return next((voice for voice in able if voice.id == preferred), able[0] if able else None)
