import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from seesay_app.result import Line, Result
from seesay_app.window.result_view import ResultView
from seesay_engine.facts.reading import Word
from seesay_engine.facts.structure import Field, Heading, Table
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.narration import Utterance
from seesay_engine.telling.sentences import tell


@pytest.fixture
def view():
    QApplication.instance() or QApplication(["Seesay", "-platform", "offscreen"])
    made = ResultView(print)
    made.resize(600, 300)
    made.show()
    yield made
    made.close()


def move(view, position):
    cursor = view.textCursor()
    cursor.setPosition(position)
    view.setTextCursor(cursor)


def test_each_line_starts_on_its_own_side(view):
    lines = [Line((Utterance("<b>A cat.</b>"),)), Line((Utterance("Anna: قطة رمادية.", "ar"),))]
    view.show_result(Result(lines=lines))
    assert view.toPlainText().splitlines()[0] == "<b>A cat.</b>"
    assert (view.textCursor().position(), view.textCursor().hasSelection()) == (0, False)
    assert view.cursorRect().x() < 100
    move(view, len(lines[0].text) + 1)
    assert view.cursorRect().x() > 500


def test_the_word_at_the_caret_is_found_past_wide_characters(view):
    words = tuple(Word(text, Box(0, 0, 1, 1)) for text in ("😀😀😀", "a", "b"))
    view.show_result(Result(lines=[Line((Utterance("😀😀😀 a b"),), words)]))
    move(view, 7)
    assert view.word_at_cursor().text == "a"


def line_of(fact):
    return Line((Utterance(tell(fact)),), getattr(fact, "words", ()), fact)


def test_jumps_reach_each_kind_and_the_table_follows_the_caret(view):
    box = Box(0, 0, 1, 1)
    rows = (("Item", "Cost"), ("Tea", "2.40"), ("Bun", "2.40"))
    words = [[Word(text, box) for text in row] for row in rows]
    words[2][1] = Word("2.40", box, unsure=True)
    table = Table(rows, words_by_row=tuple(map(tuple, words)))
    facts = [Heading("Bill", box, (), 1, 1), *table.parts(), Field("Total", "4.80")]
    result = Result(lines=list(map(line_of, facts)))
    view.show_result(result)

    def after(kind, step=1):
        return view.jump(kind, step) and view.textCursor().block().text()

    def entered():
        QApplication.sendEvent(view.table, QFocusEvent(QEvent.Type.FocusIn))
        return view.table.currentRow()

    assert after("heading") == "Bill"
    assert after("table").startswith("Table with 2 rows")
    assert not after("table")
    assert after("doubt") == "Bun; Cost: 2.40."
    assert entered() == 1
    said = [view.table.item(row, 1).data(Qt.ItemDataRole.AccessibleTextRole) for row in (0, 1)]
    assert said == ["Cost: 2.40", "Cost: 2.40, may be misread"]
    assert after("field") == "Total: 4.80"
    assert view.search("TEA", -1)
    assert entered() == 0
    held = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ShiftModifier
    QApplication.sendEvent(view.table, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Down, held))
    assert view.table.currentRow() == 1
    assert result.contents() == [facts[0], table, facts[-1]]
