"""The lists that lead everywhere else: all actions, and the history."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from PySide6.QtCore import QTimer

from seesay_app.actions import ACTIONS, Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.documents import Documents
from seesay_app.assistant.hotkeys import Hotkeys
from seesay_app.assistant.list_dialog import Entry
from seesay_app.assistant.presence import REDRAW_SECONDS, Presence
from seesay_app.result import Result, lines_of
from seesay_app.storage import history
from seesay_app.window.key_names import keys_of
from seesay_app.wording import assistant as words
from seesay_app.wording import reader
from seesay_app.wording.actions import label
from seesay_engine.errors import SeesayError

_SUMMARY_LETTERS = 120


@dataclass(eq=False)
class Lists:
    answers: Answers
    dialogs: Dialogs
    documents: Documents
    hotkeys: Hotkeys
    presence: Presence
    perform: Callable[[str], None]

    def actions(self) -> Handlers:
        return {
            "actions": self._all_actions,
            "history": self._history,
            "clear-history": self._clear_history,
        }

    def _all_actions(self) -> None:
        def run(action: str, _typed: str) -> None:
            # The list must be off the screen before a picture is taken.
            QTimer.singleShot(round(REDRAW_SECONDS * 1000), partial(self.perform, action))

        keys = self.hotkeys.keys
        # Those that are worth a hotkey come first.
        names = sorted(ACTIONS.keys() - {"actions"}, key=[*keys, *ACTIONS].index)
        entries = [
            Entry(reader.with_keys(label(name), keys_of(name, keys)), partial(run, name), name)
            for name in names
        ]
        self.dialogs.choose("actions", entries)

    def _history(self) -> None:
        entries = [
            Entry(_summary(entry), partial(self._recall, entry), " ".join({*entry.text.split()}))
            for entry in self.answers.history.newest_first()
        ]
        if not entries:
            raise SeesayError(words.no_result_yet())
        self.dialogs.choose("history", entries)

    def _recall(self, entry: history.Entry, _typed: str) -> None:
        answers, lines = self.answers, lines_of(entry.text, entry.language)
        answers.stop()
        answers.replace(Result(entry.title, lines=lines, recorded=True))
        answers.window.notify("")
        self.presence.bring_up("result")
        # A screen reader reads only the line at the caret, which may be just a program's name.
        answers.sound.say(lambda: lines[0].utterances, on_show=True)
        if lines[1:]:
            answers.play(lines[1].start)

    def _clear_history(self) -> None:
        self.answers.stop()
        self.documents.forget()
        self.answers.replace(Result())
        self.answers.history.clear()
        self.documents.recent.clear(bookmarks=False)
        self.answers.announcer.tell(words.history_cleared)


def _summary(entry: history.Entry) -> str:
    start = " ".join(entry.text[:_SUMMARY_LETTERS].split())
    return f"{start} ({entry.title}, {datetime.fromisoformat(entry.time):%Y-%m-%d %H:%M})"
