"""Makes spoken clips with espeak-ng and Piper, puts them in a noisy room, and caches them."""

import hashlib
import io
import subprocess
import wave
from functools import cache
from pathlib import Path

import numpy as np
import speech_recognition as sr
from filelock import FileLock

from seesay_engine.home import cache_folder
from seesay_engine.models.listening.package import RECOGNISER
from seesay_engine.models.listening.spectrum import RATE
from seesay_engine.models.store.store import Store

# Read at import, since tests go on to point SEESAY_HOME at empty folders.
_CACHE = cache_folder() / "test-speech"


def _turn():
    """Tests run in two processes."""
    _CACHE.mkdir(parents=True, exist_ok=True)
    return FileLock(_CACHE / "lock")


def recogniser_store(packages=(RECOGNISER,)) -> Store:
    """A store that holds these speech recognisers, which are downloaded the first time."""
    store = Store(_CACHE / "models")
    with _turn():
        for package in packages:
            if not store.is_current(package):
                store.install(package, lambda _done, _total: None)
    return store


def install_recogniser(home: Path) -> None:
    """Make the speech recogniser available in the SEESAY_HOME `home`."""
    (home / "models").mkdir(parents=True, exist_ok=True)
    (home / "models" / RECOGNISER.name).symlink_to(recogniser_store().folder(RECOGNISER))


def spoken(text, voice="en-us"):
    """Float samples at RATE. `voice` is espeak-ng's, or Piper's such as en_US-john-medium."""
    path = _CACHE / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:24]}.npy"
    with _turn():
        if not path.exists():
            samples, rate = _piper(text, voice) if "_" in voice else _espeak(text, voice)
            length = round(len(samples) * RATE / rate)
            samples = np.fft.irfft(np.fft.rfft(samples), length)
            np.save(path, (samples * 0.5 / np.abs(samples).max()).astype(np.float32))
    return np.load(path)


def _espeak(text, voice):
    command = ["espeak-ng", "--stdout", "-s", "150", "-v", voice, text]
    with wave.open(io.BytesIO(subprocess.check_output(command))) as sound:
        return np.frombuffer(sound.readframes(10**7), np.int16), sound.getframerate()


@cache
def _piper_voice(name):
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    path = f"en/{name.replace('-', '/')}/{name}.onnx"
    files = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    return PiperVoice.load(*files)


def _piper(text, voice):
    chunks = list(_piper_voice(voice).synthesize(text))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


def noise(seconds, seed, slope=1.0):
    """Noise of unit power that falls with frequency: slope 0 is white, 1 pink and 2 brown."""
    white = np.random.default_rng(seed).standard_normal(round(seconds * RATE))
    hertz = np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 50)
    shaped = np.fft.irfft(np.fft.rfft(white) / hertz ** (slope / 2), len(white))
    return shaped / shaped.std()


def in_a_room(samples, seed=0, decibels=20):
    """Add a pause on each side, an echo that dies in 0.3 s, and pink noise `decibels` down."""
    times = np.arange(round(0.3 * RATE)) / RATE
    echo = np.random.default_rng(seed).standard_normal(len(times)) * 10 ** (-10 * times)
    echo *= 0.3 / np.linalg.norm(echo)
    echo[0] = 1
    padded = np.pad(samples, (round(0.3 * RATE), round(0.6 * RATE)))
    size = len(padded)
    heard = np.fft.irfft(np.fft.rfft(padded) * np.fft.rfft(echo, size), size)
    return heard + noise(size / RATE, seed) * samples.std() * 10 ** (-decibels / 20)


def as_audio(samples) -> sr.AudioData:
    return sr.AudioData((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes(), RATE, 2)


def save_wav(samples, path: Path) -> Path:
    path.write_bytes(as_audio(samples).get_wav_data())
    return path
