"""Proposes alt text: the author's own words first, then what the picture says, then a guess."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from seesay_engine.alt_text import rules
from seesay_engine.alt_text.document import INSIDE, Image
from seesay_engine.alt_text.file_words import file_of, parts_of, words_in
from seesay_engine.alt_text.findings import Proposal, Rule
from seesay_engine.alt_text.judge import LEAST_FIT, Judge
from seesay_engine.alt_text.links import link_names
from seesay_engine.alt_text.markup.tree import is_computed
from seesay_engine.alt_text.subject import Subject

# One true noun lifts a sentence about another picture past LEAST_FIT, but not past this.
_GOOD_FIT = 0.07
_RIVAL = 0.03  # by this much a guess must fit better than the author's words
_KNOWN_LOGO = 0.11
_HINT = re.compile(r"\b(?:tooltip|click|tap|enlarge|hover)\b", re.IGNORECASE)  # for the mouse
_HAIRLINE = 2
_TRIM = 16
_TRIM_NAMES = frozenset("border corner spacer blank shim divider separator".split())


@dataclass(frozen=True)
class Proposer:
    judge: Judge
    rule: Rule
    image: Image
    subject: Subject | None
    language: Callable[[], str]
    title_at: Callable[[str], str]  # of another page of the site

    def proposal(self) -> Proposal | None:
        """None where only a person can say."""
        rule, image, control = self.rule, self.image, self.image.control
        if rule == "image-of":
            return Proposal(rules.without_image_of(image.name), "author")
        if rule == "too-long" or is_computed(image.name):
            return None
        needed = image.names_a_control
        if not needed and (nothing := self._as_spacer()):
            return nothing
        if control and control.words and rule != "mismatch":
            return self._first(self._own_words()) or Proposal("", "beside", sure=False)
        if rule == "repeats-link":
            return None if needed else Proposal("", "beside", sure=False)
        if self._slug_words():
            return self._first(self._own_words())  # which no guess may replace
        return self._first(self._for_control() if control else self._for_picture())

    def _first(self, candidates: Iterator[Proposal]) -> Proposal | None:
        """Seesay must not write what it would then warn about, or what is heard already."""
        image = self.image
        around = (image.caption, image.control.words if image.control else "")
        for candidate in candidates:
            text = candidate.text
            said = set(rules.words_of(text)) - {"a", "an", "the"}
            if (
                said
                and text != image.name
                and not is_computed(text)
                and not rules.text_rule(text, image)
                and not any(said <= set(rules.words_of(words)) for words in around)
            ):
                # An office program's guess may be true, and an author may have read it.
                return Proposal(text, candidate.basis, candidate.sure and self.rule != "generated")
        return None

    def _as_spacer(self) -> Proposal | None:
        image, subject = self.image, self.subject
        if image.scripted or len(image.addresses) != 1:
            return None
        hairline = all(side is not None and side <= _HAIRLINE for side in image.size)
        # A dot that is stretched to a bar, as in a poll, says something.
        stretched = all(side is not None and side > _TRIM for side in image.size)
        if hairline or (subject and subject.is_clear):
            return Proposal("", "spacer")
        if subject and subject.is_spacer:
            proven = min(subject.size) <= _HAIRLINE and not stretched
            return Proposal("", "spacer" if proven else "trim")
        named = _TRIM_NAMES.intersection(parts_of(file_of(image.addresses[0]).stem.lower()))
        return Proposal("", "trim") if subject and named and min(subject.size) <= _TRIM else None

    def _slug_words(self) -> str:
        words = words_in(self.image.name) if self.rule == "file-name" else ""
        return "" if rules.is_role(words) else words

    def _own_words(self) -> Iterator[Proposal]:
        if words := self._slug_words():
            yield Proposal(words, "author", sure=" " in words)
        if not _HINT.search(self.image.title):
            yield Proposal(self.image.title, "author")

    def _for_control(self) -> Iterator[Proposal]:
        """A link or a button is named for where it goes, never for what its picture shows."""
        assert self.image.control
        yield from self._own_words()
        names = link_names(self.image.control, self.title_at, self.language)
        if self.subject and not self.subject.is_spacer:
            yield self._label(self.subject)
        yield from names

    def _for_picture(self) -> Iterator[Proposal]:
        subject = self.subject
        yield from self._own_words()
        if subject is None or subject.is_spacer:
            return
        for title in subject.titles:
            # A title outlives the cropping or repainting of its picture, and may be a file's name.
            if not rules.text_rule(title, self.image):
                yield Proposal(title, "metadata", sure=subject.fit(title) >= LEAST_FIT)
        yield self._label(subject)
        what, words = subject.summary
        if words and (lead := self._in_language(what.capitalize())):
            yield Proposal(f"{lead.rstrip('.')}: {words}", "print", sure=False)
        if subject.kind != "blank":
            yield from self._from_context(subject)
        caption, sure = subject.caption
        yield Proposal(self._in_language(caption), "model", sure)

    def _label(self, subject: Subject) -> Proposal:
        return Proposal(subject.words, "print")

    def _from_context(self, subject: Subject) -> Iterator[Proposal]:
        """Words near the picture count only if they are seen to be about it."""
        address = next(iter(self.image.addresses), "")
        name = "" if address.startswith(("data:", INSIDE)) else words_in(address)
        if rules.is_role(name):
            name = ""
        elif " " not in name and subject.kind != "photo":  # such as "morearrow", or "firefox"
            logo = f"{name} logo"
            name = logo if subject.kind == "logo" and subject.fit(logo) >= _KNOWN_LOGO else ""
        near = (Proposal(name, "file", sure=False), Proposal(self.image.heading, "heading", False))
        fits = {one: subject.fit(one.text) for one in near if one.text}
        for one in sorted(fits, key=fits.__getitem__, reverse=True):
            caption = subject.caption[0]
            if fits[one] >= max(_GOOD_FIT, subject.fit(caption) - _RIVAL if caption else 0):
                yield one

    def _in_language(self, english: str) -> str:
        return english and self.judge.translated(english, self.language())
