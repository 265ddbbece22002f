"""Keeps a document open, recognises its pages beside other work, and remembers the place."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count
from pathlib import Path

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers, in_parts, words_read
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job, Lanes
from seesay_app.result import Line, Result, Spot
from seesay_app.storage.recent import Left, Recent
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import reader as words
from seesay_engine.errors import SeesayError
from seesay_engine.facts.reading import PageStart
from seesay_engine.jobs.pages import count_pages, read_pages, scenes_in
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import read_bytes

_IDLE_SECONDS = 0.05


@dataclass(eq=False)
class Documents:
    models: Models
    answers: Answers
    announcer: Announcer
    window: MainWindow
    recent: Recent

    def __post_init__(self) -> None:
        self.open: Result | None = None
        self._lane = Lanes()  # of its own, so that no request cancels the recognising
        self._resting = False
        self._when_whole: list[Callable[[], object]] = []
        self._pictured = 1
        self.answers.on_show.append(self._shown)
        self.answers.on_halt.append(self.remember)
        self.answers.on_stop.append(self._rest)
        self.answers.player.on_end.append(self._played_out)
        self.window.typing_began.connect(lambda: self.answers.make_way())
        self.window.placed.connect(lambda: self._placed())

    def actions(self) -> Handlers:
        return {"document": self.go_back, "close": self.close}

    def read(self, job: Job, shot: Shot) -> None:
        """Open a file, and read it from where it was left."""
        assert shot.path
        data = read_bytes(shot.path)
        pages = count_pages(data)
        result = Result(shot.path.name, shot, reading=True, document=True, pages=pages)
        result.missing = set(range(1, pages + 1))
        result.page_shot = lru_cache(2)(partial(self._page, data, shot.path))
        job.post(partial(self._begin, result, data, shot.path.absolute()))

    def go_back(self) -> None:
        """Go on with the document, or pause it if it is being read."""
        answers, document = self.answers, self.open
        if document is None:
            raise SeesayError(words.no_document())
        playing = answers.player.playing and answers.player.follows(document)
        if playing:
            answers.hush()
        else:
            self.resume(document)
        self.remember()

    def resume(self, document: Result) -> None:
        answers = self.answers
        if answers.latest is document and not document.page_shot:  # it may still be arriving
            answers.hush()
        else:
            answers.stop()
        if answers.result is not document:
            answers.replace(document)
            self.announcer.say(partial(words.back_in, document.title))
        self.wake()
        answers.play(document.spot)

    def close(self) -> None:
        if self.open is None:
            raise SeesayError(words.no_document())
        self.answers.stop()
        shown = self.answers.result is self.open
        self.forget()
        if shown:
            self.answers.replace(Result())
        self.announcer.tell(words.closed)

    def forget(self) -> None:
        self.remember()
        self._lane.cancel()
        self.open = None
        self.window.show_progress("pages")
        if self._when_whole:
            self._when_whole = []
            self.announcer.tell(words.not_saved)

    def wake(self) -> None:
        self._resting = False
        self._show_progress()

    def when_whole(self, result: Result, step: Callable[[], object]) -> None:
        if result.missing and result is self.open:
            self.wake()
            self._when_whole.append(step)
            self.announcer.tell(words.saving_later)
        else:
            step()

    def remember(self) -> None:
        if self.open and (path := self._path()):
            try:
                self.recent.note(path, Left(self.open.spot, tuple(self.open.bookmarks)))
            except SeesayError as error:
                self.window.notify(str(error))

    def _path(self) -> Path | None:
        path = self.open and self.open.shot and self.open.shot.path
        return path.absolute() if path else None

    def _page(self, data: bytes, path: Path, number: int) -> Shot:
        _pages, scene = next(scenes_in(self.models, data, number))
        scene.picture.more_pages = True  # so that a question may be about any of them
        return Shot(scene.picture, path=path, _scene=scene)

    def _begin(self, result: Result, data: bytes, path: Path) -> None:
        self.forget()
        left = self.recent.files.get(path, Left())
        # The file may have lost pages since. A single page is always read from its top.
        result.bookmarks = [spot for spot in left.bookmarks if spot.page <= result.pages]
        if 1 < result.pages >= left.spot.page:
            result.spot = left.spot
        self.answers.replace(result)
        if result.spot > Spot(result.spot.page):
            self.announcer.tell(partial(words.left_at, result.spot.page, result.pages))
        self.wake()
        self._lane.request(partial(self._recognise, result, data), partial(self._ended, result))
        self.answers.play(result.spot)

    def _recognise(self, result: Result, data: bytes, job: Job) -> None:
        """From the reader's page to the end, and then those before it."""
        assert result.shot
        unread, described = set(result.missing), result.shot.scene(self.models)

        def wanted() -> int:
            return min(unread, key=lambda page: (page < result.spot.page, page))

        while unread:
            page, numbers = wanted(), count()
            for fact in in_parts(read_pages(self.models, data, described, first=page)):
                if isinstance(fact, PageStart) and fact.number != page:
                    unread.discard(page)
                    job.post(partial(self._finish_page, result, page))
                    while self._resting or self.answers.lanes.busy:
                        job.wait(_IDLE_SECONDS)
                    if not unread or wanted() != fact.number:
                        break
                    page, numbers = fact.number, count()
                job.wait()
                start = Spot(page, next(numbers))
                if said := tuple(self.announcer.narrator.fact(fact)):
                    job.post(partial(self._add, result, Line(said, words_read(fact), fact, start)))
            else:
                unread.discard(page)
                job.post(partial(self._finish_page, result, page))

    def _add(self, result: Result, line: Line) -> None:
        index = result.insert(line)
        if result is self.answers.result:
            self.window.add_line(index)
            self.answers.notice(line)
        self.answers.player.feed()

    def _finish_page(self, result: Result, page: int) -> None:
        result.missing.discard(page)
        self._show_progress()
        self.answers.player.feed()

    def _ended(self, result: Result, error: SeesayError | None) -> None:
        waiting, self._when_whole = self._when_whole, []
        if error:
            # What was read stays on show, but the next opening starts afresh.
            lost = len(result.missing)
            result.missing.clear()
            self.forget()
            self.answers.fail(error)
            if result.pages > 1:
                self.announcer.tell(partial(words.pages_lost, lost, result.pages))
            self.answers.player.feed()
        self.answers.record(result)
        for step in () if error else waiting:
            step()

    def _rest(self) -> None:
        self._resting = not self._when_whole
        self._show_progress()

    def _show_progress(self) -> None:
        if self.open and self.open.missing and not self._resting:
            done, pages = self.open.pages - len(self.open.missing), self.open.pages
            self.window.show_progress("pages", words.recognising(done, pages), done / pages)
        else:
            self.window.show_progress("pages")

    def _shown(self, result: Result) -> None:
        if result.document and result is not self.open:
            self.forget()
            self.open = result
        self._pictured = 1
        self._placed()

    def _placed(self) -> None:
        """Show the picture of the page that the reader has come to."""
        result = self.answers.result
        page = result.spot.page
        if page == self._pictured or not result.page_shot:
            return
        self._pictured = page
        self.remember()

        def show(shot: Shot | None) -> None:
            if shot and result is self.answers.result and page == self._pictured:
                self.window.show_page(page, shot.picture)

        self.answers.lanes.background(partial(result.shot_of, page), show, lambda _: None)

    def _played_out(self, result: Result) -> None:
        if result is self.open and result.pages > 1:
            self.announcer.tell(words.the_end)
            self.remember()
