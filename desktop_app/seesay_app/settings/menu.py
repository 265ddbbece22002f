"""The actions that open the settings and the list of languages."""

from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.downloads import Downloads
from seesay_app.assistant.hotkeys import Hotkeys
from seesay_app.assistant.questions import Questions
from seesay_app.camera.camera import Camera
from seesay_app.settings.dialog import SettingsDialog
from seesay_app.settings.language_dialog import LanguageDialog
from seesay_app.storage.preferences import Preferences
from seesay_app.wording import assistant as words


@dataclass(eq=False)
class SettingsMenu:
    answers: Answers
    preferences: Preferences
    dialogs: Dialogs
    hotkeys: Hotkeys
    camera: Camera
    questions: Questions
    downloads: Downloads

    def actions(self) -> Handlers:
        return {
            "settings": partial(self.dialogs.show, "settings", self._settings),
            "language": self._choose_language,
        }

    def _settings(self) -> SettingsDialog:
        return SettingsDialog(
            self.answers,
            self.preferences,
            self.hotkeys,
            cameras=self.camera.names,
            use_server=self.questions.use_server,
            choose_language=self._choose_language,
        )

    def _choose_language(self) -> None:
        store, chosen = self.downloads.models.store, self.downloads.choose_language
        make = partial(LanguageDialog, self.dialogs.window, store, self.answers.sound, chosen)
        self.dialogs.show("language", make)
        self.answers.announcer.say(words.how_to_choose, on_show=True)
