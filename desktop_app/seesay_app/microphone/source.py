"""A SpeechRecognition source over sounddevice, since PyAudio has no wheel for Linux."""

import queue
from collections.abc import Callable
from typing import Any, Self

import speech_recognition as sr

from seesay_app.wording import listening as words
from seesay_engine.errors import SeesayError
from seesay_engine.models.listening.spectrum import RATE

_DEAD_SECONDS = 5


def _library() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise SeesayError(words.no_recording_library()) from error
    return sounddevice


def microphone_name() -> str:
    """The default input device, which is not opened."""
    sounddevice = _library()
    try:
        return str(sounddevice.query_devices(kind="input")["name"])
    except sounddevice.PortAudioError as error:
        raise SeesayError(words.no_microphone()) from error


class Microphone(sr.AudioSource):  # type: ignore[misc]
    """The default input device, open only inside `with`. It ends when no longer `wanted`."""

    SAMPLE_RATE = RATE
    SAMPLE_WIDTH = 2
    CHUNK = RATE // 40

    def __init__(self, wanted: Callable[[], bool]) -> None:
        self._wanted = wanted
        self._chunks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._device: Any = None
        self.stream = self

    def __enter__(self) -> Self:
        sounddevice = _library()
        try:
            self._device = sounddevice.RawInputStream(
                RATE,
                self.CHUNK,
                channels=1,
                dtype="int16",
                callback=lambda chunk, *_details: self._chunks.put(bytes(chunk)),
            )
            self._device.start()
        except sounddevice.PortAudioError as error:
            self.__exit__()
            raise SeesayError(words.no_microphone()) from error
        return self

    def __exit__(self, *_exception: object) -> None:
        if self._device:
            self._device.close(ignore_errors=True)
            self._device = None

    def read(self, _frames: int = CHUNK) -> bytes:
        if not self._wanted():
            return b""
        try:
            return self._chunks.get(timeout=_DEAD_SECONDS)
        except queue.Empty as error:  # unplugged
            raise SeesayError(words.no_microphone()) from error

    def forget(self) -> None:
        """Drop all that has been heard so far."""
        for _ in range(self._chunks.qsize()):
            self._chunks.get()
