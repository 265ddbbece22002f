import pytest
from PySide6.QtWidgets import QApplication

from seesay_app.result import Line, Result
from seesay_app.window.result_view import ResultView
from seesay_engine.facts.reading import Word
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.narration import Utterance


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
