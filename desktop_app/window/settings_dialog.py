"""The settings, each of which takes effect as it is changed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QSpinBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from desktop_app.storage.login import start_at_login, starts_at_login
from desktop_app.storage.settings import CHOICES, RANGES
from desktop_app.window.controls import (
    Choices,
    button,
    fitting,
    name,
    plain_label,
    scrolling,
    text_field,
)
from desktop_app.window.keys_page import KeysPage
from engine.speech.voices import Voice
from engine.wording import actions, assistant
from engine.wording import window as labels

if TYPE_CHECKING:
    from desktop_app.assistant.app import App


class SettingsDialog(QDialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app.window)
        self._app, self._closed = app, False
        self.setWindowTitle(actions.label("settings"))
        tabs = QTabWidget(usesScrollButtons=False)
        name(tabs, self.windowTitle())
        tabs.addTab(scrolling(self._speech()), labels.tab("speech"))
        tabs.addTab(scrolling(self._display()), labels.tab("display"))
        tabs.addTab(KeysPage(app.hotkeys), labels.tab("keys"))
        tabs.addTab(scrolling(self._general()), labels.tab("general"))
        close = button(self.accept, labels.button("close"))
        column = QVBoxLayout(self)
        column.addWidget(tabs)
        column.addWidget(close)
        close.setDefault(True)
        self.resize(fitting(self, 38, 27))
        tabs.setFocus()

    def done(self, result: int) -> None:
        self._closed = True
        self.setFocus()  # a field that is still being typed in takes effect
        super().done(result)

    def _speech(self) -> QFormLayout:
        app, form = self._app, _form()
        self._choice(form, "route", {key: labels.choice(key) for key in CHOICES["route"]})
        add_voices = self._choice(form, "voice", {"": labels.choice("automatic")})

        def found(voices: list[Voice]) -> None:
            suited = (voice for voice in voices if voice.speaks(app.settings.language))
            add_voices({voice.id: voice.name for voice in suited})

        app.lanes.background(app.sound.voices, found, app.answers.fail)
        for setting in ("speed", "pitch", "volume"):
            self._number(form, setting, 10)
        test = partial(app.answers.tell, assistant.voice_sample, at_once=True)
        form.addRow(button(test, labels.button("test")))
        form.addRow(button(self._choose_language, actions.label("language")))
        return form

    def _display(self) -> QFormLayout:
        form = _form()
        self._number(form, "text_size", 25)
        self._choice(form, "theme", {key: labels.choice(key) for key in CHOICES["theme"]})
        return form

    def _general(self) -> QFormLayout:
        app, form = self._app, _form()
        add_cameras = self._choice(form, "camera", {"": labels.choice("automatic")})
        app.lanes.background(
            app.camera.names,
            lambda names: add_cameras({each: each for each in names}),
            app.answers.fail,
        )
        server = text_field(app.settings.server)
        server.editingFinished.connect(lambda: app.questions.use_server(server.text()))
        _add(form, "server", server)
        model = text_field(app.settings.server_model)
        model.editingFinished.connect(lambda: app.change(server_model=model.text().strip()))
        _add(form, "server_model", model)
        for setting, checked, change in (
            ("keep_history", app.settings.keep_history, lambda on: app.change(keep_history=on)),
            ("login", starts_at_login(), start_at_login),
        ):
            box = QCheckBox(labels.setting(setting))
            box.setChecked(checked)
            box.toggled.connect(change)
            form.addRow(box)
        return form

    def _choose_language(self) -> None:
        self.accept()  # its labels are about to be in the wrong language
        self._app.perform("language")

    def _number(self, form: QFormLayout, setting: str, step: int) -> None:
        box = QSpinBox(singleStep=step)
        box.setKeyboardTracking(False)
        box.setRange(*RANGES[setting])
        box.setValue(getattr(self._app.settings, setting))
        box.valueChanged.connect(lambda value: self._app.change(**{setting: value}))
        _add(form, setting, box)

    def _choice(
        self, form: QFormLayout, setting: str, options: Mapping[str, str]
    ) -> Callable[[Mapping[str, str]], None]:
        """Gives a function that adds the options which are slow to find."""
        box, chosen = Choices(), getattr(self._app.settings, setting)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        def add(more: Mapping[str, str]) -> None:
            for value, text in () if self._closed else more.items():
                if (index := box.findData(value)) < 0:
                    box.addItem(text, value)
                else:
                    box.setItemText(index, text)

        add({**options, chosen: options.get(chosen, chosen)})
        box.setCurrentIndex(box.findData(chosen))
        box.currentIndexChanged.connect(lambda: self._app.change(**{setting: box.currentData()}))
        _add(form, setting, box)
        return add


def _form() -> QFormLayout:
    form = QFormLayout()
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    form.setSpacing(12)
    return form


def _add(form: QFormLayout, setting: str, control: QWidget) -> None:
    label = plain_label()
    label.setWordWrap(False)
    name(control, labels.setting(setting), label)
    form.addRow(label, control)
