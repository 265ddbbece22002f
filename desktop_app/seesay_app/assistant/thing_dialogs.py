"""The dialogs that name a thing, and that list and forget the named ones."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QPushButton, QVBoxLayout, QWidget

from seesay_app.assistant.announcer import Announcer
from seesay_app.window.controls import button, fitting, name, plain_label, text_field
from seesay_app.wording import actions
from seesay_app.wording import hand as words
from seesay_app.wording import window as labels
from seesay_engine.recognisers.hand.belongings import Belongings


def _lay_out(dialog: QDialog, control: QWidget, title: str, act: QPushButton) -> QPushButton:
    """Gives the button that closes it."""
    label, close = plain_label(), button(dialog.reject, labels.button("close"))
    name(control, title, label)
    row, column = QHBoxLayout(), QVBoxLayout(dialog)
    column.addWidget(label)
    column.addWidget(control)
    column.addLayout(row)
    row.addWidget(act)
    row.addWidget(close)
    return close


class NameDialog(QDialog):
    def __init__(self, parent: QWidget, chosen: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(actions.label("remember"))
        field, keep = text_field(), button(self.accept, words.remember_button())
        _lay_out(self, field, words.what_name(), keep)
        keep.setDefault(True)
        self.accepted.connect(lambda: chosen(field.text()))


class ThingsDialog(QDialog):
    def __init__(self, parent: QWidget, names: list[str], announcer: Announcer) -> None:
        super().__init__(parent)
        self._announcer, self._list = announcer, QListWidget()
        self.setWindowTitle(actions.label("things"))
        self._list.addItems(names)
        self._list.setCurrentRow(0)
        self._list.currentTextChanged.connect(self._announce)
        forget = button(self._forget, words.forget_button())
        # A stray Enter must not forget anything.
        _lay_out(self, self._list, self.windowTitle(), forget).setDefault(True)
        self.resize(fitting(self, 24, 20))

    def _announce(self, text: str) -> None:
        self._announcer.sound.stop(reader=False)
        self._announcer.say(lambda: text, on_show=True)

    def _forget(self) -> None:
        text = self._list.currentItem().text()
        Belongings().forget(text)
        self._list.takeItem(self._list.currentRow())
        self._announcer.tell(partial(words.forgotten, text), at_once=True)
        if not self._list.count():
            self.accept()
