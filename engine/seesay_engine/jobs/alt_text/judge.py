"""Weighs an image's text against its picture, and proposes a better one where it can."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePosixPath

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.alt_text import rules
from seesay_engine.jobs.alt_text.cache import Cache
from seesay_engine.jobs.alt_text.findings import Rule, severity_of
from seesay_engine.jobs.alt_text.images import Image
from seesay_engine.jobs.alt_text.markup.tree import is_computed
from seesay_engine.jobs.alt_text.plain_descriptions import is_plain_description
from seesay_engine.jobs.alt_text.subject import Subject
from seesay_engine.models.loaded import Models

# Chosen on the dev photographs; see benchmarks/alt_accuracy.py.
LEAST_FIT = 0.035
# One true noun lifts a sentence about another picture past the first mark, but not past this.
_GOOD_FIT = 0.07
_LARGE = (300, 200)  # the longer side and the shorter
_HAIRLINE = 2
_TRIM = 16
_TRIM_NAME = re.compile(r"(?<![a-z])(?:border|corner|spacer|blank|shim|divider|separator)(?![a-z])")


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
        self, image: Image, subject: Subject, language: Callable[[], str]
    ) -> Rule | None:
        """The rule that the image breaks, of those that need its picture."""
        if image.state == "empty":
            # In a link that has words, as on a card, the photograph may well add nothing.
            wanted = not image.control and _is_large(image, subject) and subject.kind == "photo"
            return "empty-photo" if wanted else None
        wrong = (
            is_plain_description(image.name)
            and subject.fit(image.name) < LEAST_FIT
            and subject.kind == "photo"
            and self._language(image.name, [language(), "en"]) == "en"
        )
        return "mismatch" if wrong else None

    def proposal(
        self, rule: Rule, image: Image, subject: Subject | None, language: Callable[[], str]
    ) -> str | None:
        """Better alt text, or "" for a spacer, or None where only a person can say."""
        if rule == "image-of":
            return rules.without_image_of(image.name)
        if rule == "too-long" or is_computed(image.name) or not image.addresses:
            return None
        if _is_spacer(image, subject):
            control = image.control
            needed = control and control.alone and control.name == image.name
            return None if needed or rule.startswith("unnamed") else ""
        if subject is None or subject.is_spacer:
            return None
        for text in self._candidates(rule, image, subject, language):
            broken = rules.text_rule(text, image)
            if text and text != image.name and not (broken and severity_of(broken) == "error"):
                return text
        return None

    def _candidates(
        self, rule: Rule, image: Image, subject: Subject, language: Callable[[], str]
    ) -> Iterator[str]:
        if rule == "mismatch" and subject.fit(mended := subject.mended(image.name)) >= _GOOD_FIT:
            yield mended
        yield subject.words
        # Seesay must not write what it would then warn about.
        if (caption := subject.caption) and subject.fit(caption) >= LEAST_FIT:
            yield self._translated(caption[:1].upper() + caption[1:], language())

    def _translated(self, caption: str, language: str) -> str:
        if re.fullmatch("en(?:[-_].*)?", language, re.IGNORECASE):
            return caption
        from seesay_engine.models.translation.translate import translate

        try:
            return translate(self._models, caption, to=language)
        except SeesayError:
            return ""


def _is_large(image: Image, subject: Subject) -> bool:
    (width, height), (full_width, full_height) = image.size, subject.size
    scale = width / full_width if width else height / full_height if height else 1.0
    return scale * max(subject.size) >= _LARGE[0] and scale * min(subject.size) >= _LARGE[1]


def _is_spacer(image: Image, subject: Subject | None) -> bool:
    if image.scripted or len(image.addresses) > 1:
        return False
    if all(side is not None and side <= _HAIRLINE for side in image.size):
        return True
    if subject is None:
        return False
    named = _TRIM_NAME.search(PurePosixPath(image.addresses[0]).stem.lower())
    return subject.is_spacer or (bool(named) and min(subject.size) <= _TRIM)
