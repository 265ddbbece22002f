"""Moves through a result by its headings, lists, tables, pages and doubts, and searches it."""

from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.presence import Presence
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import moving as words
from seesay_engine.telling.narration import Utterance

_KINDS = ("heading", "list", "table", "field", "page", "doubt")


@dataclass(eq=False)
class Moving:
    answers: Answers
    announcer: Announcer
    presence: Presence
    window: MainWindow
    sought: str = ""

    def __post_init__(self) -> None:
        self.window.result.jump_asked.connect(lambda kind, step: self._jump(kind, step))
        self.window.search_sent.connect(lambda text: self._find(text))

    def actions(self) -> Handlers:
        return {
            **{f"next-{kind}": partial(self._jump, kind, 1) for kind in _KINDS},
            "find": partial(self.presence.bring_up, "find"),
            "find-next": partial(self._find_again, 1),
            "find-previous": partial(self._find_again, -1),
        }

    def _jump(self, kind: str, step: int) -> None:
        view = self.window.result
        if not view.jump(kind, step):
            self.announcer.tell(partial(words.none_further, kind), at_once=True)
            return
        self.answers.hush()
        if kind == "doubt" and (word := view.word_at_cursor()):
            self.announcer.say(partial(words.doubtful, word.text))
        self._say_place()
        if kind == "table":
            self.announcer.say(words.into_table)

    def _find(self, text: str) -> None:
        self.sought = " ".join(text.split())
        self._find_again(1)

    def _find_again(self, step: int) -> None:
        view = self.window.result
        if not self.sought:
            self.presence.bring_up("find")
            return
        ahead = view.search(self.sought, step)
        if not (ahead or view.search(self.sought, step, from_end=True)):
            self.announcer.tell(partial(words.not_found, self.sought), at_once=True)
            return
        self.window.focus_on("result")
        self.answers.hush()
        if not ahead:
            self.announcer.say(partial(words.wrapped, forward=step > 0))
        self._say_place()

    def _say_place(self) -> None:
        """Screen readers say nothing when a letter moves the caret."""
        view = self.window.result
        longest = max(view.line_at_cursor().utterances, key=lambda one: len(one.text))
        said = Utterance(view.textCursor().block().text(), longest.language)
        self.answers.sound.say(lambda: [said])
