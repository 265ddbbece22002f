"""The one owner of sound. Speech, cues and listening take turns on its thread."""

import queue
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from typing import Literal, TypeVar

from seesay_app.audio.cues import Cue, cue_clip
from seesay_app.audio.dispatcher import Dispatcher
from seesay_app.audio.screen_reader import ScreenReader, orca_is_running
from seesay_app.audio.speakers import Speakers
from seesay_app.log import log_failure
from seesay_engine.errors import SeesayError
from seesay_engine.telling.narration import Utterance
from seesay_engine.telling.speech.synthesiser import Synthesiser
from seesay_engine.telling.speech.voices import Manner, Voice, voice_for

Route = Literal["auto", "reader", "own"]
Heard = TypeVar("Heard")

# Most screen readers do not tell when they have finished, so the speed that is set stands in.
_LETTERS_A_WORD = 5.4
# All that such a one is handed ahead, and so all that it can still say after Seesay has crashed.
_MOST_SECONDS_AHEAD = 20
# A user who makes Orca cut into one sentence this often has turned to something else. A dialog
# that closes makes it say several things in a burst, so those that are close count as one.
_MOST_INTERRUPTIONS, _BURST_SECONDS = 3, 3.0
_SETTLE_SECONDS = 0.4  # after an interruption, in case Orca has more to say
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
        self._dispatcher: Dispatcher | None = None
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
            if self._wanted() and not (on_show and (self._reader.name() or orca_is_running())):
                for utterance in words():
                    if self._wanted():
                        self._speak(utterance)

        self._queue(speak)

    def recite(
        self,
        sentence: Utterance,
        begun: Callable[[], object],
        over: Callable[[bool], object],
        *,
        paced: bool,
    ) -> None:
        """Queue a sentence, and report on this object's thread. `over` is told if it was heard.

        A document is `paced`: it goes only to a voice whose place in it is known.
        """

        def speak() -> None:
            heard = False
            try:
                if self._wanted():
                    begun()
                    heard = self._speak(sentence, paced=paced) and self._wanted()
            finally:
                over(heard)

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
    def next_stop(self) -> threading.Event:
        """It is set when what has been queued so far is stopped."""
        return self._stopped

    @property
    def backlog(self) -> float:
        """The seconds that a screen reader still needs for what it has been handed."""
        return max(0, self._reader_ends - time.monotonic())

    @property
    def quiet(self) -> bool:
        return not self._turns.unfinished_tasks and not self.backlog

    def close(self) -> None:
        self.stop(reader=not self.quiet)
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
        self._hang_up()

    def _play_cue(self, cue: Cue) -> None:
        with suppress(SeesayError):  # the speech that follows reports a lost device
            if self._wanted():
                self._speakers.play(cue_clip(cue, self.manner.volume), self._wanted)

    def _speak(self, utterance: Utterance, *, paced: bool = False) -> bool:
        """False if the user had the screen reader speak instead."""
        text = utterance.text
        # A screen reader has one voice, which would garble another language.
        suits_reader = self.route == "reader" or (
            self.route == "auto" and utterance.language == self._reader_language
        )
        # Its braille display is worth more to those who chose it than a known place.
        if self.route == "reader" and self._read_out(text, paced=paced):
            return True
        if suits_reader and (heard := self._dispatch(text, paced=paced)) is not None:
            return heard
        if suits_reader and not paced and self._read_out(text, paced=False):
            return True
        self._turn_stopped.wait(self.backlog)
        try:
            for clip in self._synthesiser.render(text, utterance.language, self.manner):
                self._speakers.play(clip, self._wanted)
                if not self._wanted():
                    break
        except SeesayError:
            if self._dispatch(text, paced=paced) is None and not self._read_out(text, paced=paced):
                raise
        return True

    def _dispatch(self, text: str, *, paced: bool) -> bool | None:
        """Whether it was heard whole in Orca's voice, or None if that is not to be had."""
        # Twice, since the server may have started anew.
        for _attempt in range(2 if orca_is_running() else 0):
            self._speakers.release()
            try:
                self._dispatcher = self._dispatcher or Dispatcher()
                return self._say_whole(self._dispatcher, text, paced=paced)
            except OSError:
                self._hang_up()
        return None

    def _say_whole(self, server: Dispatcher, text: str, *, paced: bool) -> bool:
        bursts: list[float] = []
        while not server.say(text, self.manner.speed, self._wanted, yields=paced):
            if not bursts or time.monotonic() > bursts[-1] + _BURST_SECONDS:
                bursts.append(time.monotonic())
            given_up = not paced or len(bursts) == _MOST_INTERRUPTIONS
            if given_up or self._turn_stopped.wait(_SETTLE_SECONDS):
                return False
        return True

    def _hang_up(self) -> None:
        dispatcher, self._dispatcher = self._dispatcher, None
        if dispatcher:
            dispatcher.close()

    def _read_out(self, text: str, *, paced: bool) -> bool:
        if time.monotonic() > self._reader_ends + _PAUSE_SECONDS:
            self._reader.begin()
        if not self._reader.say(text):
            return False
        self._speakers.release()
        starts = max(self._reader_ends, time.monotonic())
        self._reader_ends = starts + len(text) / _LETTERS_A_WORD / self.manner.speed * 60
        ahead = _MOST_SECONDS_AHEAD if self._reader.queues() and not paced else 0
        self._turn_stopped.wait(self.backlog - ahead)
        return True
