"""Tells the language of a page or a text, and puts Seesay's own words into it."""

import re
from collections.abc import Sequence

from seesay_engine.alt_text.cache import Cache
from seesay_engine.alt_text.markup.tree import is_computed
from seesay_engine.errors import SeesayError
from seesay_engine.models.loaded import Models


class Languages:
    def __init__(self, models: Models, cache: Cache) -> None:
        self._models, self._cache = models, cache

    def of_page(self, declared: str, prose: str, hints: Sequence[str]) -> str:
        """The language that a page declares, or else the one that it is written in."""
        return declared if declared and not is_computed(declared) else self.of_text(prose, hints)

    def of_text(self, text: str, hints: Sequence[str]) -> str:
        """The first of `hints` that is a language, unless `text` is plainly in another."""

        def detect() -> str:
            from seesay_engine.models.translation.detection import language_of
            from seesay_engine.models.translation.languages import find_language

            return language_of(self._models, text, [next(filter(None, map(find_language, hints)))])

        return str(self._cache.get(detect, "language", text, *hints))

    def translated(self, english: str, language: str) -> str:
        if re.fullmatch("en(?:[-_].*)?", language, re.IGNORECASE):
            return english
        from seesay_engine.models.translation.translate import translate

        try:
            return translate(self._models, english, to=language)
        except SeesayError:
            return ""
