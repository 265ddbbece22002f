"""Speaks a command's answers, or saves them as speech, while the command goes on working."""

import io
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import soundfile

from seesay_app.audio.speakers import Speakers
from seesay_engine.errors import SeesayError
from seesay_engine.files import unwritable
from seesay_engine.telling.narration import Utterance
from seesay_engine.telling.speech.clip import RATE
from seesay_engine.telling.speech.synthesiser import Synthesiser
from seesay_engine.telling.speech.voices import Manner


@contextmanager
def speaking(*, aloud: bool, wav: Path | None) -> Iterator[Callable[[Utterance], None]]:
    """Give a function that queues speech. Failures are raised on exit, so no answer is lost."""
    speakers, interrupted = Speakers(), threading.Event()
    recording = io.BytesIO()
    recorder = soundfile.SoundFile(recording, "w", RATE, 1, "PCM_16", format="WAV")
    failures: list[SeesayError] = []
    ended_by: SeesayError | None = None
    jobs: list[Future[None]] = []

    def speak(utterance: Utterance) -> None:
        try:
            for clip in synthesiser.render(utterance.text, utterance.language, Manner()):
                if interrupted.is_set():
                    return
                if wav:
                    recorder.write(clip)
                if aloud and not failures:
                    try:
                        speakers.play(clip, lambda: not interrupted.is_set())
                    except SeesayError as error:
                        failures.append(error)
        except SeesayError as error:
            failures.append(error)

    with closing(Synthesiser()) as synthesiser, recorder, ThreadPoolExecutor(1) as thread:
        thread.submit(synthesiser.voices)  # the voice starts while the picture is looked at
        try:
            try:
                yield lambda utterance: jobs.append(thread.submit(speak, utterance))
            except SeesayError as error:
                ended_by = error  # it has been queued for speech, so let that finish
            for job in [*jobs, thread.submit(speakers.release)]:
                job.result()
        finally:
            interrupted.set()
        recorded = recorder.frames > 0
    if wav and recorded:
        try:
            wav.write_bytes(recording.getvalue())
        except OSError as error:
            raise SeesayError(unwritable(str(wav), error)) from error
    if ended_by or failures:
        raise ended_by or failures[0]
