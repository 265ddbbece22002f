"""Follows a camera or a screen, and gives only what is new in each frame."""

from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches

from PIL import Image

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Caption, Flaws, Genre, Overview
from seesay_engine.facts.reading import Paragraph
from seesay_engine.facts.screen import Program
from seesay_engine.jobs.look import look
from seesay_engine.jobs.watching.changes import MOST_LETTERS, changes
from seesay_engine.jobs.watching.film import Film
from seesay_engine.jobs.watching.motion import is_still, scene_changed, screen_changed, thumbnail
from seesay_engine.jobs.watching.noticed import Noticed
from seesay_engine.pictures.boxes import grown
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.recognisers.text.subtitles import CLOCK
from seesay_engine.scene.scene import Scene

_SAME_TEXT = 0.8  # a camera never reads a line quite the same way twice
_FILLER = (128, 128, 128)


class Watcher:
    def __init__(self, *, subtitles_only: bool = False) -> None:
        self.subtitles_only = subtitles_only  # then nothing else is said of a screen
        self._seen: Scene | None = None
        self._view: Image.Image | None = None
        self._overview: object = None
        self._captions: set[str] = set()
        self._texts: list[str] = []
        self._noticed, self._film = Noticed(), Film()
        self._has_player = False

    @property
    def shows_film(self) -> bool:
        """Subtitles wait for nobody, so frames are then wanted even during speech."""
        return self._film.playing or bool(self._film.lines) or self.subtitles_only

    def news(self, scene: Scene, check: Callable[[], None], *, busy: bool = False) -> list[Fact]:
        """`check` may raise to cancel. While the voice is `busy`, a film's scenes wait."""
        before, self._seen = self._seen, scene
        if scene.picture.origin == "camera":
            if before and is_still(*(thumbnail(one.picture.image) for one in (before, scene))):
                self._seen = before
                return []
            facts = self._before_camera(scene, check)
        elif before and not screen_changed(before.picture.image, scene.picture.image):
            self._seen = before
            self._film.rest()
            facts = iter(()) if busy or self.subtitles_only else self._film.new_scene(before)
        else:
            facts = self._on_screen(before, scene, check, busy=busy)
        return _gathered(facts, check)

    def _before_camera(self, scene: Scene, check: Callable[[], None]) -> Iterator[Fact]:
        if held := self._noticed.news(scene):
            self._view = scene.picture.image  # its caption would add nothing
            yield from held
        else:
            yield from self._in_view(scene, check)

    def _on_screen(
        self, before: Scene | None, scene: Scene, check: Callable[[], None], *, busy: bool
    ) -> Iterator[Fact]:
        film, lines_before = self._film, self._film.lines
        film.follow(before if before and _same_window(before, scene) else None, scene)
        self._has_player |= bool(film.box)
        subtitles = list(film.subtitles(scene)) if film.box or self.subtitles_only else []
        film.lines = film.lines if film.box or self.subtitles_only else []
        if self.subtitles_only:
            yield from subtitles
            return
        lines = [grown(line.box, 4) for line in (*lines_before, *film.lines)]
        for fact in self._around_film(before, scene, lines if film.box else [], check):
            if not (
                self._has_player and isinstance(fact, Paragraph) and CLOCK.fullmatch(fact.text)
            ):
                yield fact
        yield from subtitles
        yield from () if busy else film.new_scene(scene)

    def _around_film(
        self, before: Scene | None, scene: Scene, lines: list[Box], check: Callable[[], None]
    ) -> Iterator[Fact]:
        """The text in a photograph counts once it changes, but never while a film plays."""
        box = self._film.box
        rest = _without(scene, [box, *lines]) if box else scene
        whole = box == (0, 0, *scene.picture.image.size)
        if not before:
            yield from _program(scene) if whole else self._in_view(rest, check)
            return
        if not (box and self._film.playing):
            yield from changes(before, scene, but=lines)
        else:
            earlier = _without(before, [box, *lines])
            if not screen_changed(earlier.picture.image, rest.picture.image):
                return
            yield from changes(earlier, rest)
        if not whole:
            yield from self._new_pictures(rest, _gathered(look(rest, "caption"), check))

    def _in_view(self, scene: Scene, check: Callable[[], None]) -> list[Fact]:
        facts = _gathered(look(scene, "watch"), check)
        first = [fact for fact in facts if isinstance(fact, Program)]
        content = [fact for fact in facts if isinstance(fact, Paragraph) and fact.role == "content"]
        return [*first, *self._new_pictures(scene, facts), *self._new_text(content)]

    def _new_pictures(self, scene: Scene, facts: list[Fact]) -> list[Fact]:
        image, camera = scene.picture.image, scene.picture.origin == "camera"
        # A slight move may reword a caption, which would pass for a new scene.
        if camera and self._view and not scene_changed(self._view, image):
            return []
        overview = next(fact for fact in facts if isinstance(fact, Overview))
        captions = [fact for fact in facts if isinstance(fact, Caption)]
        # A window that passes now for a document and now for a screenshot has not changed.
        kind = overview.kind if camera or overview.kind in ("photo", "blank") else None
        gist = (kind, overview.flaws, len(captions))
        opening = [fact for fact in facts if isinstance(fact, Genre | Flaws)]
        news: list[Fact] = [*opening] if gist != self._overview else []
        news += [caption for caption in captions if caption.text not in self._captions]
        self._view, self._overview = image, gist
        self._captions = {caption.text for caption in captions}
        return news

    def _new_text(self, paragraphs: list[Paragraph]) -> list[Fact]:
        before, self._texts = self._texts, [paragraph.text for paragraph in paragraphs]
        news: list[Fact] = []
        letters = 0
        for paragraph in paragraphs:
            known = get_close_matches(paragraph.text, before, 1, _SAME_TEXT)
            if not known and letters < MOST_LETTERS:
                news.append(paragraph)
                letters += len(paragraph.text)
        return news


def _gathered(facts: Iterable[Fact], check: Callable[[], None]) -> list[Fact]:
    found = []
    for fact in facts:
        check()
        found.append(fact)
    return found


def _program(scene: Scene) -> list[Fact]:
    return [fact for fact in look(scene, "front") if isinstance(fact, Program)]


def _same_window(*scenes: Scene) -> bool:
    """Not by its title, in which a player may show its clock."""
    systems = (scene.known.screen for scene in scenes)
    return len({system and (system.program, system.popup) for system in systems}) == 1


def _without(scene: Scene, boxes: Iterable[Box]) -> Scene:
    image = scene.picture.image.copy()
    for box in boxes:
        image.paste(_FILLER, box)
    return Scene(scene.models, Picture.from_image(image, "screen"), scene.known)
