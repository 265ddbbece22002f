"""What is around the result: fields to type in, the answers, progress and the empty window."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import (
    QFont,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from seesay_app.result import Result
from seesay_app.window.controls import TextView, button, name, plain_label, text_field


class TypingPane(QWidget):
    def __init__(self, send: Callable[[str], None]) -> None:
        super().__init__()
        self.field = text_field()
        self.send = button(lambda: send(self.field.text()))
        self.field.returnPressed.connect(self.field.selectAll)
        self.field.returnPressed.connect(self.send.click)
        self.setFocusProxy(self.field)
        row = QHBoxLayout(self)
        row.addWidget(self.field, 1)
        row.addWidget(self.send)
        row.setContentsMargins(0, 0, 0, 0)

    def reword(self, prompt: str, verb: str) -> None:
        name(self.field, prompt)
        self.field.setPlaceholderText(prompt)
        self.send.setText(verb)

    def propose(self, typed: str, better: str) -> None:
        """Replace what was typed, unless the user has typed on. Undo brings it back."""
        if self.field.text() == typed:
            self.field.selectAll()
            self.field.insert(better)


class TalkView(TextView):
    """The questions about the result, each with its answer. The caret is on the last."""

    def show_talk(self, answers: Sequence[Result]) -> None:
        bold, gap = QTextCharFormat(), QTextBlockFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        gap.setTopMargin(10)
        self.clear()
        end, last = QTextCursor(self.document()), 0
        with QSignalBlocker(self.document()):
            for answer in answers:
                if end.position():
                    end.insertBlock(gap)
                last = end.position()
                end.insertText(answer.title, bold)
                end.insertBlock(QTextBlockFormat())
                end.insertText(answer.text, QTextCharFormat())
        self.ensureCursorVisible()
        end.setPosition(last)
        self.setTextCursor(end)


class Progress(QLabel):
    """Words over a bar. Screen readers would cut into the reading to announce Qt's own bar."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._tasks: dict[str, tuple[str, float]] = {}
        self.setContentsMargins(0, 0, 0, 6)
        self.hide()

    def report(self, task: str, text: str, share: float) -> None:
        """No text ends a task. Of several, the one that began last is shown."""
        if text:
            self._tasks[task] = text, share
        else:
            self._tasks.pop(task, None)
        self.setText(self._last()[0])
        self.setVisible(bool(self._tasks))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if share := self._last()[1]:
            with QPainter(self) as painter:
                top, width = self.height() - 6, self.width()
                painter.fillRect(QRectF(0, top + 2, width, 2), self.palette().text())
                painter.fillRect(QRectF(0, top, width * share, 6), self.palette().highlight())

    def _last(self) -> tuple[str, float]:
        return next(reversed(self._tasks.values()), ("", 0))


class Invitation(QWidget):
    """Lies over the result while there is none."""

    def __init__(self, chosen: Callable[[str], object]) -> None:
        super().__init__()
        self.logo, self.heading, self.keys = QLabel(), plain_label("welcome"), plain_label()
        self.logo.setPixmap(QApplication.windowIcon().pixmap(96))
        self.buttons = {
            each: button(partial(chosen, each)) for each in ("open", "recent", "manual")
        }
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setSpacing(16)
        column.addStretch(2)
        for label in (self.logo, self.heading, self.keys):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        row.addStretch()
        for each in self.buttons.values():
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has the menus
            row.addWidget(each)
        row.addStretch()
        column.addLayout(row)
        column.addStretch(3)
