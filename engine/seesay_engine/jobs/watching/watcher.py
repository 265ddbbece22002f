"""Follows a camera or a screen, and gives only what is new in each frame."""

from collections.abc import Callable
from difflib import get_close_matches

from PIL import Image

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Caption, Overview
from seesay_engine.facts.reading import Paragraph
from seesay_engine.jobs.look import look
from seesay_engine.jobs.watching.motion import is_still, scene_changed, screen_changed, thumbnail
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene

_MOST_LETTERS = 300  # more would leave the narration far behind the scene
_SAME_TEXT = 0.8  # a camera never reads a line quite the same way twice


class Watcher:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._seen: Image.Image | None = None
        self._view: Image.Image | None = None
        self._overview: object = None
        self._captions: set[str] = set()
        self._texts: list[str] = []

    def news(self, picture: Picture, check: Callable[[], None]) -> list[Fact]:
        """`check` is called between steps, and may raise to cancel."""
        camera, image = picture.origin == "camera", picture.image
        if self._seen and (
            is_still(thumbnail(self._seen), thumbnail(image))
            if camera
            else not screen_changed(self._seen, image)
        ):
            return []
        self._seen = image
        facts = []
        for fact in look(Scene(self._models, picture), "watch"):
            check()
            facts.append(fact)
        overview = next(fact for fact in facts if isinstance(fact, Overview))
        news: list[Fact] = []
        # A slight move may reword a caption, which would pass for a new scene.
        if not (camera and self._view) or scene_changed(self._view, image):
            captions = [fact for fact in facts if isinstance(fact, Caption)]
            gist = (overview.kind, overview.flaws, len(overview.photos))
            news += [overview] if gist != self._overview else []
            news += [caption for caption in captions if caption.text not in self._captions]
            self._view, self._overview = image, gist
            self._captions = {caption.text for caption in captions}
        content = [fact for fact in facts if isinstance(fact, Paragraph) and fact.role == "content"]
        return news + self._new_text(content, exact=not camera)

    def _new_text(self, paragraphs: list[Paragraph], *, exact: bool) -> list[Fact]:
        before, self._texts = self._texts, [paragraph.text for paragraph in paragraphs]
        news: list[Fact] = []
        letters = 0
        for paragraph in paragraphs:
            text = paragraph.text
            known = text in before if exact else get_close_matches(text, before, 1, _SAME_TEXT)
            if not known and letters < _MOST_LETTERS:
                news.append(paragraph)
                letters += len(text)
        return news
