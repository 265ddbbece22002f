"""A menu item for every action, and the icon in the tray."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QSystemTrayIcon

from seesay_app.actions import ACTIONS
from seesay_app.hotkeys.keys import Key
from seesay_app.window.controls import name
from seesay_app.window.key_names import keys_of
from seesay_app.wording import actions

_IN_TRAY = ("show", "actions", "screen", "camera", "clipboard", "stop", "settings", "quit")


class Menus:
    def __init__(self, window: QMainWindow, chosen: Callable[[str], object]) -> None:
        self._bar = window.menuBar()
        self._menus: dict[str, QMenu] = {}
        self._items: dict[str, QAction] = {}
        for key, action in ACTIONS.items():
            if action.menu not in self._menus:
                self._menus[action.menu] = self._bar.addMenu("")
            item = self._items[key] = self._menus[action.menu].addAction("")
            # On many keyboards, Plus is Shift and Equals.
            spellings = dict.fromkeys((action.shortcut, action.shortcut.replace("++", "+=")))
            item.setShortcuts([QKeySequence(each) for each in spellings])
            item.triggered.connect(partial(lambda key, *_: chosen(key), key))
        # It shows where there is a tray, even one that starts after Seesay.
        self.tray, menu = (
            QSystemTrayIcon(QApplication.windowIcon(), window),
            QMenu("Seesay", window),
        )
        menu.addActions([self._items[key] for key in _IN_TRAY])
        self.tray.setContextMenu(menu)
        self.tray.setToolTip("Seesay")
        clicked = QSystemTrayIcon.ActivationReason.Trigger
        self.tray.activated.connect(lambda why: chosen("show") if why == clicked else None)
        self.tray.show()

    def reword(self, hotkeys: Mapping[str, Key]) -> None:
        name(self._bar, "Seesay")
        for key, menu in self._menus.items():
            menu.setTitle(actions.menu_title(key))
            name(menu, menu.title().replace("&", ""))
        for key, item in self._items.items():
            # Qt shows a shortcut by itself.
            keys = [] if ACTIONS[key].shortcut else keys_of(key, hotkeys)[-1:]
            item.setText("\t".join([actions.label(key), *keys]))
