"""The controls of the review window, in the order that Tab visits them."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from seesay_app.window.controls import fitting, scrolling, text_field
from seesay_app.wording import alt_review as words

Action = Callable[[], None]


class Form:
    def __init__(
        self, window: QWidget, actions: Mapping[str, Action], attempt: Callable[[Action], None]
    ) -> None:
        self._labels = words.labels()
        self._actions = {name: partial(attempt, action) for name, action in actions.items()}
        self._column = QVBoxLayout()
        self.folder = self._line("folder", "check")
        self._buttons("browse", "check")
        self.finding = self._passage("finding", 3)
        self.text = self._line("text", "accept")
        self._buttons("accept", "other", "decorative")
        self._buttons("skip", "previous", "next")
        self.status = self._passage("status", 2)
        self._buttons("save", "undo", "close")
        QVBoxLayout(window).addWidget(scrolling(self._column))
        window.resize(fitting(window, 44, 34))

    def show_finding(self, told: str, text: str, *, writable: bool) -> None:
        self.finding.setPlainText(told)
        self.text.setText(text)
        self.text.setReadOnly(not writable)
        self.text.setFocus()
        self.text.selectAll()

    def _add(self, name: str, control: QWidget, stretch: int = 0) -> None:
        label = QLabel(self._labels[name], wordWrap=True)
        label.setBuddy(control)
        control.setAccessibleName(self._labels[name].replace("&", ""))
        self._column.addWidget(label)
        self._column.addWidget(control, stretch)

    def _line(self, name: str, on_enter: str) -> QLineEdit:
        self._add(name, line := text_field())
        line.returnPressed.connect(self._actions[on_enter])
        return line

    def _passage(self, name: str, stretch: int) -> QPlainTextEdit:
        self._add(name, passage := QPlainTextEdit(readOnly=True, tabChangesFocus=True), stretch)
        passage.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        passage.setMinimumHeight(4 * passage.fontMetrics().height())
        # A screen reader needs a caret to read by line and word.
        flags = Qt.TextInteractionFlag
        passage.setTextInteractionFlags(
            flags.TextSelectableByKeyboard | flags.TextSelectableByMouse
        )
        return passage

    def _buttons(self, *names: str) -> None:
        self._column.addLayout(row := QHBoxLayout())
        for name in names:
            button = _Button(self._labels[name], autoDefault=False)
            button.setAccessibleName(self._labels[name].replace("&", ""))
            button.clicked.connect(lambda _checked=False, name=name: self._actions[name]())
            row.addWidget(button)
        row.addStretch()


class _Button(QPushButton):
    """Enter presses it, though it is never the default that Enter in a text box would press."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)
