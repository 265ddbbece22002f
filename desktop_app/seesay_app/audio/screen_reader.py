"""Speaks through the running screen reader, which also reaches a braille display.

None of these tells when it has finished. Orca takes messages only from version 49.
"""

import sys
from contextlib import suppress
from typing import Any

from seesay_app.log import log_failure
from seesay_app.voiceover import voiceover_refuses, voiceover_runs

# prism's other back ends are plain voices, which would speak with no screen reader running.
_READERS = "NVDA JAWS VOICE_OVER ORCA ZDSR ZOOM_TEXT BOY_PC_READER PC_TALKER SENSE_READER".split()
# Past this, a display is left alone, so that its reader can pan in peace. The window has the rest.
_BRAILLE_LETTERS = 1000


class ScreenReader:
    """For one thread. It is looked for at each use, so it may start, stop or restart at will."""

    def __init__(self) -> None:
        self._backend: Any = None
        self._in_braille = ""
        try:
            import prism

            self._prism: Any = prism
            self._context: Any = prism.Context()
        except (ImportError, OSError, RuntimeError) as error:
            log_failure(error)
            self._context = None

    def name(self) -> str | None:
        if self._context is None:
            return None
        if not (self._backend and self._is_running(self._backend)):
            self._backend = self._find()
        return str(self._backend.name) if self._backend else None

    def queues(self) -> bool:
        """VoiceOver drops what it is saying for each new text."""
        return not (self.name() or "").startswith("VoiceOver")

    def say(self, text: str) -> bool:
        """Queue `text`, and tell whether a screen reader took it."""
        plain = text.replace("\0", " ").encode(errors="replace").decode()
        for _attempt in range(2):
            if not self.name():
                break
            try:
                self._give(plain)
                return True
            except self._prism.PrismError:
                self._backend = None
        return False

    def begin(self) -> None:
        """What is said next starts a new message on the braille display."""
        self._in_braille = ""

    def stop(self) -> None:
        self.begin()
        if self._backend:
            with suppress(self._prism.PrismError):
                self._backend.stop()

    def _give(self, text: str) -> None:
        # Not output(), which would leave only an answer's last sentence on the braille display.
        self._backend.speak(text)
        if self._backend.features.supports_braille and len(self._in_braille) < _BRAILLE_LETTERS:
            self._in_braille = f"{self._in_braille} {text}".strip()
            with suppress(self._prism.PrismError):  # trying again would speak it twice
                self._backend.braille(self._in_braille)

    def _is_running(self, backend: Any) -> bool:
        return bool(backend.features.is_supported_at_runtime)

    def _find(self) -> Any:
        for name in () if voiceover_refuses() else _READERS:
            with suppress(ValueError, self._prism.PrismError):
                if self._is_running(backend := self._context.create(self._prism.BackendId[name])):
                    return backend
        return None


def orca_is_running() -> bool:
    if sys.platform in ("win32", "darwin"):
        return False
    from seesay_app.linux import accessibility

    return accessibility.orca_is_running()


def running_reader() -> str | None:
    """The screen reader's name, for a program with no window."""
    if sys.platform == "darwin":  # prism finds VoiceOver only through a window
        return "VoiceOver" if voiceover_runs() else None
    return "Orca" if orca_is_running() else ScreenReader().name()
