"""Opens the dialogs. None of them blocks, so hotkeys go on working."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QListView, QMessageBox, QWidget

from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.list_dialog import Entry, ListDialog
from seesay_app.assistant.presence import Presence
from seesay_app.lanes import Lanes
from seesay_app.window.controls import fitting
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import assistant as words
from seesay_app.wording import window as labels
from seesay_app.wording.actions import label


@dataclass(eq=False)
class Dialogs:
    window: MainWindow
    presence: Presence
    announcer: Announcer
    lanes: Lanes
    opening: Callable[[], None]

    def __post_init__(self) -> None:
        self._open: dict[str, QDialog] = {}

    def ask(
        self,
        question: Callable[[], str],
        agreed: Callable[[], None],
        *others: tuple[str, Callable[[], None]],
    ) -> None:
        """`others` are more answers than yes and no, each with its button's words."""

        def make() -> QDialog:
            box = QMessageBox(self.window)
            box.setWindowTitle(labels.asking())
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setText(question())
            yes = box.addButton(labels.yes(), QMessageBox.ButtonRole.AcceptRole)
            for text, step in others:
                other = box.addButton(text, QMessageBox.ButtonRole.AcceptRole)
                other.clicked.connect(lambda _=False, step=step: self.lanes.post(step))
            box.setEscapeButton(box.addButton(labels.no(), QMessageBox.ButtonRole.RejectRole))
            box.setDefaultButton(yes)
            yes.clicked.connect(lambda: self.lanes.post(agreed))
            box.accepted.connect(lambda: self.announcer.sound.stop(reader=False))
            return box

        self.show(question(), make)
        for word in (question, words.how_to_answer):
            self.announcer.say(word, on_show=True)

    def choose(self, action: str, entries: Sequence[Entry]) -> None:
        """Show the list of an action. The focus goes back to where it was."""
        outside = not self.window.isActiveWindow()

        def make() -> QDialog:
            verb = labels.button("choose")
            dialog = ListDialog(self.window, self.announcer, label(action), verb, entries)
            if outside:
                dialog.finished.connect(self.presence.return_focus)
            return dialog

        self.show(action, make)
        self.announcer.say(lambda: f"{label(action)}. {entries[0].text}", on_show=True)

    def file_dialog(self, title: str, folder: Path, parent: QWidget | None = None) -> QFileDialog:
        dialog = QFileDialog(parent or self.window, title, str(folder))
        dialog.setViewMode(QFileDialog.ViewMode.List)
        # Qt's own dialog, where the system has none, would scroll sideways in large text.
        if files := dialog.findChild(QListView, "listView"):
            files.setWrapping(False)
        for view in dialog.findChildren(QListView):
            view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        dialog.setMaximumSize(dialog.screen().availableSize())
        dialog.resize(fitting(dialog, 40, 26))
        return dialog

    def close_all(self) -> bool:
        """False if one of them holds unsaved work, which it then says."""
        return all(dialog.close() for dialog in list(self._open.values()))

    def show(self, name: str, make: Callable[[], QDialog]) -> None:
        self.opening()
        if name not in self._open:
            dialog = self._open[name] = make()
            dialog.finished.connect(lambda: self._open.pop(name, dialog).deleteLater())
        self.presence.present(self._open[name])
