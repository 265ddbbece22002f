"""Puts the app together, handing each part what it needs, and starts it."""

import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from types import TracebackType
from typing import NoReturn

from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from seesay_app.actions import ACTIONS, Handlers, Part
from seesay_app.alt_review.action import AltText
from seesay_app.assistant.advice import Advice
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.area import Area
from seesay_app.assistant.captions import Captions
from seesay_app.assistant.codes import Codes
from seesay_app.assistant.colour import Colour
from seesay_app.assistant.commands import Commands
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.documents import Documents
from seesay_app.assistant.downloads import Downloads
from seesay_app.assistant.files import Files
from seesay_app.assistant.focused import Focused
from seesay_app.assistant.holding import Holding
from seesay_app.assistant.hotkeys import Hotkeys
from seesay_app.assistant.lists import Lists
from seesay_app.assistant.live import Live
from seesay_app.assistant.looking import Looking
from seesay_app.assistant.manual import Manual
from seesay_app.assistant.moving import Moving
from seesay_app.assistant.photo_search import PhotoSearch
from seesay_app.assistant.presence import Presence
from seesay_app.assistant.pressing import Pressing
from seesay_app.assistant.questions import Questions
from seesay_app.assistant.reading import Reading
from seesay_app.assistant.saving import Saving
from seesay_app.assistant.screen_photos import ScreenPhotos
from seesay_app.assistant.sources import Sources
from seesay_app.assistant.things import Things
from seesay_app.assistant.views import Views
from seesay_app.assistant.welcome import welcome
from seesay_app.audio.sound import Sound
from seesay_app.camera.camera import Camera
from seesay_app.capture.desktop import open_desktop
from seesay_app.instance import Instance
from seesay_app.lanes import Lanes
from seesay_app.log import log, log_failure, start_log
from seesay_app.memory import trim_memory
from seesay_app.settings.menu import SettingsMenu
from seesay_app.storage.files import StoredFile
from seesay_app.storage.history import History
from seesay_app.storage.login import renew_login_entry
from seesay_app.storage.preferences import Preferences
from seesay_app.storage.recent import Recent
from seesay_app.storage.settings import Settings
from seesay_app.system_language import system_language
from seesay_app.voiceover import voiceover_refuses
from seesay_app.window.appearance import Appearance
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import assistant as words
from seesay_app.wording import capture
from seesay_engine.catalogue import use_language
from seesay_engine.errors import SeesayError
from seesay_engine.home import data_folder, settings_folder
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.caption.caption import caption_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.version import VERSION


class App:
    def __init__(self, application: QApplication) -> None:
        start_log()
        log.info("Seesay %s started on %s", VERSION, sys.platform)
        self._application = application
        application.setQuitOnLastWindowClosed(False)
        self._preferences = preferences = Preferences(
            StoredFile(settings_folder() / "settings.json")
        )
        self._history_file = StoredFile(data_folder() / "history.json")
        self._history = History(self._history_file, kept=preferences.settings.keep_history)
        self._recent = Recent(StoredFile(data_folder() / "recent.json"))
        use_language(preferences.settings.language)
        self._models, self._lanes = Models(), Lanes()
        self._desktop, self._camera = open_desktop(self._system_asks), Camera()
        self._sound = Sound(system_language(), self._unheard)
        self._appearance = Appearance(application, preferences.settings)
        self._window = MainWindow(preferences)
        self._handlers = self._assemble()
        preferences.follow(self._apply)

    def _assemble(self) -> Handlers:
        """Each part is made after those that it needs, so none can need another in a circle."""
        models, preferences, lanes = self._models, self._preferences, self._lanes
        desktop, camera, sound, window = self._desktop, self._camera, self._sound, self._window
        announcer = self._announcer = Announcer(models, preferences, sound, window.notify)
        presence = Presence(window, desktop, lanes)
        answers = self._answers = Answers(announcer, sound, lanes, window, self._history)
        dialogs = self._dialogs = Dialogs(window, presence, announcer, lanes, answers.make_way)
        sources = Sources(desktop, camera, presence, preferences, announcer)
        documents = self._documents = Documents(models, answers, announcer, window, self._recent)
        looking = Looking(models, answers, sources, documents)
        questions = Questions(models, answers, announcer, preferences, dialogs)
        hotkeys = self._hotkeys = Hotkeys(
            preferences, answers, announcer, lanes, self.perform, dialogs.ask
        )
        downloads = self._downloads = Downloads(
            models, answers, announcer, preferences, dialogs, lanes, self._warm_up
        )
        pressing = Pressing(models, answers, announcer, presence, dialogs, desktop, window)
        files = Files(answers, announcer, dialogs, looking, documents)
        window.dropped.connect(lambda path: files.open(path))
        Advice(answers, hotkeys)
        self._area = Area(answers, looking, desktop)
        window.chosen.connect(self.perform)
        window.question_sent.connect(questions.ask)
        downloads.on_installed.append(questions.resume)
        # Qt keeps no object alive for the sake of its method.
        self._captions = Captions(models, answers, window)
        window.caption_sent.connect(self._captions.check)
        window.closed.connect(
            lambda: announcer.tell(partial(words.still_running, hotkeys.spelled("show")))
        )
        things = Things(models, answers, sources, dialogs)
        parts: list[Part] = [
            *(announcer, presence, answers, looking, questions, hotkeys, downloads, pressing),
            *(documents, files),
            Saving(models, answers, dialogs, documents),
            PhotoSearch(models, answers, dialogs, files, preferences),
            Focused(answers, files, looking, presence, desktop),
            Lists(answers, dialogs, documents, hotkeys, presence, self.perform),
            Views(answers, announcer, preferences, presence, camera, window),
            Manual(answers, presence),
            Colour(models, answers, sources),
            ScreenPhotos(models, answers, sources, looking, presence, desktop),
            reading := Reading(models, answers, announcer, sources, desktop, window, documents),
            Holding(models, answers, sources, looking, reading.read_camera),
            Codes(models, answers, preferences),
            things,
            Live(models, answers, announcer, preferences, presence, desktop, camera, sound),
            Commands(
                models,
                answers,
                preferences,
                sound,
                hotkeys,
                self.perform,
                questions.ask,
                {"remember": things.remember_as, "controls": pressing.find},
            ),
            SettingsMenu(answers, preferences, dialogs, hotkeys, camera, questions, downloads),
            Moving(answers, announcer, presence, dialogs, documents, window),
            AltText(models, announcer, dialogs, lanes),
        ]
        handlers = {name: run for part in parts for name, run in part.actions().items()}
        handlers["quit"] = self._quit
        assert handlers.keys() == ACTIONS.keys(), handlers.keys() ^ ACTIONS.keys()
        return handlers

    def run(self, instance: Instance, first_action: str) -> NoReturn:
        sys.excepthook = self._escaped
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self._application.exit())
        # Python handles a signal only when it next runs, which this also sees to.
        chores = QTimer(interval=1000)
        chores.timeout.connect(self._models.unload_idle)
        chores.start()
        trimming = QTimer(interval=5000)
        trimming.timeout.connect(trim_memory)
        trimming.start()
        instance.serve(self._obey)
        self._lanes.post(self._hotkeys.grab)
        self._lanes.post(partial(self.perform, first_action))
        self._lanes.post(partial(self._greet, asked=first_action not in ("show", "hide")))
        self._lanes.post(renew_login_entry)
        self._warm_up()
        self._application.exec()
        instance.close()
        self._sound.close()
        self._documents.remember()
        self._lanes.cancel()
        self._camera.close()
        log.info("quit")
        # Threads may be inside a model, which crashes if Python is torn down around it.
        os._exit(0)

    def perform(self, name: str) -> None:
        """Do an action. What it raises is spoken."""
        if name in self._handlers:
            log.info("action %s", name)
            self._handlers[name]()

    def _obey(self, message: str) -> None:
        """What a second launch or the NVDA add-on sent."""
        name, *edges = message.split(" ")
        if name == "area":
            self._area.describe(edges)
        else:
            self.perform(name)

    def _quit(self) -> None:
        if self._dialogs.close_all():
            self._application.exit()

    def _warm_up(self) -> None:
        """Load the voice and the models now, so that the first hotkey is as quick as the rest."""

        def work() -> None:
            scene = Scene(self._models, Picture.from_image(Image.linear_gradient("L")))
            kind_of(scene)
            caption_of(scene)
            log.info("ready")

        # Apart, so that a speech driver that hangs does not hold up the models.
        for each in (self._sound.voices, work):
            self._lanes.background(each, lambda _: None, lambda _: None)

    def _apply(self, _before: Settings, now: Settings) -> None:
        self._appearance.apply(now)
        self._window.reword()
        self._history.keep(now.keep_history)

    def _greet(self, *, asked: bool) -> None:
        for file in (self._preferences.file, self._history_file, self._recent.file):
            if file.trouble:
                self._announcer.tell(file.trouble)
        if voiceover_refuses() and self._preferences.settings.route != "own":
            self._announcer.tell(capture.voiceover_refuses)
        if asked:
            return
        if self._preferences.settings.welcomed:
            self._announcer.tell(words.running)
        else:
            welcome(self._answers, self._hotkeys, self._downloads, self._desktop)
            self._preferences.change(welcomed=True)

    def _system_asks(self, word: Callable[[], str]) -> None:
        self._lanes.post(lambda: self._announcer.tell(word))

    def _unheard(self, error: SeesayError) -> None:
        log_failure(error)
        self._lanes.post(lambda: self._window.alert(str(error)))

    def _escaped(self, _kind: type, error: BaseException, _trace: TracebackType | None) -> None:
        """Qt hands over whatever is raised on the interface's thread."""
        self._sound.stop()
        if isinstance(error, SeesayError):
            self._answers.fail(error)
        else:
            log_failure(error)
            self._announcer.tell(words.bug)
