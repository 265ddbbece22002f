"""The window: the picture, its result, and a menu item for every action."""

from functools import partial

from PySide6.QtCore import Signal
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

from seesay_app.actions import ACTIONS, hotkeys
from seesay_app.result import Result
from seesay_app.storage.history import History
from seesay_app.storage.preferences import Preferences
from seesay_app.window.controls import button, fitting, name, plain_label, scrolling
from seesay_app.window.panes import HistoryPane, TypingPane
from seesay_app.window.picture_view import PictureView
from seesay_app.window.result_view import ResultView
from seesay_app.wording import actions, moving
from seesay_app.wording import window as labels

_SOURCES = ("open", "screen", "camera", "clipboard", "previous-file", "next-file")
_TOOLS = ("repeat", "read", "copy")
_IN_TRAY = ("show", "screen", "camera", "clipboard", "stop", "settings", "quit")
_TAB_EDGES = 4  # pixels of the frame around a pane


class MainWindow(QMainWindow):
    """It knows no part of the app: it gives signals, and is told what to show."""

    chosen = Signal(str)  # the name of an action
    question_sent = Signal(str)
    caption_sent = Signal(str)
    search_sent = Signal(str)
    recalled = Signal(object)  # an entry of the history
    closed = Signal()

    def __init__(self, history: History, preferences: Preferences) -> None:
        super().__init__()
        self._preferences, self._result = preferences, Result()
        self.setWindowTitle("Seesay")
        self._picture, self._title = PictureView(), plain_label("heading")
        self._heading, self._status = plain_label("heading"), plain_label()
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.result: ResultView = ResultView(partial(self.chosen.emit, "click"))
        self.history = HistoryPane(history, self.recalled.emit)
        self.caption = TypingPane(self.caption_sent.emit)
        self._panes: dict[str, QWidget] = {
            "question": (question := TypingPane(self.question_sent.emit)),
            "caption": self.caption,
            "history": self.history,
            "find": (find := TypingPane(self.search_sent.emit)),
        }
        self._question, self._find = question, find
        self._tabs = QTabWidget(usesScrollButtons=False)
        self._buttons = {
            each: button(partial(self.chosen.emit, each)) for each in _SOURCES + _TOOLS
        }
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
        keys = hotkeys(self._preferences.settings.keys)
        for key, item in self._items.items():
            hotkey = "" if ACTIONS[key].shortcut else keys.get(key, "")
            item.setText(f"{actions.label(key)}\t{hotkey}".rstrip())
        for key, each in self._buttons.items():
            each.setText(labels.button(key))
        for index, key in enumerate(self._panes):
            self._tabs.setTabText(index, labels.tab(key))
        name(self._picture, labels.picture())
        name(self.result, labels.result(), self._heading)
        name(self._tabs, labels.more())
        name(self.menuBar(), self.windowTitle())
        self._title.setText(self._result.title[:100] or labels.picture())
        self._question.reword(labels.question(), labels.button("ask"))
        self.caption.reword(labels.caption(), labels.button("check"))
        self._find.reword(moving.find_prompt(), labels.button("find"))
        self.history.reword()
        self._fit_tabs()

    def show_result(self, result: Result) -> None:
        self._result = result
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
        self.closed.emit()

    def _item(self, key: str) -> QAction:
        action = ACTIONS[key]
        if action.menu not in self._menus:
            self._menus[action.menu] = self.menuBar().addMenu("")
        item = self._menus[action.menu].addAction("")
        item.setShortcut(QKeySequence(action.shortcut))
        item.triggered.connect(lambda: self.chosen.emit(key))
        return item

    def _make_tray(self) -> QSystemTrayIcon:
        """It shows where there is a tray, even one that starts after Seesay."""
        tray, menu = QSystemTrayIcon(QApplication.windowIcon(), self), QMenu("Seesay", self)
        menu.addActions([self._items[key] for key in _IN_TRAY])
        tray.setContextMenu(menu)
        tray.setToolTip("Seesay")
        clicked = QSystemTrayIcon.ActivationReason.Trigger
        tray.activated.connect(lambda why: self.chosen.emit("show") if why == clicked else None)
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
        right.addWidget(self.result.table, 3)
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
