"""The result, as text that the arrow keys walk through, and letters jump through."""

from bisect import bisect
from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QKeyEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QTextEdit

from seesay_app.result import Line, Result
from seesay_app.window.controls import direction_of
from seesay_app.window.table_view import TableView, is_table_key
from seesay_engine.facts.paper import AddedPage
from seesay_engine.facts.reading import PageStart, Word
from seesay_engine.facts.structure import Field, Heading, ListItem, Tick

# As in a screen reader's browse mode, as far as that has them. With Shift, they go back.
_LETTERS = {"H": "heading", "L": "list", "T": "table", "F": "field", "P": "page", "D": "doubt"}
_KINDS = {
    Heading: "heading",
    ListItem: "list",
    Field: "field",
    Tick: "field",
    PageStart: "page",
    AddedPage: "page",
}


class ResultView(QTextEdit):
    jump_asked = Signal(str, int)  # to what kind of thing, and 1 for the next or -1

    def __init__(self, entered: Callable[[], None]) -> None:
        super().__init__()
        self._entered = entered
        self._result = Result()
        self.table = TableView()  # shows the table that the caret is in, or was last past
        self._starts: list[int] = []
        self._lines: list[Line] = []
        self._stops: dict[str, list[int]] = {}
        self._jumped = False
        self.setObjectName("result")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setCursorWidth(3)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByKeyboard | flag.TextSelectableByMouse)
        self.cursorPositionChanged.connect(self._follow_caret)

    def show_result(self, result: Result) -> None:
        self._result, self._starts, self._lines, self._stops = result, [], [], {}
        self._jumped = False
        self.clear()
        self.table.show_table(None)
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
        block, plain = QTextBlockFormat(), QTextCharFormat()
        block.setLayoutDirection(direction_of(longest.language))
        if isinstance(line.fact, Heading):
            block.setHeadingLevel(line.fact.level)
            plain.setFontWeight(QFont.Weight.Bold)
        # Seesay speaks the line, and Orca would repeat it if told of text that follows a Ctrl key.
        with QSignalBlocker(self.document()):
            if not self.document().isEmpty():
                end.insertBlock()
            end.setBlockFormat(block)
            self._note(line, end.position())
            self._write(line, end, plain)
        if place.position() != position:
            place.setPosition(anchor)
            place.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(place)
        if self._stops.get("table") == self._starts[-1:]:
            self._follow_caret()

    def word_at_cursor(self) -> Word | None:
        # Qt counts UTF-16 units and Python counts characters, so measure the text itself.
        cursor = self.textCursor()
        cursor.clearSelection()
        cursor.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        return self._result.word_at(len(cursor.selectedText()))

    def line_at_cursor(self) -> Line:
        return self._lines[bisect(self._starts, self.textCursor().position()) - 1]

    def jump(self, kind: str, step: int) -> bool:
        """Move the caret to the next thing of a kind, or the one before, if there is one."""
        cursor = self.textCursor()
        ahead = [
            at for at in self._stops.get(kind, [])[::step] if (at - cursor.position()) * step > 0
        ]
        # One at the very start is the next, until the user has been there.
        if step > 0 and not (self._jumped or cursor.position()) and 0 in self._stops.get(kind, []):
            ahead.insert(0, 0)
        if ahead:
            cursor.setPosition(ahead[0])
            self.setTextCursor(cursor)
            self._jumped = True
        return bool(ahead)

    def search(self, text: str, step: int, *, from_end: bool = False) -> bool:
        """Select the next place that has `text`. `from_end` starts at the top, or at the bottom."""
        start = self.textCursor()
        if from_end:
            start.movePosition(start.MoveOperation.Start if step > 0 else start.MoveOperation.End)
        way = QTextDocument.FindFlag.FindBackward if step < 0 else QTextDocument.FindFlag(0)
        found = self.document().find(text, start, way)
        if not found.isNull():
            self.setTextCursor(found)
        return not found.isNull()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers()
        letter = chr(event.key()) if event.key() < 128 else ""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._entered()
        elif is_table_key(event) and self.table.isVisible():
            self.table.setFocus()
        elif letter in _LETTERS and not held & ~Qt.KeyboardModifier.ShiftModifier:
            self.jump_asked.emit(_LETTERS[letter], -1 if held else 1)
        else:
            super().keyPressEvent(event)

    def _note(self, line: Line, start: int) -> None:
        kind = _KINDS.get(type(line.fact)) if line.fact else None
        in_list = kind == "list" and self._lines and isinstance(self._lines[-1].fact, ListItem)
        if line.table and line.table.row is None:
            kind = "table"
        if kind and not in_list:
            self._stops.setdefault(kind, []).append(start)
        self._starts.append(start)
        self._lines.append(line)

    def _write(self, line: Line, end: QTextCursor, plain: QTextCharFormat) -> None:
        doubtful = QTextCharFormat(plain)
        doubtful.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        doubtful.setFontItalic(True)
        text, done = line.text, 0
        for word, start, stop in line.places():
            if word.unsure:
                end.insertText(text[done:start], plain)
                self._stops.setdefault("doubt", []).append(end.position())
                end.insertText(text[start:stop], doubtful)
                done = stop
        end.insertText(text[done:], plain)

    def _follow_caret(self) -> None:
        if not (tables := self._stops.get("table")):
            return
        if not (part := self.line_at_cursor().table):
            start = tables[max(0, bisect(tables, self.textCursor().position()) - 1)]
            part = self._lines[bisect(self._starts, start) - 1].table
        if part:
            self.table.show_table(part.table, part.row or 0)
