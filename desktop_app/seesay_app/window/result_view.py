"""The result, as text that the arrow keys walk through."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from seesay_app.result import Line, Result
from seesay_app.window.controls import direction_of
from seesay_engine.facts.reading import Word


class ResultView(QTextEdit):
    def __init__(self, entered: Callable[[], None]) -> None:
        super().__init__()
        self._entered = entered
        self._result = Result()
        self.setObjectName("result")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setCursorWidth(3)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByKeyboard | flag.TextSelectableByMouse)

    def show_result(self, result: Result) -> None:
        self._result = result
        self.clear()
        for line in result.lines:
            self.add_line(line)

    def add_line(self, line: Line) -> None:
        """The reader's place stays where it is."""
        place = self.textCursor()
        anchor, position = place.anchor(), place.position()
        end = QTextCursor(self.document())
        end.movePosition(QTextCursor.MoveOperation.End)
        # Guessing from the first letter goes wrong when a line starts with a foreign name.
        longest = max(line.utterances, key=lambda utterance: len(utterance.text))
        block = QTextBlockFormat()
        block.setLayoutDirection(direction_of(longest.language))
        # Seesay speaks the line, and Orca would repeat it if told of text that follows a Ctrl key.
        with QSignalBlocker(self.document()):
            if not self.document().isEmpty():
                end.insertBlock()
            end.setBlockFormat(block)
            end.insertText(line.text)
        if place.position() != position:
            place.setPosition(anchor)
            place.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(place)

    def word_at_cursor(self) -> Word | None:
        # Qt counts UTF-16 units and Python counts characters, so measure the text itself.
        cursor = self.textCursor()
        cursor.clearSelection()
        cursor.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        return self._result.word_at(len(cursor.selectedText()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._entered()
        else:
            super().keyPressEvent(event)
