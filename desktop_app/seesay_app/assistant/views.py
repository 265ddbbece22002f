"""For low vision: large text, the picture alone, and the camera as a magnifier."""

from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.presence import Presence
from seesay_app.camera.camera import Camera
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.result import Result
from seesay_app.storage.preferences import Preferences
from seesay_app.storage.settings import RANGES
from seesay_app.window.main_window import MainWindow, View
from seesay_app.wording import assistant
from seesay_app.wording import reader as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.picture import Picture

_SIZE_STEP = 25


@dataclass(eq=False)
class Views:
    answers: Answers
    announcer: Announcer
    preferences: Preferences
    presence: Presence
    camera: Camera
    window: MainWindow

    def __post_init__(self) -> None:
        self._magnified: Result | None = None
        self._live = False
        self._before: View = "both"
        self.window.picture.space_pressed.connect(lambda: self._space())
        self.answers.on_halt.append(self._freeze)
        self.answers.on_end.append(self._freeze)
        self.answers.on_show.append(self._shown)

    def actions(self) -> Handlers:
        return {
            "large-text": partial(self._toggle, "text"),
            "large-picture": partial(self._toggle, "picture"),
            "magnifier": self._magnify,
            "picture-colours": lambda: self.window.picture.tint(not self.window.picture.tinted),
            "larger": partial(self._resize, 1),
            "smaller": partial(self._resize, -1),
            "hide": self._escape,
        }

    def _toggle(self, view: View) -> None:
        if view == "picture" and not self.window.picture.picture:
            raise SeesayError(assistant.no_picture_yet())
        self._show("both" if self.window.view == view else view)
        self.announcer.tell(partial(words.view_is, self.window.view))

    def _show(self, view: View) -> None:
        if self._live and view != "picture":
            self.answers.stop()
        if self.window.view != "picture":
            self._before = self.window.view
        self.window.set_view(view)
        self.presence.present(self.window)
        if view != "picture":
            self.preferences.change(large_text=view == "text")

    def _escape(self) -> None:
        if self.window.view == "picture":
            self._show(self._before)
        elif not self.window.close_field():
            self.presence.give_back()

    def _resize(self, steps: int) -> None:
        if self.window.picture.hasFocus():
            self.window.picture.zoom(steps)
            return
        least, most = RANGES["text_size"]
        size = min(most, max(least, self.preferences.settings.text_size + steps * _SIZE_STEP))
        self.preferences.change(text_size=size)

    def _space(self) -> None:
        if self.answers.result is self._magnified:
            self._magnify()
        else:
            self.window.chosen.emit("pause")

    def _magnify(self) -> None:
        """Start, freeze, or go on."""
        if self._live:
            self.answers.stop()
            self.announcer.tell(words.frozen)
        else:
            self.answers.start(self._watch, cues=False)
            self._live = True

    def _watch(self, job: Job) -> None:
        frames = self.camera.frames(self.preferences.settings.camera, job.wait)
        for number, image in enumerate(frames):
            job.post(partial(self._show_frame, Picture.from_image(image, "camera"), not number))

    def _show_frame(self, picture: Picture, first: bool) -> None:
        if self._magnified is not self.answers.result:
            self._magnified = Result(words.magnifier(), Shot(picture))
            self.answers.replace(self._magnified)
        # The frame on show is the one that Read and questions use.
        self.answers.result.shot = Shot(picture)
        self.window.picture.show_picture(picture)
        if first:
            self._show("picture")
            self.announcer.tell(words.magnifying)

    def _freeze(self) -> None:
        self._live = False

    def _shown(self, result: Result) -> None:
        if self.window.view == "picture" and not result.shot:
            self.window.set_view(self._before)
