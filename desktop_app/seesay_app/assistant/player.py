"""Speaks a result a sentence at a time, and keeps the place and the window with the speech."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QTimer

from seesay_app.audio.sound import Sound
from seesay_app.lanes import Lanes
from seesay_app.result import Result, Sentence, Spot
from seesay_app.window.main_window import MainWindow

# Sentences queued at once. A message waits behind them, so a document has just one in reserve.
_AHEAD_IN_DOCUMENT, _AHEAD_IN_ANSWER = 2, 50


@dataclass(eq=False)
class _Run:
    result: Result
    next: Spot
    stopped: threading.Event
    queued: int = 0
    ended: bool = False


@dataclass(eq=False)
class Player:
    """Whatever stops the sound pauses it."""

    sound: Sound
    lanes: Lanes
    window: MainWindow

    def __post_init__(self) -> None:
        self._run: _Run | None = None
        self.on_end: list[Callable[[Result], object]] = []

    def follows(self, result: Result) -> bool:
        """Whether it will speak the lines that are added to a result."""
        run = self._run
        return bool(run and run.result is result and not run.stopped.is_set())

    @property
    def playing(self) -> bool:
        run = self._run
        return bool(run and self.follows(run.result) and not run.ended)

    @property
    def waiting(self) -> bool:
        """For a page to be recognised."""
        return bool(self.playing and self._run and not self._run.queued)

    def play(self, result: Result, spot: Spot) -> None:
        self._run = _Run(result, spot, self.sound.next_stop)
        self.feed()

    def feed(self) -> None:
        run = self._run
        if run and not run.stopped.is_set():
            result = run.result
            ahead = _AHEAD_IN_DOCUMENT if result.document else _AHEAD_IN_ANSWER
            while run.queued < ahead and (sentence := result.sentence_from(run.next)):
                run.next, run.queued = sentence.end, run.queued + 1
                self.sound.recite(
                    sentence.said,
                    partial(self._when_heard, self._begun, run, sentence),
                    partial(self._when_heard, self._over, run),
                    paced=result.document,
                )
            was_over, awaited = run.ended, any(page >= run.next.page for page in result.missing)
            run.ended = not (run.queued or awaited)
            if run.ended and not was_over:
                self.window.highlight(None)
                for hook in self.on_end:
                    hook(result)
        self.window.show_playing(self.playing)

    def _when_heard(self, step: Callable[..., None], *arguments: object) -> None:
        """From the sound's thread. A screen reader may have been handed the sentence early."""
        later = partial(QTimer.singleShot, round(self.sound.backlog * 1000))
        self.lanes.post(partial(later, partial(step, *arguments)))

    def _begun(self, run: _Run, sentence: Sentence) -> None:
        if run is self._run and not run.stopped.is_set():
            if run.result.reading:
                run.result.spot = sentence.start
            self.window.follow(run.result, sentence)

    def _over(self, run: _Run, heard: bool) -> None:
        run.queued -= 1
        if not (heard or run.stopped.is_set()) and run.result.document:
            self.sound.stop(reader=False)
        self.feed()
