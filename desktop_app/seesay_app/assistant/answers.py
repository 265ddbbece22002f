"""Runs requests, and makes each part of an answer heard and seen as it comes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QTimer

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.player import Player
from seesay_app.audio.sound import Sound
from seesay_app.capture.clipboard import copy_text
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job, Lanes
from seesay_app.log import log
from seesay_app.result import Line, Result, Spot
from seesay_app.storage.history import History
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import assistant as words
from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import Paragraph, Word
from seesay_engine.facts.structure import Field, Table, TablePart, Tick
from seesay_engine.telling.narration import Utterance


def in_parts(facts: Iterable[Fact]) -> Iterator[Fact]:
    """A table comes row by row, so that its first is heard before its last is translated."""
    for fact in facts:
        yield from fact.parts() if type(fact) is Table else [fact]


def words_read(fact: Fact) -> tuple[Word, ...]:
    if isinstance(fact, Writing):
        return tuple(word for each in fact.main.paragraphs for word in each.words)
    return fact.words if isinstance(fact, Paragraph | TablePart | Field | Tick) else ()


@dataclass(eq=False)
class Answers:
    """The methods that take a Job are for the request's thread; the rest for the interface's."""

    announcer: Announcer
    sound: Sound
    lanes: Lanes
    window: MainWindow
    history: History

    def __post_init__(self) -> None:
        self.result = Result()  # on show
        self.latest = self.result  # the result, or an answer beside it if that came last
        self.player = Player(self.sound, self.lanes, self.window)
        # Hooks for the parts that are built on this one.
        self.on_halt: list[Callable[[], object]] = []
        self.on_end: list[Callable[[], object]] = []
        self.on_stop: list[Callable[[], object]] = []
        self.on_show: list[Callable[[Result], object]] = []
        self.on_fact: list[Callable[[Fact], object]] = []
        self.offer_missing: Callable[[str], bool] = lambda _name: False
        self._failure: SeesayError | None = None  # of the last request
        self._hushed = self.working = False
        self._ticks = QTimer(interval=1200)
        self._ticks.timeout.connect(self._tick)

    def actions(self) -> Handlers:
        return {"repeat": self.repeat, "copy": self.copy, "stop": self.stop}

    def start(self, work: Callable[[Job], None], *, cues: bool = True) -> None:
        self._halt()
        if cues:
            self.sound.cue("start")
            self.working = True
            self._ticks.start()
            self.window.notify("")
            self.window.show_progress("request", words.working())
        self.lanes.request(work, self._ended)

    def carry_on(self, work: Callable[[Job], None]) -> None:
        """Go on unheard after an answer, which is left to be spoken to its end."""
        self.lanes.request(work, self._ended)

    def stop(self) -> None:
        self._halt()
        self._tidy_up()
        for hook in (*self.on_end, *self.on_stop):
            hook()

    def hush(self, *, reader: bool = True) -> None:
        """Fall silent, while the rest of a long text goes on arriving in the window."""
        self._hushed = True
        self.sound.stop(reader=reader)
        self.player.feed()

    def make_way(self) -> None:
        """Pause a long text for a dialog or a field, which the user must be able to hear."""
        if self.result.reading and self.player.playing:
            self.hush(reader=False)

    def play(self, spot: Spot) -> None:
        """Speak the result from a place on, after what has been queued."""
        self._hushed, self._failure, self.latest = False, None, self.result
        self._ticks.start()
        self.window.close_talk()
        self.player.play(self.result, spot)

    def fail(self, error: SeesayError) -> None:
        if not (isinstance(error, ModelMissingError) and self.offer_missing(error.name)):
            self.announcer.tell(partial(str, error))

    def begin(self, job: Job, title: str, shot: Shot | None = None) -> None:
        job.post(partial(self.replace, Result(title, shot)))

    def begin_beside(self, job: Job, question: str) -> None:
        """What follows is an answer about the result, which stays as it is."""
        job.post(partial(self._open_answer, Result(question)))

    def narrate(self, job: Job, facts: Iterable[Fact]) -> None:
        for fact in in_parts(facts):
            job.wait()
            if fact.more_to_read:
                job.post(lambda: setattr(self.result, "unread", True))
            self.add(job, self.announcer.narrator.fact(fact), words_read(fact), fact)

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
        self.record(self.latest)
        self.result = self.latest = result
        self._failure = None
        self.window.show_result(result)
        for hook in self.on_show:
            hook(result)

    def present_shot(self) -> Shot:
        """Of a document, the page that the reader is on."""
        if not (shot := self.result.shot_of(self.result.spot.page)):
            raise SeesayError(words.no_picture_yet())
        return shot

    def present_result(self) -> Result:
        if not (self.result.lines or self.result.missing):
            raise SeesayError(words.no_result_yet())
        return self.result

    def repeat(self) -> None:
        self.sound.stop()
        if self._failure:
            # The result before would pass for the answer to the request that failed.
            self.fail(self._failure)
        elif self.latest is not self.result:
            for line in self.latest.lines:
                self.sound.say(partial(list, line.utterances))
        else:
            result = self.present_result()
            self.play(result.spot._replace(offset=0) if result.pages > 1 else Spot())

    def copy(self) -> None:
        source = self.latest if self.latest.lines else self.present_result()
        copy_text(source.text)
        self.announcer.tell(words.copied_so_far if source.missing else words.copied, at_once=True)

    def record(self, result: Result) -> None:
        if result.lines and not (result.recorded or result.missing):
            result.recorded = True
            try:
                self.history.add(
                    result.title, result.text, result.lines[-1].utterances[-1].language
                )
            except SeesayError as error:
                self.fail(error)

    def notice(self, line: Line) -> None:
        if line.fact:
            for hook in self.on_fact:
                hook(line.fact)

    def _open_answer(self, answer: Result) -> None:
        self.record(self.latest)
        self.latest, self._failure = answer, None
        self.result.talk.append(answer)
        self.window.show_talk()

    def _append(self, line: Line) -> None:
        result = self.latest
        line = replace(line, start=result.next_start())
        index = result.insert(line)
        if result is not self.result:
            self.window.show_talk()
            self.sound.say(partial(list, line.utterances))
        else:
            self.window.add_line(index)
            if self.player.follows(result):
                self.player.feed()
            elif not self._hushed:
                self.player.play(result, line.start)
        self.notice(line)

    def _tick(self) -> None:
        if not (self.working or self.player.playing):
            self._ticks.stop()
        elif self.sound.quiet and (self.player.waiting or (self.working and not self._hushed)):
            self.sound.cue("tick")

    def _halt(self) -> None:
        self.lanes.cancel()
        self._hushed = self.working = False
        self.sound.stop()
        self.player.feed()
        self.window.show_progress("request")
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
        self.working = False
        self.window.show_progress("request")
        self.record(self.latest)
