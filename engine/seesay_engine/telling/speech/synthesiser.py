"""Renders text to samples, a sentence at a time so that speech can start at once."""

import re
import tempfile
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from seesay_engine.child import Child, ChildLostError
from seesay_engine.errors import SeesayError
from seesay_engine.telling.speech import wording as words
from seesay_engine.telling.speech.clip import RATE, Clip
from seesay_engine.telling.speech.driver import Driver
from seesay_engine.telling.speech.voices import Manner, Voice, voice_for

_LONGEST_PIECE = 300
_PATIENCE_SECONDS = 30
_SENTENCE_END = re.compile(r"(?<=\w{3}[.!?])\s+|(?<=[。！？])|\n")


def pieces(text: str) -> list[str]:
    return [
        piece
        for sentence in _SENTENCE_END.split(text)
        for piece in textwrap.wrap(sentence.strip(), _LONGEST_PIECE, break_on_hyphens=False)
    ]


class Synthesiser:
    def __init__(self) -> None:
        self._driver = Child(Driver)
        self._voices: list[Voice] = []

    def voices(self) -> list[Voice]:
        self._voices = self._voices or self._call("voices")
        if not self._voices:
            raise SeesayError(words.no_voice())
        return self._voices

    def render(self, text: str, language: str, manner: Manner) -> Iterator[Clip]:
        voice = voice_for(self.voices(), language, manner.voice)
        if voice is None:
            raise SeesayError(words.no_voice_for(language))
        for piece in pieces(text):
            yield self._clip(piece, replace(manner, voice=voice.id)) * np.float32(
                manner.volume / 100
            )

    def close(self) -> None:
        self._driver.kill()

    def _clip(self, text: str, manner: Manner) -> Clip:
        try:
            with tempfile.TemporaryDirectory(prefix="seesay-") as folder:
                path = Path(folder, "speech.wav")
                self._call("render", text, manner, str(path))
                channels, rate = soundfile.read(path, dtype="float32", always_2d=True)
        except (OSError, soundfile.SoundFileError) as error:
            raise SeesayError(words.voice_failed()) from error
        samples: Clip = channels.mean(axis=1)
        if rate == RATE or not len(samples):
            return samples
        places = np.arange(0, len(samples), rate / RATE)
        return np.interp(places, np.arange(len(samples)), samples).astype(np.float32)

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            try:
                return self._driver.call(method, *arguments, seconds=_PATIENCE_SECONDS)
            except ChildLostError:
                return self._driver.call(method, *arguments, seconds=_PATIENCE_SECONDS)
        except Exception as error:  # each driver fails with errors of its own
            message = words.voice_failed() if self._voices else words.no_voice()
            raise SeesayError(message) from error
