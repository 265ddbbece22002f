"""The log-mel spectrogram that Whisper listens to."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

RATE = 16_000
_WINDOW, _HOP, _BANDS = 400, 160, 80


@cache
def _filters() -> Floats:
    """Triangles of equal area on Slaney's scale, which is linear below 1 kHz (mel 15)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    bins = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array(
        [np.interp(bins, at, [0, 2 / (at[2] - at[0]), 0]) for at in corners], np.float32
    )


def log_mel(samples: Floats, seconds: int) -> Floats:
    """Bands by frames, for `samples` cut or padded with silence to `seconds`."""
    samples = samples[: seconds * RATE]
    padded = np.pad(np.pad(samples, (0, seconds * RATE - len(samples))), _WINDOW // 2, "reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[:-1:_HOP]
    window = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
    power = np.abs(np.fft.rfft(frames * window)) ** 2
    levels = np.log10(np.maximum(_filters() @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)
