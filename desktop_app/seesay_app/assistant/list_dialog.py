"""A list to choose from, which typing shortens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from seesay_app.assistant.announcer import Announcer
from seesay_app.window.controls import WrappingList, button, fitting, name, text_field
from seesay_app.wording import screens as words
from seesay_app.wording import window as labels
from seesay_engine.jobs.finding import matching

_PAUSE_MS = 250


@dataclass(frozen=True)
class Entry:
    text: str
    press: Callable[[str], None]  # is given what was typed
    unseen: str = ""  # more words that find it


class _List(WrappingList):
    """The focus stays here while the user types, so that a screen reader says each best match."""

    def __init__(self, field: QLineEdit) -> None:
        super().__init__()
        self._field = field

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self._field.backspace()
        elif event.text() and event.text().isprintable():
            self._field.insert(event.text())
        else:
            super().keyPressEvent(event)


class ListDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        announcer: Announcer,
        title: str,
        verb: str,
        entries: Sequence[Entry],
        wanted: str = "",
    ) -> None:
        super().__init__(parent)
        self._announcer, self._entries = announcer, list(entries)
        self._shown: list[Entry] = []
        self.setWindowTitle(title)
        self._field = text_field(wanted)
        self._list = _List(self._field)
        column, row = QVBoxLayout(self), QHBoxLayout()
        name(self._list, title)
        name(self._field, words.filter_name())
        self._field.setPlaceholderText(words.filter_name())
        column.addWidget(self._list)
        column.addLayout(row)
        row.addWidget(self._field, 1)
        row.addWidget(press := button(self._press, verb))
        row.addWidget(button(self.reject, labels.button("close")))
        press.setDefault(True)
        self._list.doubleClicked.connect(self._press)
        self._list.currentRowChanged.connect(self._announce)
        # A screen reader loses its place in a list that is made anew for each letter.
        self._typing = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._typing.timeout.connect(self._filter)
        self._field.textChanged.connect(lambda: self._typing.start())
        self._list.setFocus()
        self.resize(fitting(self, 36, 26))
        self._filter()

    def add(self, entries: Sequence[Entry]) -> None:
        """They go to the end, so that nothing moves under the user's hand."""
        self._entries += entries
        more = self._matching(entries)
        self._shown += more
        self._list.addItems([entry.text for entry in more])
        if more and self._list.currentRow() < 0:
            self._list.setCurrentRow(0)

    def _matching(self, entries: Sequence[Entry]) -> list[Entry]:
        texts = [f"{each.text} {each.unseen}" for each in entries]
        return [entries[at] for at in matching(self._field.text(), texts)]

    def _filter(self) -> None:
        self._typing.stop()
        # Orca misses the match if rows are hidden or renamed instead.
        self._list.clear()
        self._shown = self._matching(self._entries)
        self._list.addItems([entry.text for entry in self._shown])
        self._list.setCurrentRow(0)
        if not self._shown:
            self._say_none()

    def _say_none(self) -> None:
        self._announcer.tell(partial(words.no_match, self._field.text()), at_once=True)

    def _announce(self, row: int) -> None:
        """A voice command leads here, so it must work with no screen reader too."""
        if 0 <= row < len(self._shown):
            self._announcer.sound.stop(reader=False)
            self._announcer.say(partial(str, self._shown[row].text), on_show=True)

    def _press(self) -> None:
        if self._typing.isActive():
            self._filter()
        if (row := self._list.currentRow()) < 0:
            self._say_none()
            return
        press = partial(self._shown[row].press, self._field.text())
        self.accept()
        press()
