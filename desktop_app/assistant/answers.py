"""Runs requests, and makes each part of an answer heard and seen as it comes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from desktop_app.assistant.result import Line, Result
from desktop_app.capture.shot import Shot
from desktop_app.lanes import Job
from desktop_app.log import log
from desktop_app.storage.history import Entry
from engine.describing.facts import Fact, Writing
from engine.errors import ModelMissingError, SeesayError
from engine.narration import Utterance
from engine.reading.facts import Paragraph, ReadingFact, Word
from engine.wording import assistant as words

if TYPE_CHECKING:
    from desktop_app.assistant.app import App


class Answers:
    """The methods that take a Job are for the request's thread; the rest for the interface's."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self.result = Result()
        self._failure: SeesayError | None = None  # of the last request
        self._ticks = QTimer(interval=1200)
        self._ticks.timeout.connect(lambda: app.sound.cue("tick") if app.sound.quiet else None)

    def start(self, work: Callable[[Job], None], *, cues: bool = True) -> None:
        self._halt()
        if cues:
            self._app.sound.cue("start")
            self._ticks.start()
            self._app.window.notify(words.working())
        self._app.lanes.request(work, self._ended)

    def stop(self) -> None:
        self._halt()
        self._tidy_up()
        self._app.live.report_end()

    def tell(self, word: Callable[[], str], *, at_once: bool = False) -> None:
        """Say and show a message that is no part of the result."""
        if at_once:
            self._app.sound.stop()
        self._app.window.notify(word())
        self._app.sound.say(lambda: self._app.narrator.message(word))

    def fail(self, error: SeesayError) -> None:
        if not (
            isinstance(error, ModelMissingError) and self._app.downloads.offer_missing(error.name)
        ):
            self.tell(partial(str, error))

    def begin(self, job: Job, title: str, shot: Shot | None = None) -> None:
        job.post(partial(self.replace, Result(title, shot)))

    def narrate(self, job: Job, facts: Iterable[Fact | ReadingFact]) -> None:
        for fact in facts:
            job.wait()
            paragraphs: Sequence[Paragraph] = [fact] if isinstance(fact, Paragraph) else []
            if isinstance(fact, Writing):
                paragraphs = fact.glance.paragraphs
                job.post(partial(self._mark_unread, fact.glance.more))
            read = [word for paragraph in paragraphs for word in paragraph.words]
            self.add(job, self._app.narrator.fact(fact), read)

    def word(self, job: Job, word: Callable[[], str]) -> None:
        """Add a sentence of our own to the result."""
        self.add(job, self._app.narrator.message(word))

    def add(self, job: Job, utterances: Sequence[Utterance], read: Sequence[Word] = ()) -> None:
        if utterances:
            job.post(partial(self._append, Line(tuple(utterances), tuple(read))))

    def replace(self, result: Result) -> None:
        self._record()
        self.result, self._failure = result, None
        self._app.window.show_result(result)

    def present_shot(self) -> Shot:
        if self.result.shot is None:
            raise SeesayError(words.no_picture_yet())
        return self.result.shot

    def present_text(self) -> str:
        if not self.result.lines:
            raise SeesayError(words.no_result_yet())
        return self.result.text

    def repeat(self) -> None:
        self._app.sound.stop()
        if self._failure:
            # The result before would pass for the answer to the request that failed.
            self.fail(self._failure)
            return
        self.present_text()
        for line in self.result.lines:
            self._app.sound.say(partial(list, line.utterances))

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self.present_text())
        self.tell(words.copied, at_once=True)

    def recall(self, entry: Entry) -> None:
        self.stop()
        line = Line((Utterance(entry.text, entry.language),))
        # The focus moves first: Orca follows a caret that moves before it, and says nothing.
        self._app.presence.bring_up("result")
        self.replace(Result(entry.title, lines=[line], recorded=True))
        self._app.window.notify("")
        self._app.sound.say(partial(list, line.utterances), on_show=True)

    def clear_history(self) -> None:
        self.stop()
        self.replace(Result())
        self._app.history.clear()
        self._app.window.history.refresh()
        self.tell(words.history_cleared)

    def _append(self, line: Line) -> None:
        self._app.sound.say(partial(list, line.utterances))
        self.result.lines.append(line)
        self._app.window.result.add_line(line)

    def _mark_unread(self, unread: bool) -> None:
        self.result.unread = unread

    def _halt(self) -> None:
        self._app.lanes.cancel()
        self._app.sound.stop()
        self._ticks.stop()
        self._app.live.interrupt()

    def _ended(self, error: SeesayError | None) -> None:
        log.info("answered")
        self._tidy_up()
        if error:
            self.fail(error)
            self._failure = error
        self._app.live.report_end()

    def _tidy_up(self) -> None:
        self._ticks.stop()
        self._app.window.withdraw(words.working())
        self._record()

    def _record(self) -> None:
        result = self.result
        if result.lines and not result.recorded:
            result.recorded = True
            try:
                self._app.history.add(
                    result.title, result.text, result.lines[-1].utterances[-1].language
                )
            except SeesayError as error:
                self.fail(error)
            self._app.window.history.refresh()
