"""The short sounds that mark work and listening."""

from typing import Literal

import numpy as np

from seesay_engine.telling.speech.clip import RATE, Clip

Cue = Literal["start", "tick", "listening", "listened", "glimpse", "code"]

# The notes of each, in hertz, and how loud they are.
_CUES: dict[Cue, tuple[tuple[int, ...], float]] = {
    "start": ((880,), 0.25),
    "tick": ((1320,), 0.08),
    "listening": ((660, 990), 0.3),
    "listened": ((990, 660), 0.3),
    "glimpse": ((523,), 0.2),
    "code": ((1047, 1319, 1568), 0.3),
}
_NOTE_SECONDS = 0.06


def cue_clip(cue: Cue, volume: int) -> Clip:
    notes, loudness = _CUES[cue]
    times = np.arange(int(RATE * _NOTE_SECONDS)) / RATE
    swell = np.hanning(len(times)) * loudness * volume / 100
    return np.concatenate([np.sin(2 * np.pi * note * times) * swell for note in notes]).astype(
        np.float32
    )
