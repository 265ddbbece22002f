"""The photographs on the screen, one at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.looking import Looking
from seesay_app.assistant.presence import Presence
from seesay_app.assistant.sources import Sources
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.screen import front_window, take_area, take_focused, take_picture
from seesay_app.capture.shot import Shot, window_at
from seesay_app.lanes import Job
from seesay_app.wording import assistant as words
from seesay_app.wording import screens
from seesay_engine.errors import SeesayError
from seesay_engine.facts.screen import OnScreen
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.boxes import holds, middle
from seesay_engine.pictures.picture import Box
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.photos import photographs_in
from seesay_engine.scene.scene import Known


@dataclass(eq=False)
class ScreenPhotos:
    models: Models
    answers: Answers
    sources: Sources
    looking: Looking
    presence: Presence
    desktop: Desktop

    def __post_init__(self) -> None:
        self._last: Box | None = None  # on the desktop
        self._steps = 0  # presses whose requests were cancelled still count
        self._near: tuple[list[str], int] = [], 0  # those next to the cursor, and the one last told

    def actions(self) -> Handlers:
        return {
            "focus": lambda: self.answers.start(self._at_cursor),
            "pointer": self.at_pointer,
            "previous-picture": partial(self.step, -1),
            "next-picture": partial(self.step, 1),
        }

    def step(self, step: int) -> None:
        self._steps += step
        self.answers.start(partial(self._step, steps=self._steps))

    def at_pointer(self) -> None:
        self.answers.start(self._at_pointer)

    def _step(self, job: Job, steps: int) -> None:
        try:
            screen = self.sources.take_desktop(job, "screen")
            photos = self._photos(screen)
            if not photos:
                raise SeesayError(words.no_photos())
        except SeesayError:
            job.post(partial(self._arrive, None))
            raise
        places = [photo.area for photo in photos]
        # Once the screen has changed, forwards starts at the first and backwards at the last.
        before = places.index(self._last) if self._last in places else -1 if steps > 0 else 0
        index = (before + steps) % len(photos)
        job.post(partial(self._arrive, places[index]))
        count = partial(words.photo_number, index + 1, len(photos))
        self.looking.narrate(job, words.source("photo"), self._with_alt_text(photos[index]), count)

    def _arrive(self, place: Box | None) -> None:
        self._last, self._steps = place, 0

    def _at_cursor(self, job: Job) -> None:
        """Where the cursor may be on one of several pictures, each press takes the next."""
        first: Callable[[], str] | None = screens.no_picture_at_cursor
        with self.presence.aside(job):
            pictures = self.desktop.pictures_at_cursor(front_window(self.desktop))
            texts = [picture.alt_text for picture in pictures]
            index = (self._near[1] + 1) % len(texts) if texts and texts == self._near[0] else 0
            self._near = texts, index
            if pictures:
                shot = take_picture(self.desktop, pictures[index])
                near = partial(screens.next_to_cursor, index + 1, len(pictures))
                first = None if pictures[index].exact else near
            else:
                shot = take_focused(self.desktop)
        self.looking.narrate(job, words.source("focus"), shot, first)

    def _with_alt_text(self, photo: Shot) -> Shot:
        point = middle(photo.area or Box(0, 0, 0, 0))
        if window := window_at(photo.windows, point):
            known = OnScreen(alt_text=self.desktop.alt_text_at(window, point))
            photo.scene(self.models).known = Known(known)
        return photo

    def _at_pointer(self, job: Job) -> None:
        desktop = self.desktop
        with self.presence.aside(job):
            point = desktop.pointer()
            boxes = [
                window.box for window in desktop.windows() if not window.own
            ] + desktop.monitors()
            under = take_area(desktop, next((box for box in boxes if holds(box, point)), boxes[-1]))
        for photo in self._photos(under):
            if photo.area and holds(photo.area, point):
                self.looking.narrate(job, words.source("photo"), self._with_alt_text(photo))
                return
        self.looking.narrate(job, words.source("window"), under, words.no_photo_at_pointer)

    def _photos(self, shot: Shot) -> list[Shot]:
        scene = shot.scene(self.models)
        # A photograph that fills most of the screen passes for the whole of it.
        inside = photographs_in(scene)
        if not inside and kind_of(scene)[0] == "photo":
            return [shot]
        return [shot.part(box, photo) for box, photo in inside.items()]
