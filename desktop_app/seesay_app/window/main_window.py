"""The window: the result, with its picture and the answers about it at the side."""

from itertools import pairwise
from pathlib import Path
from typing import Literal

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QMainWindow, QVBoxLayout, QWidget

from seesay_app.actions import hotkeys
from seesay_app.result import Result, Sentence, Spot
from seesay_app.storage.preferences import Preferences
from seesay_app.window.appearance import text_style
from seesay_app.window.controls import ElidedLabel, fitting, name, plain_label
from seesay_app.window.key_names import key_name
from seesay_app.window.marks import places_of
from seesay_app.window.menus import Menus
from seesay_app.window.panes import Invitation, Progress, TalkView, TypingPane
from seesay_app.window.picture_view import PictureView
from seesay_app.window.result_view import ResultView
from seesay_app.window.toolbar import Toolbar
from seesay_app.wording import actions, moving, reader
from seesay_app.wording import window as labels
from seesay_engine.pictures.picture import Picture

View = Literal["both", "text", "picture"]

# In heights of a line. With less room the text has the window to itself.
_LEAST_WIDTH_FOR_TWO, _LEAST_HEIGHT_FOR_TITLE = 32, 16
_MESSAGE_MS = 12_000  # for which a message may take the room of large text


class MainWindow(QMainWindow):
    """It knows no part of the app: it gives signals, and is told what to show."""

    chosen = Signal(str)  # the name of an action
    question_sent = Signal(str)
    caption_sent = Signal(str)
    search_sent = Signal(str)
    page_sent = Signal(str)
    dropped = Signal(object)  # a file's path
    placed = Signal()  # the reader's place has changed
    typing_began = Signal()
    closed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences, self._result = preferences, Result()
        self.view: View = "text" if preferences.settings.large_text else "both"
        self._typing = ""  # the field that was asked for
        self._talking = False  # whether the answers show even where room is short
        self._page = 1  # in the picture
        self.setWindowTitle("Seesay")
        self.setAcceptDrops(True)
        self.result, self.picture, self._talk = ResultView(), PictureView(), TalkView()
        self.result.action_asked.connect(self.chosen)
        self._title, self._place = ElidedLabel("heading"), QLabel()
        self._status, self._progress = plain_label(), Progress()
        self._fading = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self._fading.timeout.connect(self._arrange)
        self.caption = TypingPane(self.caption_sent.emit)
        self._fields = {
            "find": TypingPane(self.search_sent.emit),
            "page": TypingPane(self.page_sent.emit),
            "caption": self.caption,
            "question": TypingPane(self.question_sent.emit),
        }
        self._toolbar, self._invitation = Toolbar(self.chosen.emit), Invitation(self.chosen.emit)
        self._menus = Menus(self, self.chosen.emit)
        self._lay_out()
        self.resize(fitting(self, 58, 38))
        if self.view == "text":
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.reword()

    @property
    def spoken(self) -> Spot | None:
        return self.result.spoken.start if self.result.spoken else None

    def reword(self) -> None:
        """Set every text, in the present language and style."""
        keys = hotkeys(self._preferences.settings.keys)
        self._menus.reword(keys)
        self._toolbar.reword()
        name(self.picture, labels.picture())
        self.picture.setToolTip(labels.picture_keys())
        self.picture.setAccessibleDescription(labels.picture_keys())
        name(self.result, labels.result())
        name(self._talk, labels.talk())
        for key, prompt, verb in (
            ("find", moving.find_prompt(), "find"),
            ("page", reader.page_prompt(), "go"),
            ("caption", labels.caption(), "check"),
            ("question", labels.question(), "ask"),
        ):
            self._fields[key].reword(prompt, labels.button(verb))
        self._invitation.heading.setText(labels.invitation())
        taught = (each for each in ("this", "actions") if each in keys)
        self._invitation.keys.setText(
            "\n".join(f"{actions.label(each)}: {key_name(keys[each])}" for each in taught)
        )
        for key, each in self._invitation.buttons.items():
            each.setText(labels.button(key))
        self.result.set_spacing(self._preferences.settings.line_spacing)
        self._arrange()
        self.result.highlight(self.result.spoken)

    def show_result(self, result: Result) -> None:
        self._result, self._page, self._talking = result, 1, False
        self.picture.show_picture(result.shot.picture if result.shot else None, anew=True)
        self.picture.tint(result.reading and "-on-" in self._preferences.settings.theme)
        self._title.setText(result.title)
        self._talk.show_talk(result.talk)
        self.result.show_result(result)
        self._arrange()
        self._show_page_number()

    def add_line(self, index: int) -> None:
        self.result.add_line(index)
        self._invitation.hide()

    def show_talk(self) -> None:
        self._talking = True
        self._arrange()
        self._talk.show_talk(self._result.talk)

    def close_talk(self) -> None:
        if self._talking:
            self._talking = False
            self._arrange()

    def show_page(self, page: int, picture: Picture) -> None:
        self._page = page
        self.picture.show_picture(picture)
        self._mark_picture()

    def follow(self, result: Result, sentence: Sentence) -> None:
        """The sentence is being spoken."""
        if result is self._result:
            self.show_place(sentence, caret=result.reading)

    def show_place(self, sentence: Sentence | None = None, *, caret: bool = False) -> None:
        if caret:
            self.result.move_caret(self._result.spot)
        self.highlight(sentence)
        self._show_page_number()
        self.placed.emit()

    def highlight(self, sentence: Sentence | None) -> None:
        self.result.highlight(sentence)
        self._mark_picture()

    def show_playing(self, playing: bool) -> None:
        self._toolbar.show_playing(playing)

    def show_progress(self, task: str, text: str = "", share: float = 0) -> None:
        self._progress.report(task, text, share)

    def notify(self, message: str) -> None:
        self._status.setText(message)
        self._fading.start()
        self._arrange()

    def alert(self, message: str) -> None:
        """For a message that could not be spoken."""
        if self._status.text() != message and not self.isActiveWindow():
            self._menus.tray.showMessage("Seesay", message)
        self.notify(message)

    def set_view(self, view: View) -> None:
        large, self.view = view != "both", view
        self.setWindowState(
            Qt.WindowState.WindowMaximized if large else Qt.WindowState.WindowNoState
        )
        self._arrange()
        self.focus_on("result")

    def focus_on(self, part: str) -> None:
        self._typing = part if part in self._fields else ""
        self._talking = part == "question"
        if self._typing:
            self.view = "both" if self.view == "picture" else self.view
            self.typing_began.emit()
        target = self._fields.get(part, self.picture if self.view == "picture" else self.result)
        # First, or the focus would pass through other controls as its own is hidden.
        target.setFocus()
        self._arrange()
        target.setFocus()

    def close_field(self) -> bool:
        """Leave a field that was opened for a moment, if there is one."""
        opened = self._typing not in ("", "question")
        self.focus_on("result")
        return opened

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        file = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.dropped.emit(Path(file.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.accept()
        self.closed.emit()

    def _show_page_number(self) -> None:
        result = self._result
        self._place.setText(reader.page_of(result.spot.page, result.pages) * (result.pages > 1))

    def _mark_picture(self) -> None:
        sentence, picture, result = self.result.spoken, self.picture.picture, self._result
        places = []
        if sentence and picture and sentence.start.page == self._page:
            pictured = result.in_shot is None or sentence.start.line < result.in_shot
            if pictured and (line := result.line_at(sentence.start)):
                places = places_of(line, sentence, picture)
        self.picture.mark(places)

    def _arrange(self) -> None:
        """Show as much as there is room for, and the text before all else."""
        line, result = self.fontMetrics().height(), self._result
        beside = self.view == "both" and self.width() >= _LEAST_WIDTH_FOR_TWO * line
        roomy = self.view == "both" and self.height() >= _LEAST_HEIGHT_FOR_TITLE * line
        has_picture = self.picture.picture is not None
        asking = self.view != "picture" and ((beside and has_picture) or self._talking)
        asking |= self._typing == "question"
        pictured = has_picture and (beside or self.view == "picture")
        shown: dict[QWidget, bool] = {
            self._toolbar: self.view != "text",
            self._main: self.view != "picture",
            self._header: roomy and bool(result.title),
            self._invitation: not (result.title or result.lines),
            self._invitation.logo: roomy,
            self._side: pictured or asking,
            self.picture: pictured,
            self._talk: asking and bool(result.talk),
            self._status: roomy or (bool(self._status.text()) and self._fading.isActive()),
            **{field: key == self._typing for key, field in self._fields.items()},
            self._fields["question"]: asking,
        }
        for widget, visible in shown.items():
            widget.setVisible(visible)
        way = QBoxLayout.Direction
        self._columns.setDirection(way.LeftToRight if beside else way.TopToBottom)
        self._columns.setStretch(1, 2 if beside else 3 * (pictured or bool(result.talk)))
        self._columns.setContentsMargins(*((16, 10, 16, 0) if roomy else (2, 2, 2, 0)))
        self._toolbar.fit(self.width())
        large = self.height() if self.view == "text" else 0
        style = text_style(self._preferences.settings, self.font().pointSizeF(), large)
        if style != self.result.styleSheet():
            self.result.setStyleSheet(style)

    def _lay_out(self) -> None:
        def box(layout: QBoxLayout, *parts: tuple[QWidget, int]) -> QWidget:
            for part, stretch in parts:
                layout.addWidget(part, stretch)
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(8)
            (made := QWidget()).setLayout(layout)
            return made

        *fields, question = self._fields.values()
        self._header = box(QHBoxLayout(), (self._title, 1), (self._place, 0))
        self._main = box(
            QVBoxLayout(),
            *((self._header, 0), (self.result, 1), (self.result.table, 1)),
            *((field, 0) for field in fields),
        )
        self._side = box(QVBoxLayout(), (self.picture, 2), (self._talk, 1), (question, 0))
        self._columns = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        middle = box(self._columns, (self._main, 3), (self._side, 2))
        self._columns.setSpacing(14)
        footer = box(row := QHBoxLayout(), (self._status, 1), (self._progress, 0))
        row.setContentsMargins(16, 2, 16, 2)
        row.setAlignment(self._progress, Qt.AlignmentFlag.AlignTrailing)
        self.setCentralWidget(
            box(page := QVBoxLayout(), (self._toolbar, 0), (middle, 1), (footer, 0))
        )
        page.setSpacing(0)
        QVBoxLayout(self.result.viewport()).addWidget(self._invitation)
        typed = [part for field in self._fields.values() for part in (field.field, field.send)]
        stops = [self.result, self.result.table, *typed[:-2], self._talk, *typed[-2:], self.picture]
        for pair in pairwise([*stops, *self._toolbar.buttons.values()]):
            self.setTabOrder(*pair)
        self.result.setFocus()
