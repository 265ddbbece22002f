"""Opens the dialogs. None of them blocks, so hotkeys go on working."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox

from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.presence import Presence
from seesay_app.lanes import Lanes
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import assistant as words
from seesay_app.wording import window as labels


@dataclass(eq=False)
class Dialogs:
    window: MainWindow
    presence: Presence
    announcer: Announcer
    lanes: Lanes

    def __post_init__(self) -> None:
        self._open: dict[str, QDialog] = {}

    def ask(self, question: Callable[[], str], agreed: Callable[[], None]) -> None:
        def make() -> QDialog:
            box = QMessageBox(self.window)
            box.setWindowTitle("Seesay")
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setText(question())
            yes = box.addButton(labels.yes(), QMessageBox.ButtonRole.AcceptRole)
            box.setEscapeButton(box.addButton(labels.no(), QMessageBox.ButtonRole.RejectRole))
            box.setDefaultButton(yes)
            yes.clicked.connect(lambda: self.lanes.post(agreed))
            return box

        self.show(question(), make)
        for word in (question, words.how_to_answer):
            self.announcer.say(word, on_show=True)

    def close_all(self) -> bool:
        """False if one of them holds unsaved work, which it then says."""
        return all(dialog.close() for dialog in list(self._open.values()))

    def show(self, name: str, make: Callable[[], QDialog]) -> None:
        if name not in self._open:
            dialog = self._open[name] = make()
            dialog.finished.connect(lambda: self._open.pop(name, dialog).deleteLater())
        self.presence.present(self._open[name])
