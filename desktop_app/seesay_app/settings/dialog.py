"""The settings, each of which takes effect as it is changed."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QSpinBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from seesay_app.assistant.answers import Answers
from seesay_app.assistant.hotkeys import Hotkeys
from seesay_app.settings.keys_page import KeysPage
from seesay_app.storage.login import start_at_login, starts_at_login
from seesay_app.storage.preferences import Preferences
from seesay_app.storage.settings import CHOICES, RANGES
from seesay_app.window.controls import (
    Choices,
    button,
    fitting,
    name,
    plain_label,
    scrolling,
    text_field,
)
from seesay_app.wording import actions, assistant
from seesay_app.wording import window as labels
from seesay_engine.telling.speech.voices import Voice


class SettingsDialog(QDialog):
    def __init__(
        self,
        answers: Answers,
        preferences: Preferences,
        hotkeys: Hotkeys,
        *,
        cameras: Callable[[], list[str]],
        use_server: Callable[[str], None],
        choose_language: Callable[[], object],
    ) -> None:
        super().__init__(answers.window)
        self._answers, self._preferences, self._closed = answers, preferences, False
        self._cameras, self._use_server, self._open_languages = cameras, use_server, choose_language
        self.setWindowTitle(actions.label("settings"))
        tabs = QTabWidget(usesScrollButtons=False)
        name(tabs, self.windowTitle())
        tabs.addTab(scrolling(self._speech()), labels.tab("speech"))
        tabs.addTab(scrolling(self._display()), labels.tab("display"))
        tabs.addTab(KeysPage(hotkeys), labels.tab("keys"))
        tabs.addTab(scrolling(self._general()), labels.tab("general"))
        close = button(self.accept, labels.button("close"))
        column = QVBoxLayout(self)
        column.addWidget(tabs)
        column.addWidget(close)
        close.setDefault(True)
        self.resize(fitting(self, 32, 30))
        tabs.setFocus()

    def done(self, result: int) -> None:
        self._closed = True
        self.setFocus()  # a field that is still being typed in takes effect
        super().done(result)

    def _speech(self) -> QFormLayout:
        answers, form = self._answers, _form()
        self._choice(form, "route", {key: labels.choice(key) for key in CHOICES["route"]})
        add_voices = self._choice(form, "voice", {"": labels.choice("automatic")})

        def found(voices: list[Voice]) -> None:
            suited = (
                voice for voice in voices if voice.speaks(self._preferences.settings.language)
            )
            add_voices({voice.id: voice.name for voice in suited})

        answers.lanes.background(answers.sound.voices, found, answers.fail)
        for setting in ("speed", "pitch", "volume"):
            self._number(form, setting, 10)
        test = partial(answers.announcer.tell, assistant.voice_sample, at_once=True)
        form.addRow(button(test, labels.button("test")))
        form.addRow(button(self._choose_language, actions.label("language")))
        return form

    def _display(self) -> QFormLayout:
        form = _form()
        self._number(form, "text_size", 25)
        self._choice(form, "theme", {key: labels.choice(key) for key in CHOICES["theme"]})
        families = {
            family: family for family in QFontDatabase.families(QFontDatabase.WritingSystem.Latin)
        }
        self._choice(form, "font", {"": labels.choice("system")} | families)
        self._number(form, "line_spacing", 25)
        self._number(form, "letter_spacing", 10)
        return form

    def _general(self) -> QFormLayout:
        answers, form = self._answers, _form()
        add_cameras = self._choice(form, "camera", {"": labels.choice("automatic")})
        answers.lanes.background(
            self._cameras,
            lambda names: add_cameras({each: each for each in names}),
            answers.fail,
        )
        server = text_field(self._preferences.settings.server)
        server.editingFinished.connect(lambda: self._use_server(server.text()))
        _add(form, "server", server)
        model = text_field(self._preferences.settings.server_model)
        model.editingFinished.connect(
            lambda: self._preferences.change(server_model=model.text().strip())
        )
        _add(form, "server_model", model)
        for setting, checked, change in (
            (
                "keep_history",
                self._preferences.settings.keep_history,
                lambda on: self._preferences.change(keep_history=on),
            ),
            (
                "look_up_products",
                self._preferences.settings.look_up_products,
                lambda on: self._preferences.change(look_up_products=on),
            ),
            (
                "subtitles_only",
                self._preferences.settings.subtitles_only,
                lambda on: self._preferences.change(subtitles_only=on),
            ),
            ("login", starts_at_login(), start_at_login),
        ):
            # A tick box's own words cannot wrap.
            box, label, row = QCheckBox(), plain_label(), QHBoxLayout()
            name(box, labels.setting(setting), label)
            row.addWidget(box)
            row.addWidget(label, 1)
            box.setChecked(checked)
            box.toggled.connect(change)
            form.addRow(row)
        return form

    def _choose_language(self) -> None:
        self.accept()  # its labels are about to be in the wrong language
        self._open_languages()

    def _number(self, form: QFormLayout, setting: str, step: int) -> None:
        box = QSpinBox(singleStep=step)
        box.setKeyboardTracking(False)
        box.setRange(*RANGES[setting])
        box.setValue(getattr(self._preferences.settings, setting))
        box.valueChanged.connect(lambda value: self._preferences.change(**{setting: value}))
        _add(form, setting, box)

    def _choice(
        self, form: QFormLayout, setting: str, options: Mapping[str, str]
    ) -> Callable[[Mapping[str, str]], None]:
        """Gives a function that adds the options which are slow to find."""
        box, chosen = Choices(), getattr(self._preferences.settings, setting)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        def add(more: Mapping[str, str]) -> None:
            for value, text in () if self._closed else more.items():
                if (index := box.findData(value)) < 0:
                    box.addItem(text, value)
                else:
                    box.setItemText(index, text)

        add({**options, chosen: options.get(chosen, chosen)})
        box.setCurrentIndex(box.findData(chosen))
        box.currentIndexChanged.connect(
            lambda: self._preferences.change(**{setting: box.currentData()})
        )
        _add(form, setting, box)
        return add


def _form() -> QFormLayout:
    form = QFormLayout()
    form.setSpacing(8)
    return form


def _add(form: QFormLayout, setting: str, control: QWidget) -> None:
    label = plain_label()
    name(control, labels.setting(setting), label)
    form.addRow(label)
    form.addRow(control)
