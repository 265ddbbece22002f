"""Weighs an image's text against its picture."""

import re
from collections.abc import Callable, Sequence

from seesay_engine.alt_text.cache import Cache
from seesay_engine.alt_text.document import Image
from seesay_engine.alt_text.findings import Rule
from seesay_engine.alt_text.markup.tree import is_computed
from seesay_engine.alt_text.plain_descriptions import is_plain_description
from seesay_engine.alt_text.rules import LONGEST
from seesay_engine.alt_text.subject import Subject
from seesay_engine.errors import SeesayError
from seesay_engine.models.loaded import Models

# Chosen on the dev photographs; see benchmarks/alt_accuracy.py.
LEAST_FIT = 0.035
# A page or a screen may be about a thing that it does not show, and a logo may be named anything.
_LEAST_FIT_IF_SHORT = {"photo": 0.03, "drawing": 0.01, "screenshot": 0.0, "chart": 0.0}
_MOST_DOUBTFUL_SIMILARITY = 0.1
_SHORT = range(2, 6)  # words
_LEAST_SCENE_PIXELS = 100  # a smaller picture may stand for a number, as stars do
_LARGE = (300, 200)  # the longer side and the shorter


class Judge:
    def __init__(self, models: Models, cache: Cache) -> None:
        self._models, self._cache = models, cache

    def page_language(self, declared: str, prose: str, hints: Sequence[str]) -> str:
        """The language that a page declares, or else the one that it is written in."""
        return declared if declared and not is_computed(declared) else self._language(prose, hints)

    def _language(self, text: str, hints: Sequence[str]) -> str:
        """The first of `hints` that is a language, unless `text` is plainly in another."""

        def detect() -> str:
            from seesay_engine.models.translation.detection import language_of
            from seesay_engine.models.translation.languages import find_language

            return language_of(self._models, text, [next(filter(None, map(find_language, hints)))])

        return str(self._cache.get(detect, "language", text, *hints))

    def picture_rule(
        self, image: Image, subject: Subject, language: Callable[[], str], *, mend: bool
    ) -> Rule | None:
        """The rule that the image breaks, of those that need its picture."""
        if image.state == "empty":
            # In a link that has words, as on a card, the photograph may well add nothing.
            # Editors leave alt="" in HTML unasked. In any other syntax, somebody typed it.
            meant = image.control or (image.slot and image.slot.syntax != "html")
            wanted = not meant and is_large(image, subject) and subject.kind == "photo"
            return "empty-photo" if wanted else None
        text = image.name
        if re.fullmatch(r"\d[\d\W_]*", text) and not image.control:
            shown = re.sub(r"\D", "", text) in subject.digits
            return None if shown or min(subject.size) < _LEAST_SCENE_PIXELS else "mismatch"
        wrong = _misfits(text, subject)
        doubtful = mend and not wrong and _is_doubtful(text, subject)
        if not (wrong or doubtful) or self._language(text, [language(), "en"]) != "en":
            return None
        return "mismatch" if wrong or subject.mended(text) else None

    def translated(self, caption: str, language: str) -> str:
        if re.fullmatch("en(?:[-_].*)?", language, re.IGNORECASE):
            return caption
        from seesay_engine.models.translation.translate import translate

        try:
            return translate(self._models, caption, to=language)
        except SeesayError:
            return ""


def _misfits(text: str, subject: Subject) -> bool:
    if len(text.split()) in _SHORT:
        least = _LEAST_FIT_IF_SHORT.get(subject.kind)
        return least is not None and subject.fit(text) < least and subject.could_show(text)
    return is_plain_description(text) and subject.fit(text) < LEAST_FIT and subject.kind == "photo"


def _is_doubtful(text: str, subject: Subject) -> bool:
    """Whether it is worth the editor's time to look for one wrong word."""
    plain = is_plain_description(text) and len(text) <= LONGEST
    return plain and subject.fit(text) < _MOST_DOUBTFUL_SIMILARITY and subject.kind == "photo"


def is_large(image: Image, subject: Subject) -> bool:
    (width, height), (full_width, full_height) = image.size, subject.size
    scale = width / full_width if width else height / full_height if height else 1.0
    return scale * max(subject.size) >= _LARGE[0] and scale * min(subject.size) >= _LARGE[1]
