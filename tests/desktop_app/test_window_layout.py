import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication

from rig.desktop.documents import sentence
from seesay_app.assistant.manual import manual_lines
from seesay_app.hotkeys.keys import Key
from seesay_app.result import Line, Result, Spot, lines_of
from seesay_app.stops import KINDS, next_stop
from seesay_app.storage.files import StoredFile
from seesay_app.storage.preferences import Preferences
from seesay_app.window.appearance import Appearance
from seesay_app.window.key_names import key_name
from seesay_app.window.main_window import MainWindow
from seesay_engine.facts.reading import Word
from seesay_engine.facts.structure import Field, Heading, Table
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.narration import Utterance
from seesay_engine.telling.sentences import tell

LAPTOP = (1366, 768 - 30)  # less a title bar


@pytest.fixture
def open_window(tmp_path):
    application = QApplication.instance() or QApplication(["Seesay", "-platform", "offscreen"])
    font, made = application.font(), []

    def make(result, **settings):
        preferences = Preferences(StoredFile(tmp_path / "settings.json"))
        preferences.change(**settings)
        made.extend([Appearance(application, preferences.settings), MainWindow(preferences)])
        made[-1].resize(*LAPTOP)
        made[-1].show()
        made[-1].show_result(result)
        application.processEvents()
        return made[-1]

    yield make
    if made:
        made[-1].close()
    application.setStyleSheet("")
    application.setFont(font)


def test_each_line_starts_on_its_own_side(open_window):
    arabic = Line((Utterance("Anna: قطة رمادية.", "ar"),), start=Spot(1, 1))
    view = open_window(Result(lines=[*lines_of("<b>A cat.</b>", "en"), arabic])).result
    assert view.toPlainText().splitlines()[0] == "<b>A cat.</b>"
    assert (view.textCursor().position(), view.textCursor().hasSelection()) == (0, False)
    assert view.cursorRect().x() < 100
    view.move_caret(arabic.start)
    assert view.cursorRect().x() > 500


def test_the_caret_keeps_its_place_as_pages_arrive_in_any_order(open_window):
    result = Result("Book", pages=3, spot=Spot(2, 0, 4))
    window = open_window(result)
    for page in (2, 3, 1):
        line = Line((Utterance(f"😀😀😀 page\n{page}"),), start=Spot(page))
        window.add_line(result.insert(line))
        assert window.result.caret() == Spot(2, 0, 4)
    assert window.result.toPlainText() == result.text
    assert window.result.textCursor().positionInBlock() == 7


def test_a_table_takes_room_only_while_the_caret_is_in_it(open_window):
    box = Box(0, 0, 1, 1)
    rows = (("Item", "Cost"), ("Tea", "2.40"), ("Bun", "2.40"))
    words = [[Word(text, box) for text in row] for row in rows]
    words[2][1] = Word("2.40", box, unsure=True)
    table = Table(rows, words_by_row=tuple(map(tuple, words)))
    facts = [Heading("Bill", box, (), 1, 1), *table.parts(), Field("Total", "4.80")]
    result = Result(
        lines=[
            Line((Utterance(tell(fact)),), fact.words, fact, Spot(1, number))
            for number, fact in enumerate(facts)
        ]
    )
    view = open_window(result).result

    def after(kind):
        view.move_caret(next_stop(result, KINDS[kind], view.caret(), 1))
        return view.textCursor().block().text()

    assert not view.table.isVisible()
    assert after("table").startswith("Table with 2 rows") and view.table.isVisible()
    assert after("doubt") == "Bun; Cost: 2.40."
    QApplication.sendEvent(view.table, QFocusEvent(QEvent.Type.FocusIn))
    assert view.table.currentRow() == 1
    said = [view.table.item(row, 1).data(Qt.ItemDataRole.AccessibleTextRole) for row in (0, 1)]
    assert said == ["Cost: 2.40", "Cost: 2.40, may be misread"]
    held = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ShiftModifier
    QApplication.sendEvent(view.table, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Up, held))
    assert view.table.currentRow() == 0
    assert after("field") == "Total: 4.80" and not view.table.isVisible()
    assert result.contents() == [facts[0], table, facts[-1]]


@pytest.mark.parametrize("shown", ["both", "text"])
def test_eight_lines_show_at_300_percent_with_the_spoken_sentence(open_window, shown):
    paragraph = " ".join(sentence(1, number) for number in range(6))
    endless = "and then the wind rose, " * 30
    text = f"{paragraph}\n{endless}\n" + "A short line.\n" * 10
    result = Result("Book", reading=True, lines=lines_of(text * 2, "en"))
    window = open_window(result, text_size=300)
    window.view = shown
    window.notify("Bookmark set.")
    window.show_progress("pages", "Working.", 0.5)
    QApplication.processEvents()
    assert (window.width(), window.height()) == LAPTOP
    view = window.result
    for spoken in (each for line in result.lines for each in line.sentences):
        result.spot = spoken.start
        window.follow(result, spoken)
        (mark,) = view.extraSelections()
        assert mark.cursor.selectedText() == spoken.said.text
        for end in (mark.cursor.selectionStart(), mark.cursor.selectionEnd()):
            (cursor := QTextCursor(mark.cursor)).setPosition(end)
            assert view.viewport().rect().contains(view.cursorRect(cursor).topLeft())
            assert view.cursorRect(cursor).bottom() <= view.viewport().height()
        room = view.viewport().rect()
        lines = (
            view.cursorRect(view.cursorForPosition(QPoint(20, y)))
            for y in range(0, room.height(), 20)
        )
        assert (
            len(
                {each.top() for each in lines if each.top() >= 0 and each.bottom() <= room.height()}
            )
            >= 8
        )


def test_keys_have_the_names_of_the_system(open_window, monkeypatch):
    assert [key_name(key) for key in ("Ctrl++", "Ctrl+,", "S")] == ["Ctrl+Plus", "Ctrl+Comma", "S"]
    monkeypatch.setattr("sys.platform", "darwin")
    assert key_name(Key.parse("Ctrl+Alt+Meta+S")) == "Control+Option+Command+S"
    assert key_name("Ctrl+O") == "Command+O"


def test_the_manual_has_its_headings_and_tables_and_no_markup():
    lines = manual_lines()
    assert isinstance(lines[0].fact, Heading)
    assert any(line.table and "Describe the screen" in line.text for line in lines)
    assert any(line.text == "Privacy" for line in lines)
    assert not [line.text for line in lines if "](" in line.text and ".md" in line.text]
