"""Runs requests, and makes each part of an answer heard and seen as it comes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.presence import Presence
from seesay_app.audio.sound import Sound
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job, Lanes
from seesay_app.log import log
from seesay_app.result import Line, Result
from seesay_app.storage.history import Entry, History
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import assistant as words
from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import Paragraph, Word
from seesay_engine.facts.structure import Field, Table, TablePart, Tick
from seesay_engine.telling.narration import Utterance


def _parts(fact: Fact) -> Sequence[Fact]:
    return fact.parts() if type(fact) is Table else [fact]


@dataclass(eq=False)
class Answers:
    """The methods that take a Job are for the request's thread; the rest for the interface's."""

    announcer: Announcer
    sound: Sound
    lanes: Lanes
    window: MainWindow
    history: History
    presence: Presence

    def __post_init__(self) -> None:
        self.result = Result()
        # Hooks for the parts that are built on this one.
        self.on_halt: list[Callable[[], object]] = []
        self.on_end: list[Callable[[], object]] = []
        self.on_fact: list[Callable[[Fact], object]] = []
        self.offer_missing: Callable[[str], bool] = lambda _name: False
        self._failure: SeesayError | None = None  # of the last request
        self._hushed = False
        self._ticks = QTimer(interval=1200)
        self._ticks.timeout.connect(lambda: self.sound.cue("tick") if self.sound.quiet else None)
        self.window.recalled.connect(self.recall)

    def actions(self) -> Handlers:
        return {
            "repeat": self.repeat,
            "copy": self.copy,
            "clear-history": self.clear_history,
            "stop": self.stop,
        }

    def start(self, work: Callable[[Job], None], *, cues: bool = True) -> None:
        self._halt()
        if cues:
            self.sound.cue("start")
            self._ticks.start()
            self.window.notify(words.working())
        self.lanes.request(work, self._ended)

    def carry_on(self, work: Callable[[Job], None]) -> None:
        """Go on unheard after an answer, which is left to be spoken to its end."""
        self.lanes.request(work, self._ended)

    def stop(self) -> None:
        self._halt()
        self._tidy_up()
        for hook in self.on_end:
            hook()

    def hush(self) -> None:
        """Fall silent, while the rest of a long document goes on arriving in the window."""
        self._hushed = True
        self._ticks.stop()
        self.sound.stop()

    def fail(self, error: SeesayError) -> None:
        if not (isinstance(error, ModelMissingError) and self.offer_missing(error.name)):
            self.announcer.tell(partial(str, error))

    def begin(self, job: Job, title: str, shot: Shot | None = None) -> None:
        job.post(partial(self.replace, Result(title, shot)))

    def narrate(self, job: Job, facts: Iterable[Fact]) -> None:
        # A table comes row by row, so that its first is heard before its last is translated.
        told = (part for fact in facts for part in _parts(fact))
        for fact in told:
            job.wait()
            read = fact.words if isinstance(fact, Paragraph | TablePart | Field | Tick) else ()
            if isinstance(fact, Writing):
                read = tuple(word for each in fact.glance.paragraphs for word in each.words)
                job.post(partial(self._mark_unread, fact.glance.more))
            self.add(job, self.announcer.narrator.fact(fact), read, fact)

    def word(self, job: Job, word: Callable[[], str]) -> None:
        """Add a sentence of our own to the result."""
        self.add(job, self.announcer.narrator.message(word))

    def add(
        self,
        job: Job,
        utterances: Sequence[Utterance],
        read: Sequence[Word] = (),
        fact: Fact | None = None,
    ) -> None:
        if utterances:
            job.post(partial(self._append, Line(tuple(utterances), tuple(read), fact)))

    def replace(self, result: Result) -> None:
        self._record()
        self.result, self._failure = result, None
        self.window.show_result(result)

    def present_shot(self) -> Shot:
        if self.result.shot is None:
            raise SeesayError(words.no_picture_yet())
        return self.result.shot

    def present_text(self) -> str:
        if not self.result.lines:
            raise SeesayError(words.no_result_yet())
        return self.result.text

    def repeat(self) -> None:
        self.sound.stop()
        if self._failure:
            # The result before would pass for the answer to the request that failed.
            self.fail(self._failure)
            return
        self.present_text()
        for line in self.result.lines:
            self.sound.say(partial(list, line.utterances))

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self.present_text())
        self.announcer.tell(words.copied, at_once=True)

    def recall(self, entry: Entry) -> None:
        self.stop()
        line = Line((Utterance(entry.text, entry.language),))
        # The focus moves first: Orca follows a caret that moves before it, and says nothing.
        self.presence.bring_up("result")
        self.replace(Result(entry.title, lines=[line], recorded=True))
        self.window.notify("")
        # A screen reader reads only the line at the caret, which may be just a program's name.
        first, _, rest = entry.text.partition("\n")
        self.sound.say(lambda: [Utterance(first, entry.language)], on_show=True)
        if rest:
            self.sound.say(lambda: [Utterance(rest, entry.language)])

    def clear_history(self) -> None:
        self.stop()
        self.replace(Result())
        self.history.clear()
        self.window.history.refresh()
        self.announcer.tell(words.history_cleared)

    def _append(self, line: Line) -> None:
        if not self._hushed:
            self.sound.say(partial(list, line.utterances))
        self.result.lines.append(line)
        self.window.result.add_line(line)
        if line.fact:
            for hook in self.on_fact:
                hook(line.fact)

    def _mark_unread(self, unread: bool) -> None:
        self.result.unread = unread

    def _halt(self) -> None:
        self.lanes.cancel()
        self._hushed = False
        self.sound.stop()
        self._ticks.stop()
        for hook in self.on_halt:
            hook()

    def _ended(self, error: SeesayError | None) -> None:
        log.info("answered")
        self._tidy_up()
        if error:
            self.fail(error)
            self._failure = error
        for hook in self.on_end:
            hook()

    def _tidy_up(self) -> None:
        self._ticks.stop()
        self.window.withdraw(words.working())
        self._record()

    def _record(self) -> None:
        result = self.result
        if result.lines and not result.recorded:
            result.recorded = True
            try:
                self.history.add(
                    result.title, result.text, result.lines[-1].utterances[-1].language
                )
            except SeesayError as error:
                self.fail(error)
            self.window.history.refresh()
