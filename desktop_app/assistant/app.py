"""Puts the app together, starts it, and applies its settings."""

import os
import signal
import sys
from dataclasses import asdict, replace
from functools import partial
from types import TracebackType
from typing import Any, NoReturn

from PIL import Image
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QApplication

from desktop_app.actions import ACTIONS
from desktop_app.assistant.answers import Answers
from desktop_app.assistant.commands import Commands
from desktop_app.assistant.dialogs import Dialogs
from desktop_app.assistant.downloads import Downloads
from desktop_app.assistant.hotkeys import Hotkeys
from desktop_app.assistant.live import Live
from desktop_app.assistant.looking import Looking
from desktop_app.assistant.presence import Presence
from desktop_app.assistant.questions import Questions
from desktop_app.assistant.reading import Reading
from desktop_app.assistant.screen_photos import ScreenPhotos
from desktop_app.assistant.welcome import welcome
from desktop_app.audio.sound import Sound
from desktop_app.camera.camera import Camera
from desktop_app.capture.desktop import Desktop, open_desktop
from desktop_app.instance import Instance
from desktop_app.lanes import Lanes
from desktop_app.log import log, log_failure, start_log
from desktop_app.memory import trim_memory
from desktop_app.storage.files import StoredFile
from desktop_app.storage.history import History
from desktop_app.storage.settings import RANGES, Settings
from desktop_app.window.appearance import Appearance
from desktop_app.window.main_window import MainWindow
from engine.captioning.caption import caption_of
from engine.describing.kinds import kind_of
from engine.errors import SeesayError
from engine.home import data_folder, settings_folder
from engine.models import Models
from engine.narration import Narrator
from engine.pictures.picture import Picture
from engine.translation.languages import find_language
from engine.version import VERSION
from engine.wording import assistant as words
from engine.wording.catalogue import use_language

_SPEED_STEP = 40


class App:
    def __init__(self, application: QApplication) -> None:
        start_log()
        log.info("Seesay %s started on %s", VERSION, sys.platform)
        self._application = application
        application.setQuitOnLastWindowClosed(False)
        self._settings_file = StoredFile(settings_folder() / "settings.json")
        self._history_file = StoredFile(data_folder() / "history.json")
        self.settings: Settings = self._settings_file.load(Settings.parse) or Settings()
        self.history = History(self._history_file, kept=self.settings.keep_history)
        use_language(self.settings.language)
        self.models: Models = Models()
        self.lanes: Lanes = Lanes()
        self.desktop: Desktop = open_desktop()
        self.camera: Camera = Camera()
        # A screen reader is taken to speak the system's language.
        self.sound: Sound = Sound(find_language(QLocale.system().name()) or "en", self._unheard)
        self.sound.manner, self.sound.route = self.settings.manner, self.settings.route
        self._narrator: Narrator | None = None
        self.answers: Answers = Answers(self)
        self.presence: Presence = Presence(self)
        self.dialogs: Dialogs = Dialogs(self)
        self.looking: Looking = Looking(self)
        self.screen_photos: ScreenPhotos = ScreenPhotos(self)
        self.reading: Reading = Reading(self)
        self.live: Live = Live(self)
        self.questions: Questions = Questions(self)
        self.commands: Commands = Commands(self)
        self.downloads: Downloads = Downloads(self)
        self.hotkeys: Hotkeys = Hotkeys(self)
        self._appearance = Appearance(application, self.settings)
        self.window: MainWindow = MainWindow(self)

    def run(self, instance: Instance, first_action: str) -> NoReturn:
        sys.excepthook = self._escaped
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self._application.exit())
        # Python handles a signal only when it next runs, which this also sees to.
        chores = QTimer(interval=1000)
        chores.timeout.connect(self.models.unload_idle)
        chores.start()
        trimming = QTimer(interval=5000)
        trimming.timeout.connect(trim_memory)
        trimming.start()
        instance.serve(self.perform)
        self.lanes.post(self.hotkeys.grab)
        self.lanes.post(partial(self.perform, first_action))
        self.lanes.post(partial(self._greet, asked=first_action not in ("show", "hide")))
        self.warm_up()
        self._application.exec()
        instance.close()
        self.lanes.cancel()
        self.camera.close()
        self.sound.close()
        log.info("quit")
        # Threads may be inside a model, which crashes if Python is torn down around it.
        os._exit(0)

    def quit(self) -> None:
        if self.dialogs.close_all():
            self._application.exit()

    def perform(self, name: str) -> None:
        """Do an action. What it raises is spoken."""
        if name in ACTIONS:
            log.info("action %s", name)
            ACTIONS[name].run(self)

    @property
    def narrator(self) -> Narrator:
        self._narrator = self._narrator or Narrator(
            self.models, self.settings.language, self.sound.can_speak
        )
        return self._narrator

    def renew_narrator(self) -> None:
        self._narrator = None

    def warm_up(self) -> None:
        """Load the voice and the models now, so that the first hotkey is as quick as the rest."""

        def work() -> None:
            self.sound.voices()
            picture = Picture.from_image(Image.linear_gradient("L"))
            kind_of(self.models, picture)
            caption_of(self.models, picture, doubtful=False)
            log.info("ready")

        self.lanes.background(work, lambda _: None, lambda _: None)

    def change(self, **changes: Any) -> None:
        """Apply settings at once, and save them."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        now = self.settings
        self.sound.manner, self.sound.route = now.manner, now.route
        if (now.language, now.route) != (before.language, before.route):
            use_language(now.language)
            self.renew_narrator()
        self._appearance.apply(now)
        self.window.reword()
        try:
            if now.keys != before.keys:
                self.hotkeys.grab()
        finally:  # neither failure may cost the other its turn
            self.history.keep(now.keep_history)
            self._settings_file.save(asdict(now))

    def change_speed(self, steps: int) -> None:
        slowest, fastest = RANGES["speed"]
        self.change(speed=min(fastest, max(slowest, self.settings.speed + steps * _SPEED_STEP)))
        self.answers.tell(partial(words.speed_is, self.settings.speed), at_once=True)

    def _greet(self, *, asked: bool) -> None:
        for file in (self._settings_file, self._history_file):
            if file.trouble:
                self.answers.tell(file.trouble)
        if asked:
            return
        if self.settings.welcomed:
            self.answers.tell(words.running)
        else:
            welcome(self)

    def _unheard(self, error: SeesayError) -> None:
        log_failure(error)
        self.lanes.post(lambda: self.window.alert(str(error)))

    def _escaped(self, _kind: type, error: BaseException, _trace: TracebackType | None) -> None:
        """Qt hands over whatever is raised on the interface's thread."""
        self.sound.stop()
        if isinstance(error, SeesayError):
            self.answers.fail(error)
        else:
            log_failure(error)
            self.answers.tell(words.bug)
