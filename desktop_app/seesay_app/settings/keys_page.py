"""Changes hotkeys. A key's name is typed, since a screen reader would catch some presses."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from seesay_app.actions import ACTIONS
from seesay_app.assistant.hotkeys import Hotkeys
from seesay_app.window.controls import WrappingList, button, name, plain_label, text_field
from seesay_app.wording import keys
from seesay_app.wording import window as labels


class KeysPage(QWidget):
    def __init__(self, hotkeys: Hotkeys) -> None:
        super().__init__()
        self._hotkeys = hotkeys
        self._actions = sorted(ACTIONS, key=lambda action: not ACTIONS[action].letter)
        self._list, self._field, prompt = WrappingList(), text_field(), plain_label()
        name(self._list, labels.setting("actions"))
        name(self._field, labels.setting("key"), prompt)
        self._list.addItems(self._actions)
        self._list.setCurrentRow(0)
        self._list.currentRowChanged.connect(lambda: self._refresh())
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for widget in (self._list, prompt, self._field):
            column.addWidget(widget)
        column.addLayout(row)
        row.addWidget(button(self._assign, labels.button("assign")))
        row.addWidget(button(self._restore, labels.button("restore")))
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves on or assigns, where it would otherwise close the dialog."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif self._field.hasFocus():
            self._assign()
        else:
            self._field.setFocus(Qt.FocusReason.TabFocusReason)

    def _assign(self) -> None:
        self._hotkeys.assign(self._actions[self._list.currentRow()], self._field.text())
        self._refresh()

    def _restore(self) -> None:
        self._hotkeys.restore()
        self._refresh()

    def _refresh(self) -> None:
        held = {action: str(key) for action, key in self._hotkeys.keys.items()}
        for row, action in enumerate(self._actions):
            self._list.item(row).setText(keys.key_of(action, held.get(action, "")))
        self._field.setText(held.get(self._actions[self._list.currentRow()], ""))
