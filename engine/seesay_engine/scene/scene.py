"""A picture, with each view of it worked out once, when it is first asked for."""

import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, TypeVar, cast

from seesay_engine.cores import Task
from seesay_engine.facts.screen import OnScreen
from seesay_engine.models.encoder.encode import encode_picture
from seesay_engine.models.encoder.picture_tower import Encoding
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Picture
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.page import Page
from seesay_engine.reading.recognition.transcript import Transcript
from seesay_engine.reading.sources import lines_in
from seesay_engine.scene.displays import Panel, may_hold_display, panel_in, with_readouts

View = TypeVar("View")

_NOT_YET = object()


@dataclass(frozen=True)
class Known:
    """What a picture's source knows about it, which pixels would only give a guess at."""

    screen: OnScreen | None = None
    encoding: Encoding | None = None  # from the index of pictures, as is the next
    upright: bool = False


class Scene:
    def __init__(self, models: Models, picture: Picture, known: Known | None = None) -> None:
        self.models, self.picture, self.known = models, picture, known or Known()
        self._views: dict[object, Any] = {}
        self._turns: dict[object, threading.Lock] = {}
        self._tasks: list[Task[object]] = []
        self._lines: dict[Strip, Transcript] = {}

    def once(self, work: Callable[..., View], *arguments: Hashable) -> View:
        # Not cached_property, whose lock in Python 3.11 makes every scene wait for the others.
        key = (work, *arguments) if arguments else work
        with self._turns.setdefault(key, threading.Lock()):
            if (view := self._views.get(key, _NOT_YET)) is _NOT_YET:
                view = self._views[key] = work(self, *arguments)
        return cast(View, view)

    def soon(self, view: Callable[["Scene"], object]) -> None:
        """Let a spare core start on a view that will be wanted. Its errors wait until it is."""
        self._tasks.append(Task(partial(view, self)))

    def forget(self) -> None:
        """Views point back at their scene, so its pixels would wait for the garbage collector."""
        while self._tasks:
            self._tasks.pop().drop()
        self._views.clear()

    @property
    def encoding(self) -> Encoding:
        return self.once(_encoding)

    @property
    def is_encoded(self) -> bool:
        """Whether a probe on the encoding costs nothing more."""
        return _encoding in self._views

    @property
    def has_page(self) -> bool:
        """Whether its lines have been found already."""
        return _page in self._views

    @property
    def strips(self) -> list[Strip]:
        """Where the lines of text are."""
        return self.once(_strips)

    @property
    def page(self) -> Page:
        """What is printed, and where."""
        return self.once(_page)

    @property
    def panel(self) -> Panel:
        """What its segment displays show."""
        return self.once(_panel)

    def page_of(self, strips: Sequence[Strip]) -> Page:
        """A page of only these lines. No page of a scene reads a line that another has read."""
        image = self.picture.image
        if may_hold_display(strips, image.size):
            strips = with_readouts(self.panel, strips, image.size, self._lines)
        return Page(self.models, self.picture, strips, self._lines)


def shared(work: Callable[[Scene], View]) -> Callable[[Scene], View]:
    """Make a function of a scene into a view, which runs once for each scene."""

    @wraps(work)
    def view(scene: Scene) -> View:
        return scene.once(work)

    return view


def _encoding(scene: Scene) -> Encoding:
    return scene.known.encoding or encode_picture(scene.models, scene.picture)


def _strips(scene: Scene) -> list[Strip]:
    # A PDF's page may be closed before a spare core comes to it.
    if not isinstance(scene.picture, PdfPage):
        scene.soon(lambda own: own.panel)
    return lines_in(scene.models, scene.picture, scene._lines)


def _panel(scene: Scene) -> Panel:
    return panel_in(scene.models, scene.picture)


def _page(scene: Scene) -> Page:
    return scene.page_of(scene.strips)
