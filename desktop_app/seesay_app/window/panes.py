"""The panes under the result: a question or a caption to type, and the history."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QSizePolicy, QVBoxLayout, QWidget

from seesay_app.storage.history import Entry, History
from seesay_app.window.controls import button, name, plain_label, text_field
from seesay_app.wording import window as labels


class TypingPane(QWidget):
    def __init__(self, send: Callable[[str], None]) -> None:
        super().__init__()
        self._label, self._field = plain_label(), text_field()
        self._send = button(lambda: send(self._field.text()))
        self._field.returnPressed.connect(self._send.click)
        self._field.returnPressed.connect(self._field.selectAll)
        self.setFocusProxy(self._field)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self._field, 1)
        row.addWidget(self._send)
        column.setContentsMargins(0, 10, 0, 0)
        column.addWidget(self._label)
        column.addLayout(row)
        column.addStretch()

    def reword(self, prompt: str, verb: str) -> None:
        name(self._field, prompt, self._label)
        self._send.setText(verb)

    def propose(self, typed: str, better: str) -> None:
        """Replace what was typed, unless the user has typed on. Undo brings it back."""
        if self._field.text() == typed:
            self._field.selectAll()
            self._field.insert(better)


class HistoryPane(QWidget):
    def __init__(self, history: History, recall: Callable[[Entry], None]) -> None:
        super().__init__()
        self._history = history
        self._found: list[Entry] = []
        self._label, self._search, self._list = plain_label(), text_field(), QListWidget()
        self._label.setWordWrap(False)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._search.textChanged.connect(lambda: self.refresh())
        self._search.returnPressed.connect(self._list.setFocus)
        self._list.activated.connect(lambda index: recall(self._found[index.row()]))
        self.setFocusProxy(self._search)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self._label)
        row.addWidget(self._search, 1)
        column.setContentsMargins(0, 10, 0, 0)
        column.addLayout(row)
        column.addWidget(self._list)

    def reword(self) -> None:
        name(self._search, labels.search_history(), self._label)
        name(self._list, labels.earlier_results())
        self._list.setMinimumHeight(self.fontMetrics().height() * 4)
        self.refresh()

    def refresh(self) -> None:
        self._found = self._history.search(self._search.text())
        self._list.clear()
        self._list.addItems([_summary(entry) for entry in self._found])
        self._list.setCurrentRow(0)


def _summary(entry: Entry) -> str:
    start = " ".join(entry.text[:120].split())
    return f"{start} ({entry.title}, {datetime.fromisoformat(entry.time):%Y-%m-%d %H:%M})"
