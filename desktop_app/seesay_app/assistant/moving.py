"""The reader's keys: pause and resume, move by any unit, find, and keep bookmarks."""

from dataclasses import dataclass
from functools import partial

from seesay_app.actions import ACTIONS, Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.documents import Documents
from seesay_app.assistant.list_dialog import Entry
from seesay_app.assistant.presence import Presence
from seesay_app.result import Result, Spot
from seesay_app.stops import KINDS, matches_of, next_stop
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import moving as words
from seesay_app.wording import reader
from seesay_engine.errors import SeesayError
from seesay_engine.facts.structure import Heading

# A move by one of these goes on reading, if that was going on. The others are for studying.
_FLOWING = ("sentence", "paragraph", "heading", "page", "bookmark")
_BEFORE_ALL, _AFTER_ALL = Spot(0), Spot(10**9)
_QUOTED_LETTERS = 80


@dataclass(eq=False)
class Moving:
    answers: Answers
    announcer: Announcer
    presence: Presence
    dialogs: Dialogs
    documents: Documents
    window: MainWindow
    sought: str = ""

    def __post_init__(self) -> None:
        self._moved_in: Result | None = None
        self.window.result.jump_asked.connect(lambda kind, step: self._jump(kind, step))
        self.window.result.caret_moved.connect(lambda spot: self._caret_moved(spot))
        self.window.search_sent.connect(lambda text: self._find(text))
        self.window.page_sent.connect(lambda text: self._go_to_page(text))

    def actions(self) -> Handlers:
        moves = {
            name: partial(self._jump, kind, step)
            for kind in (*KINDS, "bookmark")
            for way, step in (("next", 1), ("previous", -1))
            if (name := f"{way}-{kind}") in ACTIONS
        }
        return moves | {
            "pause": self.pause_or_resume,
            "bookmark": self._bookmark,
            "contents": self._contents,
            "go-to-page": partial(self.presence.bring_up, "page"),
            "find": partial(self.presence.bring_up, "find"),
            "find-next": partial(self._find_again, 1),
            "find-previous": partial(self._find_again, -1),
        }

    def pause_or_resume(self) -> None:
        answers, result = self.answers, self.answers.present_result()
        if answers.player.playing:
            answers.hush()
            self._place(self.window.spoken or result.spot)
        else:
            self.documents.resume(result)
        self.documents.remember()

    def _caret_moved(self, spot: Spot) -> None:
        """The user has taken the caret, and a screen reader is about to say where to."""
        if self.answers.player.playing:
            self.answers.hush(reader=False)
        self.answers.result.spot = spot
        self.window.show_place()

    def _place(self, spot: Spot) -> None:
        result = self._moved_in = self.answers.result
        result.spot = spot
        self.documents.wake()
        self.window.show_place(result.sentence_from(spot), caret=True)

    def _jump(self, kind: str, step: int) -> None:
        result = self.answers.result
        if not (spot := self._next(result, kind, step)):
            self.announcer.tell(partial(words.none_further, kind), at_once=True)
            self._own_up_to_missing(result)
            return
        goes_on = self.answers.player.playing and kind in _FLOWING
        self.answers.hush()
        self._place(spot)
        if kind == "bookmark" and result.pages > 1:
            self.announcer.say(partial(reader.page, spot.page))
        if goes_on or not result.sentence_from(spot):
            self.answers.play(spot)
            return
        if kind == "doubt" and (word := result.word_at(spot)):
            self.announcer.say(partial(words.doubtful, word.text))
        self._say_place(whole_line=kind not in ("sentence", "bookmark", "doubt"))
        if kind == "table":
            self.announcer.say(words.into_table)

    def _next(self, result: Result, kind: str, step: int) -> Spot | None:
        here = result.spot
        if kind == "page" and result.page_shot:  # it need not have been recognised yet
            return Spot(here.page + step) if 1 <= here.page + step <= result.pages else None
        if kind == "bookmark":
            beyond = [
                at for at in result.bookmarks[::step] if at != here and (at > here) == (step > 0)
            ]
            return next(iter(beyond or result.bookmarks[::step]), None)
        # One at the very start is the next, until the user has been there.
        if step > 0 and here == Spot() and self._moved_in is not result:
            here = here if kind in ("sentence", "paragraph") else _BEFORE_ALL
        return next_stop(result, KINDS[kind], here, step)

    def _go_to_page(self, typed: str) -> None:
        result = self.answers.present_result()
        if not (typed.strip().isdecimal() and 1 <= int(typed[:9]) <= result.pages):
            raise SeesayError(reader.no_such_page(result.pages))
        self._read_from(Spot(int(typed)))

    def _read_from(self, spot: Spot) -> None:
        self.window.focus_on("result")
        self._place(spot)
        self.documents.resume(self.answers.result)

    def _bookmark(self) -> None:
        result = self.answers.present_result()
        spot = sentence.start if (sentence := result.sentence_from(result.spot)) else result.spot
        playing = self.answers.player.playing
        result.bookmarks = sorted({*result.bookmarks} ^ {spot})
        self.documents.remember()
        self.window.highlight(sentence)
        said = reader.bookmark_set if spot in result.bookmarks else reader.bookmark_removed
        self.announcer.tell(said, at_once=True)
        if playing:
            self.answers.play(spot)

    def _contents(self) -> None:
        result = self.answers.present_result()
        names = {line.start: line.text for line in result.lines if isinstance(line.fact, Heading)}
        for spot in result.bookmarks:
            sentence = result.sentence_from(spot)
            names[spot] = reader.bookmark(sentence.said.text[:_QUOTED_LETTERS] if sentence else "")
        if not names:
            self.announcer.tell(reader.no_contents, at_once=True)
            self._own_up_to_missing(result)
            return

        def go(spot: Spot, _typed: str) -> None:
            if self.answers.result is not result:
                self.answers.replace(result)
            self._read_from(spot)

        entries = [
            Entry(reader.on_page(text, spot.page) if result.pages > 1 else text, partial(go, spot))
            for spot, text in sorted(names.items())
        ]
        self.answers.hush()
        self.dialogs.choose("contents", entries)
        self._own_up_to_missing(result)

    def _find(self, text: str) -> None:
        self.sought = " ".join(text.split())
        self._find_again(1, fresh=True)

    def _find_again(self, step: int, *, fresh: bool = False) -> None:
        result, matches = self.answers.result, matches_of(self.sought)
        if not self.sought:
            self.presence.bring_up("find")
            return
        here = result.spot._replace(offset=result.spot.offset - fresh)
        ahead = next_stop(result, matches, here, step)
        spot = ahead or next_stop(result, matches, _BEFORE_ALL if step > 0 else _AFTER_ALL, step)
        if not spot:
            self.announcer.tell(partial(words.not_found, self.sought), at_once=True)
            self._own_up_to_missing(result)
            return
        self.window.focus_on("result")
        self.answers.hush()
        self._place(spot)
        if not ahead:
            self.announcer.say(partial(words.wrapped, forward=step > 0))
        if result.pages > 1:
            self.announcer.say(partial(reader.page, spot.page))
        self._say_place(whole_line=False)

    def _own_up_to_missing(self, result: Result) -> None:
        if result.missing:
            self.documents.wake()
            self.announcer.say(partial(reader.so_far, len(result.missing)))

    def _say_place(self, *, whole_line: bool) -> None:
        """Screen readers say nothing when a letter moves the caret."""
        result = self.answers.result
        sentence, line = result.sentence_from(result.spot), result.line_at(result.spot)
        if sentence and line:
            self.answers.sound.say(lambda: line.utterances if whole_line else [sentence.said])
