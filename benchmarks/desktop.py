"""The running app: how soon it speaks, what it costs when idle, and whether it grows.

It runs on the tests' private desktop, so it needs Linux. An argument sets the number of requests.
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil

from benchmarks.yardstick import SAMPLE, float_pass_seconds
from rig.desktop.ear import Ear
from rig.desktop.programs import OtherProgram, Seesay
from rig.desktop.session import Session
from seesay_engine.models.store.store import Store
from seesay_engine.telling.speech.clip import RATE

_FRAME = RATE // 100
# No cue lasts this many frames, so a sound that does is speech.
_SPEECH_FRAMES = 15


def _speech_starts(sound: np.ndarray) -> float | None:
    sounding = sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME).any(axis=1)
    start = sounding.tobytes().find(b"\1" * _SPEECH_FRAMES)
    return start * _FRAME / RATE if start >= 0 else None


def first_word_seconds(app: Seesay, ear: Ear, action: str) -> float:
    """From before xdotool starts until speech is in the recording, so it errs on the long side."""
    times = []
    for _ in range(5):
        app.hotkey("stop")
        ear.await_silence(0.4)
        ear.forget()
        app.hotkey(action)
        while (start := _speech_starts(ear.sound())) is None:
            time.sleep(0.1)
        times.append(start)
    return statistics.median(times)


def family(app: Seesay) -> list[psutil.Process]:
    process = psutil.Process(app.process.pid)
    return [process, *process.children(recursive=True)]


def megabytes(app: Seesay) -> float:
    """Resident memory of the app and its children, with shared pages counted in each."""
    return sum(process.memory_info().rss for process in family(app)) / 10**6


def idle_share(app: Seesay, seconds: float) -> float:
    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in family(app))

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def ask(app: Seesay, requests: int) -> None:
    """Each request is a new capture, and is answered in full before the next."""
    for _ in range(requests):
        answered = app.log().count("answered")
        app.hotkey("window")
        while app.log().count("answered") == answered:
            time.sleep(0.01)
    app.hotkey("stop")
    time.sleep(1)


def main(requests: int) -> None:
    unit = float_pass_seconds()
    print(f"One float pass: {unit * 1000:.0f} ms")
    with tempfile.TemporaryDirectory() as folder, Session() as session:
        Path(folder, "models").symlink_to(Store().root)
        app = Seesay(session, Path(folder))
        session.await_window("Seesay")
        session.press("Escape")
        OtherProgram(session, SAMPLE)
        with closing(Ear(session)) as ear:
            for action in ("window", "screen"):
                seconds = first_word_seconds(app, ear, action)
                passes = f"{seconds / unit:.2f} float passes"
                print(f"Hotkey to first word, {action}: {seconds * 1000:.0f} ms, {passes}")
        ask(app, min(10, requests))
        share, before = idle_share(app, 8), megabytes(app)
        print(f"Idle after use: {share:.2%} of a core, {before:.0f} MB")
        ask(app, requests)
        after = megabytes(app)
        print(f"After {requests} more requests: {after:.0f} MB, {after / before - 1:+.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
