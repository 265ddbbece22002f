"""Picks a language by its own name."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QVBoxLayout

from desktop_app.window.controls import button, fitting, name, plain_label
from engine.narration import Utterance
from engine.translation.choices import language_choices
from engine.wording import actions
from engine.wording import window as labels

if TYPE_CHECKING:
    from desktop_app.assistant.app import App


class LanguageDialog(QDialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app.window)
        self._app = app
        self._choices = language_choices(app.models.store)
        self.setWindowTitle(actions.label("language"))
        label, self._list = plain_label(), QListWidget()
        name(self._list, labels.setting("language"), label)
        self._list.addItems([choice.name for choice in self._choices])
        codes = [choice.code for choice in self._choices]
        self._list.setCurrentRow(
            codes.index(app.settings.language if app.settings.language in codes else "en")
        )
        self._list.currentRowChanged.connect(self._announce)
        self._list.doubleClicked.connect(self.accept)
        self.accepted.connect(lambda: app.downloads.choose_language(codes[self._list.currentRow()]))
        choose = button(self.accept, labels.button("choose"))
        row, column = QHBoxLayout(), QVBoxLayout(self)
        column.addWidget(label)
        column.addWidget(self._list)
        column.addLayout(row)
        row.addWidget(choose)
        row.addWidget(button(self.reject, labels.button("close")))
        choose.setDefault(True)
        self.resize(fitting(self, 20, 26))

    def _announce(self, row: int) -> None:
        """A voice command leads here, so it must work with no screen reader too."""
        choice, sound = self._choices[row], self._app.sound
        sound.stop(reader=False)
        sound.say(
            lambda: [Utterance(choice.name, choice.code if sound.can_speak(choice.code) else "en")],
            on_show=True,
        )
