"""Records one utterance."""

from collections.abc import Callable

import numpy as np
import speech_recognition as sr

from seesay_app.microphone.source import Microphone

_ROOM_CHUNKS = 6
_LONGEST_SECONDS = 6
# How far above the room speech must be, and the bounds of that level in 16-bit units.
_ABOVE_ROOM, _QUIETEST, _LOUDEST = 2.5, 80, 1000


def record_utterance(
    ready: Callable[[], object] = lambda: None,
    wanted: Callable[[], bool] = lambda: True,
    wait_seconds: float = 5,
) -> sr.AudioData | None:
    """Open the microphone, record until the speaker pauses, and close it. This blocks.

    `ready` is called once the microphone works: play the starting sound in it, since nothing
    heard before it returns is kept. Gives None if nobody speaks within `wait_seconds`, or as soon
    as `wanted` gives False. A missing or unplugged microphone is a SeesayError.
    """
    listener = sr.Recognizer()
    listener.dynamic_energy_threshold = False
    listener.pause_threshold = 0.7
    listener.phrase_threshold = 0.1  # "stop" is hardly longer
    with Microphone(wanted) as microphone:
        room = np.median([_level(microphone.read()) for _ in range(_ROOM_CHUNKS)])
        listener.energy_threshold = np.clip(_ABOVE_ROOM * room, _QUIETEST, _LOUDEST)
        ready()
        microphone.forget()
        try:
            audio = listener.listen(microphone, wait_seconds, _LONGEST_SECONDS)
        except sr.WaitTimeoutError:
            return None
    return audio if wanted() else None


def _level(chunk: bytes) -> float:
    return float(np.frombuffer(chunk, np.int16).std()) if chunk else 0.0
