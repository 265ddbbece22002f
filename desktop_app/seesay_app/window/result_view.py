"""The result, as text that the arrow keys walk through, and letters jump through."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QKeyEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit

from seesay_app.actions import ACTIONS
from seesay_app.result import Line, Result, Sentence, Spot
from seesay_app.window.controls import TextView, direction_of
from seesay_app.window.table_view import TableView, is_table_key
from seesay_engine.facts.reading import PageStart, Paragraph
from seesay_engine.facts.structure import Heading

# As in a screen reader's browse mode, as far as that has them. With Shift, they go back.
_LETTERS = {
    action.in_text: name.removeprefix("next-")
    for name, action in ACTIONS.items()
    if name.startswith("next-") and action.in_text
}
# Each line of the result is one block of the text, so those inside it must not start another.
_BREAKS = str.maketrans(dict.fromkeys("\n\r\u2029\ufdd0\ufdd1", "\u2028"))
_PARAGRAPH_GAP = 7  # pixels, at any size: large text cannot spare more


class ResultView(TextView):
    jump_asked = Signal(str, int)  # to what kind of thing, and 1 for the next or -1
    action_asked = Signal(str)
    caret_moved = Signal(object)  # by the user, to this spot

    def __init__(self) -> None:
        super().__init__()
        self._result = Result()
        self.table = TableView()  # shows the table that the caret is in
        self.spoken: Sentence | None = None
        self._spacing = 100
        self._own_move = False
        self.setObjectName("result")
        self.cursorPositionChanged.connect(self._caret_changed)

    def set_spacing(self, percent: int) -> None:
        if percent != self._spacing:
            self._spacing, spoken = percent, self.spoken
            self.show_result(self._result)
            self.highlight(spoken)

    def show_result(self, result: Result) -> None:
        self._result, self.spoken = result, None
        with self._moving():
            self.clear()
            with QSignalBlocker(self.document()):
                (end := QTextCursor(self.document())).beginEditBlock()
                for index, line in enumerate(result.lines):
                    if index:
                        end.insertBlock()
                    self._write(line, end)
                end.endEditBlock()
        self.move_caret(result.spot)
        self.highlight(None)

    def add_line(self, index: int) -> None:
        """Show the line that the result has gained. The reader's place stays where it is."""
        lines, document, place = self._result.lines, self.document(), self.textCursor()
        anchor, position = place.anchor(), place.position()
        # Seesay speaks the line, and Orca would repeat it if told of text that follows a Ctrl key.
        with self._moving(), QSignalBlocker(document):
            at = QTextCursor(document.findBlockByNumber(max(0, index - 1)))
            if index:
                at.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            start, size = at.position(), document.characterCount()
            if len(lines) > 1:
                at.insertBlock()
                at.setPosition(at.position() if index else 0)
            self._write(lines[index], at)
        if start == position and (index or len(lines) == 1):
            with self._moving():
                place.setPosition(min(anchor, position))
                place.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
                self.setTextCursor(place)
        if lines[index].start == self._result.spot._replace(offset=0):
            self.move_caret(self._result.spot)
        if start <= position and size > 1 and index < len(lines) - 1:
            self.ensureCursorVisible()
        self.highlight(self.spoken)

    def caret(self) -> Spot:
        cursor = self.textCursor()
        if not self._result.lines:
            return self._result.spot
        # Qt counts UTF-16 units and Python counts characters.
        line = self._result.lines[cursor.blockNumber()]
        before = line.text.encode("utf-16-le", "surrogatepass")[: 2 * cursor.positionInBlock()]
        return line.at(len(before.decode("utf-16-le", "ignore")))

    def move_caret(self, spot: Spot) -> None:
        with self._moving():
            self.setTextCursor(self._cursor(spot, spot))
        self._show_table()

    def highlight(self, sentence: Sentence | None) -> None:
        """Not as a selection, which screen readers would announce."""
        self.spoken, result = sentence, self._result
        marks = []
        for spot in result.bookmarks:
            if (marked := result.sentence_from(spot)) and marked.start.page == spot.page:
                marks.append(self._mark(marked))
                marks[-1].format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DashUnderline)
        if sentence:
            marks.append(self._mark(sentence))
            marks[-1].format.setBackground(self.palette().highlight())
            marks[-1].format.setForeground(self.palette().highlightedText())
        self.setExtraSelections(marks)
        self._keep_in_view()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._keep_in_view()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers()
        letter = chr(event.key()) if event.key() < 128 else ""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.action_asked.emit("click")
        elif letter == " " and not held:
            self.action_asked.emit("pause")
        elif is_table_key(event) and self.table.isVisible():
            self.table.setFocus()
        elif letter in _LETTERS and not held & ~Qt.KeyboardModifier.ShiftModifier:
            self.jump_asked.emit(_LETTERS[letter], -1 if held else 1)
        else:
            super().keyPressEvent(event)

    def _keep_in_view(self) -> None:
        """The text moves only when it must, and then a screenful, which is easier to follow."""
        if self.spoken:
            start, end = self.spoken.start, self.spoken.end
            top = self.cursorRect(self._cursor(start, start)).top()
            bottom = self.cursorRect(self._cursor(end, end)).bottom()
            if top < 0 or bottom > self.viewport().height():
                self.verticalScrollBar().setValue(self.verticalScrollBar().value() + top)

    def _mark(self, sentence: Sentence) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor = self._cursor(sentence.start, sentence.end)
        return mark

    def _cursor(self, start: Spot, end: Spot) -> QTextCursor:
        """Over a stretch of one line."""
        cursor, result = QTextCursor(self.document()), self._result
        if line := result.line_at(start):
            index = result.index_at(line.start)
            block = self.document().findBlockByNumber(index).position()
            modes = (QTextCursor.MoveMode.MoveAnchor, QTextCursor.MoveMode.KeepAnchor)
            for spot, mode in zip((start, end), modes, strict=True):
                before = line.text[: spot.offset] if spot[:2] == line.start[:2] else ""
                units = len(before.encode("utf-16-le", "surrogatepass")) // 2
                cursor.setPosition(block + units, mode)
        return cursor

    @contextmanager
    def _moving(self) -> Iterator[None]:
        before, self._own_move = self._own_move, True
        try:
            yield
        finally:
            self._own_move = before

    def _caret_changed(self) -> None:
        if not self._own_move:
            self._show_table()
            self.caret_moved.emit(self.caret())

    def _show_table(self) -> None:
        line = self._result.line_at(self.caret())
        if part := line and line.table:
            self.table.show_table(part.table, part.row or 0)
        elif not self.table.hasFocus():
            self.table.show_table(None)

    def _write(self, line: Line, end: QTextCursor) -> None:
        # Guessing from the first letter goes wrong when a line starts with a foreign name.
        longest = max(line.utterances, key=lambda utterance: len(utterance.text))
        block, plain = QTextBlockFormat(), QTextCharFormat()
        block.setLayoutDirection(direction_of(longest.language))
        block.setLineHeight(self._spacing, block.LineHeightTypes.ProportionalHeight.value)
        if not (isinstance(line.fact, Paragraph) and line.fact.continues):
            block.setBottomMargin(_PARAGRAPH_GAP)
        if isinstance(line.fact, Heading):
            block.setHeadingLevel(line.fact.level)
            plain.setFontWeight(QFont.Weight.Bold)
        elif isinstance(line.fact, PageStart):
            block.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        end.setBlockFormat(block)
        doubtful = QTextCharFormat(plain)
        doubtful.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        doubtful.setFontItalic(True)
        text, done = line.text.translate(_BREAKS), 0
        for word, start, stop in line.places() if any(w.unsure for w in line.words) else ():
            if word.unsure:
                end.insertText(text[done:start], plain)
                end.insertText(text[start:stop], doubtful)
                done = stop
        end.insertText(text[done:], plain)
