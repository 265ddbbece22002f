"""The window: the picture, its result, and a menu item for every action."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QGridLayout,
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QSizePolicy,
    QSystemTrayIcon,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from desktop_app.actions import ACTIONS
from desktop_app.assistant.result import Result
from desktop_app.window.controls import button, fitting, name, plain_label, scrolling
from desktop_app.window.panes import HistoryPane, TypingPane
from desktop_app.window.picture_view import PictureView
from desktop_app.window.result_view import ResultView
from engine.wording import actions, assistant
from engine.wording import window as labels

if TYPE_CHECKING:
    from desktop_app.assistant.app import App

_SOURCES = ("open", "screen", "camera", "clipboard", "previous-file", "next-file")
_TOOLS = ("repeat", "read", "copy")
_IN_TRAY = ("show", "screen", "camera", "clipboard", "stop", "settings", "quit")
_TAB_EDGES = 4  # pixels of the frame around a pane


class MainWindow(QMainWindow):
    def __init__(self, app: "App") -> None:
        super().__init__()
        self._app = app
        self.setWindowTitle("Seesay")
        self._picture, self._title = PictureView(), plain_label("heading")
        self._heading, self._status = plain_label("heading"), plain_label()
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.result: ResultView = ResultView(partial(app.perform, "click"))
        self.history = HistoryPane(app.history, app.answers.recall)
        self.caption = TypingPane(app.looking.edit_caption)
        self._panes: dict[str, QWidget] = {
            "question": (question := TypingPane(app.questions.ask)),
            "caption": self.caption,
            "history": self.history,
        }
        self._question, self._tabs = question, QTabWidget(usesScrollButtons=False)
        self._buttons = {each: button(partial(app.perform, each)) for each in _SOURCES + _TOOLS}
        self._menus: dict[str, QMenu] = {}
        self._items = {each: self._item(each) for each in ACTIONS}
        self._tray = self._make_tray()
        self._lay_out()
        self.reword()
        self.resize(fitting(self, 56, 36))

    def reword(self) -> None:
        """Set every text, in the present language."""
        for key, menu in self._menus.items():
            menu.setTitle(actions.menu_title(key))
            name(menu, menu.title().replace("&", ""))
        for key, item in self._items.items():
            hotkey = "" if ACTIONS[key].shortcut else self._app.hotkeys.spelled(key)
            item.setText(f"{actions.label(key)}\t{hotkey}".rstrip())
        for key, each in self._buttons.items():
            each.setText(labels.button(key))
        for index, key in enumerate(self._panes):
            self._tabs.setTabText(index, labels.tab(key))
        name(self._picture, labels.picture())
        name(self.result, labels.result(), self._heading)
        name(self._tabs, labels.more())
        name(self.menuBar(), self.windowTitle())
        self._title.setText(self._app.answers.result.title or labels.picture())
        self._question.reword(labels.question(), labels.button("ask"))
        self.caption.reword(labels.caption(), labels.button("check"))
        self.history.reword()
        self._fit_tabs()

    def show_result(self, result: Result) -> None:
        self._picture.show_picture(result.shot.picture if result.shot else None)
        self._title.setText(result.title[:100] or labels.picture())
        self.result.show_result(result)

    def notify(self, message: str) -> None:
        self._status.setText(message)

    def withdraw(self, message: str) -> None:
        if self._status.text() == message:
            self.notify("")

    def alert(self, message: str) -> None:
        """For a message that could not be spoken."""
        if self._status.text() != message and not self.isActiveWindow():
            self._tray.showMessage("Seesay", message)
        self.notify(message)

    def focus_on(self, part: str) -> None:
        if part in self._panes:
            self._tabs.setCurrentWidget(self._panes[part])
        self._panes.get(part, self.result).setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.accept()
        self._app.answers.tell(partial(assistant.still_running, self._app.hotkeys.spelled("show")))

    def _item(self, key: str) -> QAction:
        action = ACTIONS[key]
        if action.menu not in self._menus:
            self._menus[action.menu] = self.menuBar().addMenu("")
        item = self._menus[action.menu].addAction("")
        item.setShortcut(QKeySequence(action.shortcut))
        item.triggered.connect(lambda: self._app.perform(key))
        return item

    def _make_tray(self) -> QSystemTrayIcon:
        """It shows where there is a tray, even one that starts after Seesay."""
        tray, menu = QSystemTrayIcon(QApplication.windowIcon(), self), QMenu("Seesay", self)
        menu.addActions([self._items[key] for key in _IN_TRAY])
        tray.setContextMenu(menu)
        tray.setToolTip("Seesay")
        clicked = QSystemTrayIcon.ActivationReason.Trigger
        tray.activated.connect(lambda why: self._app.perform("show") if why == clicked else None)
        tray.show()
        return tray

    def _fit_tabs(self) -> None:
        """Tabs take the height of their tallest pane, which would waste the result's room."""
        shown = self._tabs.currentWidget().sizeHint().height()
        self._tabs.setFixedHeight(shown + self._tabs.tabBar().sizeHint().height() + _TAB_EDGES)

    def _lay_out(self) -> None:
        sources, tools = QGridLayout(), QHBoxLayout()
        for index, key in enumerate(_SOURCES):
            sources.addWidget(self._buttons[key], *divmod(index, 2))
        for key in _TOOLS:
            tools.addWidget(self._buttons[key])
        for pane in self._panes.values():
            self._tabs.addTab(pane, "")
        self._tabs.currentChanged.connect(self._fit_tabs)
        left, right, columns, page = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QVBoxLayout()
        left.addWidget(self._title)
        left.addWidget(self._picture, 1)
        left.addLayout(sources)
        right.addWidget(self._heading)
        right.addWidget(self.result, 3)
        right.addLayout(tools)
        right.addWidget(self._tabs)
        columns.addLayout(left, 4)
        columns.addLayout(right, 5)
        columns.setSpacing(18)
        for layout in (left, right, sources, tools):
            layout.setSpacing(8)
        columns.setContentsMargins(0, 0, 0, 0)
        page.setContentsMargins(18, 10, 18, 8)
        page.addWidget(scrolling(columns), 1)
        page.addWidget(self._status)
        self.setCentralWidget(centre := QWidget())
        centre.setLayout(page)
        self.result.setFocus()
