"""Plays samples on the default device, and finds it again after it is lost."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from seesay_app.wording import sound as words
from seesay_engine.errors import SeesayError
from seesay_engine.telling.speech.clip import RATE, Clip

_BLOCK = RATE // 40
_SPARE_SECONDS = 0.08


def _library() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise SeesayError(words.no_sound_library()) from error
    return sounddevice


class Speakers:
    """For one thread. The device is held only from `play` to `release`."""

    def __init__(self) -> None:
        self._stream: Any = None

    def play(self, clip: Clip, wanted: Callable[[], bool] = lambda: True) -> None:
        """Return when the clip is nearly over, or at once when it is no longer `wanted`."""
        sounddevice = _library()
        try:
            try:
                self._write(sounddevice, clip, wanted)
            except sounddevice.PortAudioError:
                self.find_devices()
                self._write(sounddevice, clip, wanted)
        except sounddevice.PortAudioError as error:
            self.release(at_once=True)
            raise SeesayError(words.no_speakers()) from error

    def find_devices(self) -> None:
        """Notice speakers and microphones that have come or gone, which takes a restart."""
        self.release(at_once=True)
        _library()._terminate()
        _library()._initialize()

    def release(self, *, at_once: bool = False) -> None:
        stream, self._stream = self._stream, None
        if stream:
            if not at_once:
                # Stopping drops what is buffered on some systems, so silence pushes it out.
                with suppress(_library().PortAudioError):
                    stream.write(
                        np.zeros(int((stream.latency + _SPARE_SECONDS) * RATE), np.float32)
                    )
                stream.stop(ignore_errors=True)
            stream.close(ignore_errors=True)

    def _write(self, sounddevice: Any, clip: Clip, wanted: Callable[[], bool]) -> None:
        if self._stream is None:
            self._stream = sounddevice.OutputStream(RATE, channels=1, dtype="float32", latency=0.08)
            self._stream.start()
        for start in range(0, len(clip), _BLOCK):
            if not wanted():
                self.release(at_once=True)
                return
            self._stream.write(clip[start : start + _BLOCK])
