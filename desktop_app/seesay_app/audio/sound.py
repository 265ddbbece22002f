"""The one owner of sound. Speech, cues and listening take turns on its thread."""

import queue
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from typing import Literal, TypeVar

from seesay_app.audio.cues import Cue, cue_clip
from seesay_app.audio.screen_reader import ScreenReader
from seesay_app.audio.speakers import Speakers
from seesay_app.log import log_failure
from seesay_engine.errors import SeesayError
from seesay_engine.telling.narration import Utterance
from seesay_engine.telling.speech.synthesiser import Synthesiser
from seesay_engine.telling.speech.voices import Manner, Voice, voice_for

Route = Literal["auto", "reader", "own"]
Heard = TypeVar("Heard")

# A screen reader does not tell when it has finished, so this stands in.
_READER_LETTERS_A_SECOND = 18
_PAUSE_SECONDS = 5  # after which speech is no longer part of the same answer


class Sound:
    def __init__(self, reader_language: str, failed: Callable[[SeesayError], None]) -> None:
        """`failed` gets, on this object's thread, what could not be said."""
        self.manner = Manner()
        self.route: Route = "auto"
        self._reader_language = reader_language
        self._failed = failed
        self._synthesiser = Synthesiser()
        self._speakers = Speakers()
        self._turns: queue.Queue[tuple[threading.Event, Callable[[], None]] | None] = queue.Queue()
        # Each stop sets the event of the turns so far, and starts a new one.
        self._stopped = self._turn_stopped = threading.Event()
        self._reader_ends = 0.0
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
        self._thread.start()

    def voices(self) -> list[Voice]:
        """Slow the first time, so not for the interface's thread."""
        try:
            return self._synthesiser.voices()
        except SeesayError:
            return []

    def can_speak(self, language: str) -> bool:
        read_out = self.route == "reader" or language == self._reader_language
        return read_out or voice_for(self.voices(), language) is not None

    def say(self, words: Callable[[], Iterable[Utterance]], *, on_show: bool = False) -> None:
        """Queue speech. A screen reader reads what is `on_show` by itself, so it is not told."""

        def speak() -> None:
            if self._wanted() and not (on_show and self._reader.name()):
                for utterance in words():
                    if self._wanted():
                        self._speak(utterance)

        self._queue(speak)

    def cue(self, cue: Cue) -> None:
        self._queue(lambda: self._play_cue(cue))

    def listen(
        self, record: Callable[[Callable[[], None], Callable[[], bool]], Heard]
    ) -> Future[Heard | None]:
        """Fall silent and call `record(ready, wanted)`. Nothing is said until it returns."""
        heard: Future[Heard | None] = Future()

        def ready() -> None:
            self._play_cue("listening")
            self._speakers.release()

        def turn() -> None:
            try:
                self._speakers.find_devices()
                heard.set_result(record(ready, self._wanted) if self._wanted() else None)
                self._play_cue("listened")
            except Exception as error:
                heard.set_exception(error)

        self.stop()
        self._queue(turn)
        return heard

    def stop(self, *, reader: bool = True) -> None:
        """Stopping a screen reader also cuts off what it is saying for itself."""
        stopped, self._stopped = self._stopped, threading.Event()
        stopped.set()
        if reader:
            self._reader_ends = 0.0
            self._queue(lambda: self._reader.stop())

    @property
    def quiet(self) -> bool:
        return not self._turns.unfinished_tasks and time.monotonic() >= self._reader_ends

    def close(self) -> None:
        self._stopped.set()
        self._turns.put(None)
        self._thread.join(2)
        self._synthesiser.close()

    def _queue(self, turn: Callable[[], None]) -> None:
        self._turns.put((self._stopped, turn))

    def _wanted(self) -> bool:
        return not self._turn_stopped.is_set()

    def _serve(self) -> None:
        self._reader = ScreenReader()
        while item := self._turns.get():
            self._turn_stopped, turn = item
            try:
                turn()
            except SeesayError as error:
                self._failed(error)
            except Exception as error:  # this thread must outlive any bug
                log_failure(error)
            if self._turns.empty():
                self._speakers.release(at_once=not self._wanted())
            self._turns.task_done()

    def _play_cue(self, cue: Cue) -> None:
        with suppress(SeesayError):  # the speech that follows reports a lost device
            if self._wanted():
                self._speakers.play(cue_clip(cue, self.manner.volume), self._wanted)

    def _speak(self, utterance: Utterance) -> None:
        # A screen reader has one voice, which would garble another language.
        suits_reader = self.route == "reader" or (
            self.route == "auto" and utterance.language == self._reader_language
        )
        if suits_reader and self._read_out(utterance.text):
            return
        self._turn_stopped.wait(self._reader_ends - time.monotonic())
        try:
            for clip in self._synthesiser.render(utterance.text, utterance.language, self.manner):
                self._speakers.play(clip, self._wanted)
                if not self._wanted():
                    return
        except SeesayError:
            if not self._read_out(utterance.text):
                raise

    def _read_out(self, text: str) -> bool:
        self._speakers.release()
        if time.monotonic() > self._reader_ends + _PAUSE_SECONDS:
            self._reader.begin()
        if not self._reader.say(text):
            return False
        starts = max(self._reader_ends, time.monotonic())
        self._reader_ends = starts + len(text) / _READER_LETTERS_A_SECOND
        return True
