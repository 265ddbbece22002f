"""Follows a camera or a screen, and gives only what is new in each frame."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches

from PIL import Image

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Caption, Flaws, Genre, Overview
from seesay_engine.facts.reading import Paragraph
from seesay_engine.facts.screen import Program
from seesay_engine.jobs.look import look
from seesay_engine.jobs.watching.changes import MOST_LETTERS, changes
from seesay_engine.jobs.watching.motion import is_still, scene_changed, screen_changed, thumbnail
from seesay_engine.jobs.watching.noticed import Noticed
from seesay_engine.scene.scene import Scene

_SAME_TEXT = 0.8  # a camera never reads a line quite the same way twice


class Watcher:
    def __init__(self) -> None:
        self._seen: Scene | None = None
        self._view: Image.Image | None = None
        self._overview: object = None
        self._captions: set[str] = set()
        self._texts: list[str] = []
        self._noticed = Noticed()

    def news(self, scene: Scene, check: Callable[[], None]) -> list[Fact]:
        """`check` is called between steps, and may raise to cancel."""

        def gathered(facts: Iterable[Fact]) -> list[Fact]:
            found = []
            for fact in facts:
                check()
                found.append(fact)
            return found

        before, camera, image = self._seen, scene.picture.origin == "camera", scene.picture.image
        if before and (
            is_still(thumbnail(before.picture.image), thumbnail(image))
            if camera
            else not screen_changed(before.picture.image, image)
        ):
            return []
        self._seen = scene
        if camera and (held := self._noticed.news(scene)):
            self._view = image  # its caption would add nothing
            return held
        if before and not camera:
            changed = gathered(changes(before, scene))
            return changed + self._new_pictures(scene, gathered(look(scene, "caption")))
        facts = gathered(look(scene, "watch"))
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
