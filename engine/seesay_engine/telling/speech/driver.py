"""Drives pyttsx3, whose three drivers each render to a file in their own way."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html import escape
from locale import windows_locale
from typing import Any

from seesay_engine.telling.speech.voices import Manner, Voice


class Driver:
    def __init__(self) -> None:
        import pyttsx3

        self._engine: Any = pyttsx3.init()
        self._failure: Exception | None = None
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._engine.connect("error", self._failed)
        self._default = self._engine.getProperty("voice")
        # An engine that is not busy carries out each command as it is given.
        self._engine.proxy.setBusy(False)

    def voices(self) -> list[Voice]:
        """The system's own choice comes first, and plain voices come before dialects."""
        if self._engine.driver_name == "sapi5":
            import comtypes.client

            found = list(sapi_voices(comtypes.client.CreateObject("SAPI.SpVoice").GetVoices()))
        else:
            found = [
                Voice(str(voice.id), str(voice.name), _tag(code))
                for voice in self._engine.getProperty("voices")
                for code in voice.languages[:1]
            ]
        return sorted(found, key=lambda voice: (voice.id != self._default, len(voice.id)))

    def render(self, text: str, manner: Manner, path: str) -> None:
        engine, system = self._engine, self._engine.driver_name
        self._failure = None
        self._finished.clear()
        engine.setProperty("voice", manner.voice)
        engine.setProperty("rate", manner.speed)
        if system == "espeak":
            engine.setProperty("pitch", manner.pitch)
        engine.save_to_file(marked_up(text, manner.pitch, system), path)
        if system == "espeak":
            # runAndWait cancels the speech if eSpeak's thread is still applying the settings.
            engine.proxy.startLoop(useDriverLoop=True)
        elif system == "nsss":
            from Foundation import NSDate, NSRunLoop

            while not self._finished.is_set():
                NSRunLoop.currentRunLoop().runUntilDate_(NSDate.date())
                time.sleep(0.01)
        if self._failure:
            raise RuntimeError(str(self._failure))

    def _failed(self, exception: Exception, **_: object) -> None:
        self._failure = exception
        self._finished.set()


def sapi_voices(tokens: Iterable[Any]) -> Iterator[Voice]:
    """pyttsx3's own list loses every voice to one that has two languages, or no age or gender."""
    for token in tokens:
        with suppress(Exception):  # COM's errors share no narrower class
            language = int(token.GetAttribute("Language").split(";")[0], 16)
            # A language with no country is listed under its first country.
            code = windows_locale.get(language) or windows_locale[language | 0x400]
            yield Voice(token.Id, token.GetDescription(), _tag(code))


def _tag(code: object) -> str:
    return str(code).lower().replace("_", "-")


def marked_up(text: str, pitch: int, system: str) -> str:
    """Set the pitch where only markup can, and keep the text itself from being read as markup."""
    plain = "".join(
        " " if letter < " " or "\ud800" <= letter <= "\udfff" else letter for letter in text
    )
    if system == "sapi5":
        return f'<pitch absmiddle="{round((pitch - 50) / 5)}">{escape(plain, quote=False)}</pitch>'
    plain = plain.replace("[", "[ ")
    return f"[[pbas {25 + pitch * 2 // 5}]] {plain}" if system == "nsss" and pitch != 50 else plain
