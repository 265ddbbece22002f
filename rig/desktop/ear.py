"""Records the rig's speakers, and tells whether a sentence was spoken there."""

import tempfile
import time
from contextlib import closing
from functools import cache

import numpy as np
import soundfile

from rig.desktop.session import wait_for
from seesay_engine.telling.speech.clip import RATE
from seesay_engine.telling.speech.synthesiser import Synthesiser
from seesay_engine.telling.speech.voices import Manner

_HOP = 110
_STRETCH = 60  # frames, about a third of a second


@cache
def rendered(text, language="en"):
    with closing(Synthesiser()) as synthesiser:
        return np.concatenate(list(synthesiser.render(text, language, Manner())))


def speak_into_microphone(session, text, language="en"):
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        soundfile.write(file.name, rendered(text, language), RATE)
        session.run("paplay", "--device=microphone", file.name)


def _spectrum(clip):
    """Silence is left out first, so that the gaps which a busy machine leaves do not matter."""
    sounding = np.convolve(np.abs(clip) > 1e-4, np.ones(32), "same") > 0
    padded = np.concatenate([clip[sounding], np.zeros(512 + _STRETCH * _HOP)])
    frames = np.lib.stride_tricks.sliding_window_view(padded, 512)[::_HOP] * np.hanning(512)
    bands = (np.abs(np.fft.rfft(frames)[:, 1:129]) ** 2).reshape(len(frames), 32, 4).sum(axis=2)
    return np.log(bands + 0.05).astype(np.float32)


def _stretches(spectrum, step):
    stretches = np.lib.stride_tricks.sliding_window_view(spectrum, _STRETCH, axis=0)[::step]
    flat = (stretches - stretches.mean(axis=2, keepdims=True)).reshape(len(stretches), -1)
    return flat / (np.linalg.norm(flat, axis=1, keepdims=True) + 1e-6)


class Ear:
    def __init__(self, session):
        self._session, self._path, self._start = session, session.folder / "heard.raw", 0
        with self._path.open("wb") as file:
            self._recorder = session.start(
                *("parec", "--device=speakers.monitor", "--format=float32le", "--channels=1"),
                *(f"--rate={RATE}", "--latency-msec=20"),
                stdout=file,
            )
        wait_for(lambda: self._path.stat().st_size)

    def sound(self):
        with self._path.open("rb") as file:
            file.seek(self._start * 4)
            data = file.read()
        return np.frombuffer(data, np.float32, len(data) // 4)

    def forget(self):
        self._start = self._path.stat().st_size // 4

    def await_sound(self, seconds):
        wait_for(lambda: np.count_nonzero(self.sound()) > seconds * RATE)

    def await_silence(self, seconds=1.0):
        since = len(self.sound()) + int(seconds * RATE)
        wait_for(
            lambda: len(heard := self.sound()) >= since and not heard[-int(seconds * RATE) :].any()
        )

    def seconds_heard_after(self, end):
        """Wait for speech, call `end`, and give how far the recorded sound runs on after that."""
        self.forget()
        self.await_sound(1)
        self.forget()
        end()
        self.await_silence(1.5)
        return np.flatnonzero(self.sound()).max(initial=0) / RATE

    def times_heard(self, text, language="en"):
        """How often nearly every stretch of the sentence occurs in the recording."""
        if not self.sound().any():
            return 0
        wanted = _stretches(_spectrum(rendered(text, language))[:-_STRETCH], _STRETCH // 2)
        matches = wanted @ _stretches(_spectrum(self.sound()), 1).T > 0.85
        counts = [(np.diff(np.flatnonzero(row), prepend=-999) > _STRETCH).sum() for row in matches]
        return int(np.quantile(counts, 0.15, method="higher"))

    def await_heard(self, text, language="en"):
        wait_for(lambda: self.times_heard(text, language) or time.sleep(0.5), explain=lambda: text)

    def close(self):
        self._session.end(self._recorder)
