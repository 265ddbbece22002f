"""Opens the dialogs. None of them blocks, so hotkeys go on working."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox

from desktop_app.storage.files import write_whole
from desktop_app.window.language_dialog import LanguageDialog
from desktop_app.window.settings_dialog import SettingsDialog
from engine.pictures.files import SUFFIXES
from engine.wording import assistant as words
from engine.wording import window as labels
from engine.wording.actions import label

if TYPE_CHECKING:
    from desktop_app.assistant.app import App


class Dialogs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._open: dict[str, QDialog] = {}

    def ask(self, question: Callable[[], str], agreed: Callable[[], None]) -> None:
        def make() -> QDialog:
            box = QMessageBox(self._app.window)
            box.setWindowTitle("Seesay")
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setText(question())
            yes = box.addButton(labels.yes(), QMessageBox.ButtonRole.AcceptRole)
            box.setEscapeButton(box.addButton(labels.no(), QMessageBox.ButtonRole.RejectRole))
            box.setDefaultButton(yes)
            yes.clicked.connect(lambda: self._app.lanes.post(agreed))
            return box

        self._show(question(), make)
        for word in (question, words.how_to_answer):
            self._app.sound.say(partial(self._app.narrator.message, word), on_show=True)

    def open_picture(self) -> None:
        def make() -> QDialog:
            last = self._app.looking.file
            folder = last.parent if last else Path.home()
            dialog = QFileDialog(self._app.window, label("open"), str(folder))
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
            patterns = " ".join(f"*{suffix}" for suffix in sorted(SUFFIXES))
            dialog.setNameFilters(
                [f"{labels.pictures()} ({patterns})", f"{labels.all_files()} (*)"]
            )
            dialog.fileSelected.connect(lambda name: self._app.looking.open_file(Path(name)))
            return dialog

        self._show("open", make)

    def save_result(self) -> None:
        text = self._app.answers.present_text()

        def save(name: str) -> None:
            write_whole(Path(name), f"{text}\n".encode(errors="replace"))
            self._app.answers.tell(words.saved)

        def make() -> QDialog:
            dialog = QFileDialog(self._app.window, label("save"), str(Path.home()))
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix("txt")
            dialog.fileSelected.connect(save)
            return dialog

        self._show("save", make)

    def settings(self) -> None:
        self._show("settings", lambda: SettingsDialog(self._app))

    def language(self) -> None:
        app = self._app
        self._show("language", lambda: LanguageDialog(app))
        app.sound.say(partial(app.narrator.message, words.how_to_choose), on_show=True)

    def alt_text(self) -> None:
        from desktop_app.alt_review.dialog import AltReviewDialog

        app = self._app

        def say(text: str) -> None:
            app.answers.tell(lambda: text)

        self._show(
            "alt-text", lambda: AltReviewDialog(app.models, app.lanes.background, say, app.window)
        )

    def close_all(self) -> bool:
        """False if one of them holds unsaved work, which it then says."""
        return all(dialog.close() for dialog in list(self._open.values()))

    def _show(self, name: str, make: Callable[[], QDialog]) -> None:
        if name not in self._open:
            dialog = self._open[name] = make()
            dialog.finished.connect(lambda: self._open.pop(name, dialog).deleteLater())
        self._app.presence.present(self._open[name])
