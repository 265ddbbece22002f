"""Follows a camera or a screen, and gives only what is new in each frame."""

from collections.abc import Callable
from difflib import get_close_matches

from PIL import Image

from engine.describing.describe import describe
from engine.describing.facts import Caption, Fact, Overview
from engine.models import Models
from engine.pictures.picture import Picture
from engine.reading.facts import Paragraph, ReadingFact
from engine.reading.glance import glance
from engine.reading.read import read
from engine.watching.motion import is_still, scene_changed, screen_changed, thumbnail

_MOST_LETTERS = 300  # more would leave the narration far behind the scene
_SAME_TEXT = 0.8  # a camera never reads a line quite the same way twice


class Watcher:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._seen: Image.Image | None = None
        self._scene: Image.Image | None = None
        self._overview: object = None
        self._captions: set[str] = set()
        self._texts: list[str] = []

    def news(self, picture: Picture, check: Callable[[], None]) -> list[Fact | ReadingFact]:
        """`check` is called between steps, and may raise to cancel."""
        camera, image = picture.origin == "camera", picture.image
        if self._seen and (
            is_still(thumbnail(self._seen), thumbnail(image))
            if camera
            else not screen_changed(self._seen, image)
        ):
            return []
        self._seen = image
        facts = list(describe(self._models, picture, read_text=False))
        overview = next(fact for fact in facts if isinstance(fact, Overview))
        news: list[Fact | ReadingFact] = []
        # A slight move may reword a caption, which would pass for a new scene.
        if not (camera and self._scene) or scene_changed(self._scene, image):
            captions = [fact for fact in facts if isinstance(fact, Caption)]
            gist = (overview.kind, overview.flaws, len(overview.photos))
            news += [overview] if gist != self._overview else []
            news += [caption for caption in captions if caption.text not in self._captions]
            self._scene, self._overview = image, gist
            self._captions = {caption.text for caption in captions}
        return news + self._new_text(self._paragraphs(picture, overview, check), exact=not camera)

    def _paragraphs(
        self, picture: Picture, overview: Overview, check: Callable[[], None]
    ) -> list[Paragraph]:
        if overview.kind == "photo":
            return list(glance(self._models, picture, photo=True).paragraphs)
        found = []
        for fact in read(self._models, picture) if overview.kind != "blank" else ():
            check()
            if isinstance(fact, Paragraph) and fact.role == "content":
                found.append(fact)
        return found

    def _new_text(self, paragraphs: list[Paragraph], *, exact: bool) -> list[Fact | ReadingFact]:
        before, self._texts = self._texts, [paragraph.text for paragraph in paragraphs]
        news: list[Fact | ReadingFact] = []
        letters = 0
        for paragraph in paragraphs:
            text = paragraph.text
            known = text in before if exact else get_close_matches(text, before, 1, _SAME_TEXT)
            if not known and letters < _MOST_LETTERS:
                news.append(paragraph)
                letters += len(text)
        return news
