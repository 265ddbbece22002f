"""Picks a language by its own name."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QVBoxLayout, QWidget

from seesay_app.audio.sound import Sound
from seesay_app.window.controls import button, fitting, name, plain_label
from seesay_app.wording import actions
from seesay_app.wording import window as labels
from seesay_engine.catalogue import current_language
from seesay_engine.models.store.store import Store
from seesay_engine.models.translation.choices import language_choices
from seesay_engine.telling.narration import Utterance


class LanguageDialog(QDialog):
    def __init__(
        self, parent: QWidget, store: Store, sound: Sound, chosen: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self._sound = sound
        self._choices = language_choices(store)
        self.setWindowTitle(actions.label("language"))
        label, self._list = plain_label(), QListWidget()
        name(self._list, labels.setting("language"), label)
        self._list.addItems([choice.name for choice in self._choices])
        codes = [choice.code for choice in self._choices]
        self._list.setCurrentRow(
            codes.index(current_language() if current_language() in codes else "en")
        )
        self._list.currentRowChanged.connect(self._announce)
        self._list.doubleClicked.connect(self.accept)
        self.accepted.connect(lambda: chosen(codes[self._list.currentRow()]))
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
        choice, sound = self._choices[row], self._sound
        sound.stop(reader=False)
        sound.say(
            lambda: [Utterance(choice.name, choice.code if sound.can_speak(choice.code) else "en")],
            on_show=True,
        )
