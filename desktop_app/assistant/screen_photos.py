"""The photographs on the screen, one at a time."""

from functools import partial
from typing import TYPE_CHECKING

from desktop_app.capture.screen import take_area
from desktop_app.capture.shot import Shot, holds
from desktop_app.lanes import Job
from engine.describing.kinds import kind_of
from engine.describing.photos_inside import photos_inside
from engine.errors import SeesayError
from engine.pictures.picture import Box
from engine.wording import assistant as words

if TYPE_CHECKING:
    from desktop_app.assistant.app import App


class ScreenPhotos:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._last: Box | None = None  # on the desktop
        self._steps = 0  # presses whose requests were cancelled still count

    def step(self, step: int) -> None:
        self._steps += step
        self._app.answers.start(partial(self._step, steps=self._steps))

    def at_pointer(self) -> None:
        self._app.answers.start(self._at_pointer)

    def _step(self, job: Job, steps: int) -> None:
        try:
            screen = self._app.looking.take_desktop(job, "screen")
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
        self._app.looking.narrate(job, words.source("photo"), photos[index], count)

    def _arrive(self, place: Box | None) -> None:
        self._last, self._steps = place, 0

    def _at_pointer(self, job: Job) -> None:
        desktop = self._app.desktop
        with self._app.presence.aside(job):
            point = desktop.pointer()
            boxes = [
                window.box for window in desktop.windows() if not window.own
            ] + desktop.monitors()
            under = take_area(desktop, next((box for box in boxes if holds(box, point)), boxes[-1]))
        for photo in self._photos(under):
            if photo.area and holds(photo.area, point):
                self._app.looking.narrate(job, words.source("photo"), photo)
                return
        self._app.looking.narrate(job, words.source("window"), under, words.no_photo_at_pointer)

    def _photos(self, shot: Shot) -> list[Shot]:
        inside = photos_inside(self._app.models, shot.picture)
        if not inside and kind_of(self._app.models, shot.picture)[0] == "photo":
            return [shot]
        return [Shot(picture, shot.on_desktop(box)) for box, picture in inside.items()]
