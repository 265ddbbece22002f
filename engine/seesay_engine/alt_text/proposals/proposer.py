"""Ranks the texts for an image: the author's own words, then the page's and the picture's."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from seesay_engine.alt_text import page_rules as rules
from seesay_engine.alt_text.cached_picture import CachedPicture
from seesay_engine.alt_text.document import Image, LinkOrButton
from seesay_engine.alt_text.file_words import SUFFIX, file_of, parts_of, words_in
from seesay_engine.alt_text.findings import Proposal, Reason, Rule
from seesay_engine.alt_text.languages import Languages
from seesay_engine.alt_text.markup.tree import is_computed
from seesay_engine.alt_text.picture_rules import LEAST_SIMILARITY
from seesay_engine.alt_text.proposals.context import mentioned, point_made, topic_of
from seesay_engine.alt_text.proposals.links import icon_name, link_names
from seesay_engine.alt_text.proposals.people import name_for

_MOST_CHOICES = 3
# Chosen on COCO's dev photographs, and on the pictures of four sites that give no published figure.
_LEAST_HEADING_SIMILARITY = (
    0.07  # one true noun lifts a text past LEAST_SIMILARITY, but not past this
)
_LEAST_LOGO_SIMILARITY = 0.11
_MOST_ICON_PIXELS, _MOST_BUTTON_PIXELS = 130, 60
_PERSON = re.compile(r"An? (?:young |old |little )?(?:man|woman|boy|girl|person) (?=\w)")
_HINT = re.compile(r"\b(?:tooltip|click|tap|enlarge|hover)\b", re.IGNORECASE)  # for the mouse
_HAIRLINE = 2
_TRIM = 16
_TRIM_NAMES = frozenset("border corner spacer blank shim divider separator".split())


@dataclass(frozen=True)
class Proposer:
    languages: Languages
    rule: Rule
    image: Image
    picture: CachedPicture | None
    language: Callable[[], str]
    title_at: Callable[[str], str]  # of another page of the site

    def proposals(self) -> list[Proposal]:
        """The best first. Seesay must not write what it would warn about, or is heard already."""
        image, found = self.image, dict[str, Proposal]()
        around = (image.caption, image.control.words if image.control else "")
        if not image.names_a_control and (nothing := self.as_spacer()):
            return [nothing]
        for one in () if is_computed(image.name) else self._candidates():
            said = set(rules.words_of(one.text)) - {"a", "an", "the"}
            broken = rules.text_rule(one.text, image)
            allowed = (
                None,
                "repeats-link" if one.basis == "link" else None,
                "too-long" if one.basis == "print" else None,
            )
            if (one.basis == "beside" and not image.names_a_control) or (
                said
                and one.text != image.name
                and not is_computed(one.text)
                and broken in allowed
                and not any(said <= set(rules.words_of(words)) for words in around)
            ):
                # An office program's guess may be true, and an author may have read it.
                doubted = one.certainty == "sure" and (self.rule == "generated" or broken)
                found.setdefault(
                    one.text.casefold(), replace(one, certainty="likely") if doubted else one
                )
            if len(found) == _MOST_CHOICES:
                break
        return [*found.values()]

    def reason(self) -> Reason:
        """Why there was none."""
        if self.image.names_a_control:
            return "unknown-link"
        if not self.picture:
            return "no-picture"
        if not self._ours("Picture"):
            return "language"
        return "said-already" if self.image.caption else "unclear"

    def long_description(self, text: str) -> str | None:
        graphic = self.picture.graphic if self.picture and text and not self.image.control else None
        adds = graphic and set(rules.words_of(graphic.long)) - set(rules.words_of(text))
        return graphic.long if graphic and adds else None

    def _candidates(self) -> Iterator[Proposal]:
        rule, image, picture, control = self.rule, self.image, self.picture, self.image.control
        decorative = Proposal("", "beside", "likely")
        if rule == "image-of":
            yield Proposal(rules.without_image_of(image.name), "author")
            return
        if rule == "too-long":
            yield Proposal(re.split(r"(?<=[a-z]{2}[.!?]) ", image.name)[0], "author", "likely")
        if rule == "mismatch" and picture:
            yield Proposal(picture.mended(image.name), "editor", "likely")
        yield from self._authors_words()
        if rule == "repeats-link" or (control and control.words and rule != "mismatch"):
            yield decorative
            if not image.names_a_control:
                return
        if picture and picture.is_spacer:
            picture = None
        if picture and image.card and _is_icon(image, picture):
            yield decorative
        if picture and image.priced and image.card and picture.kind != "blank":
            yield from self._product(picture)
        if control and not control.words:
            yield from self._destination(picture)
            # A link to a large copy, or to nowhere, has only its picture to be named for.
            if control.kind == "button" or (control.leads_somewhere and not _enlarges(control)):
                return
        if picture and picture.kind != "blank":
            for title in picture.titles:
                # A title outlives the cropping or repainting of its picture.
                fits = picture.similarity(title) >= LEAST_SIMILARITY
                yield Proposal(title, "metadata", "sure" if fits else "guess")
            yield from self._graphic(picture) if picture.graphic.genre else self._photo(picture)
        if image.card:
            yield decorative

    def _authors_words(self) -> Iterator[Proposal]:
        """A text such as red-deer was typed by somebody, unless it is just the file's name."""
        image = self.image
        copied = any(file_of(one).name == file_of(image.name).name for one in image.addresses)
        words = words_in(image.name) if self.rule == "file-name" and not copied else ""
        if not rules.is_role(words):
            yield Proposal(words, "author", "sure" if " " in words else "likely")
        if not _HINT.search(image.title):
            yield Proposal(image.title, "author")

    def _product(self, picture: CachedPicture) -> Iterator[Proposal]:
        name = self.image.card
        if looks := self._ours(" ".join(filter(None, picture.product_look(name)))):
            joint = (
                ", in " if not picture.product_look(name)[1] and self._ours("in") == "in" else ": "
            )
            yield Proposal(f"{name}{joint}{looks}", "page", "likely")
        yield Proposal(name, "link" if self.image.control else "page", "likely")

    def _destination(self, picture: CachedPicture | None) -> Iterator[Proposal]:
        """A link or a button is named for where it goes or what it does."""
        image, control = self.image, self.image.control
        assert control
        if picture and picture.logo_words:
            yield _printed(picture)
        yield Proposal(control.twin, "link")
        if not control.twin:
            yield from link_names(control, self.title_at, self.language)
        if image.is_icon and self._ours("Icon") == "Icon":
            yield icon_name(image.source)
        elif (
            picture and not (control.twin or _enlarges(control)) and len(picture.graphic.labels) > 2
        ):
            # A banner's words say where it leads.
            words = (picture.graphic.title, *picture.graphic.labels)
            yield Proposal(", ".join(filter(None, words)), "print", "likely")
        if control.kind == "link" and not image.is_icon:
            yield Proposal(image.card, "link", "likely")

    def _photo(self, picture: CachedPicture) -> Iterator[Proposal]:
        signs = picture.graphic.labels
        if picture.is_portrait and (name := name_for(self.image, signs)):
            for text, certainty in picture.descriptions[:1]:
                if certainty != "guess" and _PERSON.match(text) and self._ours(text) == text:
                    looks = re.sub(r"^(with .*) (smiling)", r"\2, \1", _PERSON.sub("", text))
                    yield Proposal(f"{name}, {looks}", "page", "likely")
            yield Proposal(
                f"Portrait of {name}" if self._ours("of") == "of" else name, "page", "likely"
            )
        if picture.size[1] <= _MOST_BUTTON_PIXELS:
            yield Proposal(picture.logo_words, "print")
        yield from self._descriptions(picture, self._quoted("with the words", signs))
        if signs:
            yield Proposal(self._quoted("Photo with the words", signs), "print", "likely")
        yield Proposal(self._heading(picture), "heading", "guess")

    def _descriptions(self, picture: CachedPicture, ending: str = "") -> Iterator[Proposal]:
        for text, certainty in picture.descriptions:
            if translated := self._ours(text):
                whole = f"{translated}, {ending}" if ending else translated
                yield Proposal(
                    whole, "model", "likely" if ending and certainty == "sure" else certainty
                )

    def _graphic(self, picture: CachedPicture) -> Iterator[Proposal]:
        graphic, image = picture.graphic, self.image
        if len(graphic.labels) < 3 or picture.kind == "document":
            yield _printed(picture)
            if picture.logo_words and image.caption:
                return
        if picture.size[1] <= _MOST_BUTTON_PIXELS and len(graphic.labels) == 1:
            return  # a button, whose genre the encoder takes from its word
        if picture.kind == "logo" and (name := words_in(next(iter(image.addresses), ""))):
            logo = name if re.search(r"\b(?:logo|icon)$", name) else f"{name} logo"
            if not rules.is_role(name) and picture.similarity(logo) >= _LEAST_LOGO_SIMILARITY:
                yield Proposal(logo, "file", "guess")
        genre, heading = self._ours(graphic.genre).rstrip("."), self._heading(picture)
        lead = "showing" if graphic.genre.startswith("Screenshot") else "with the words"
        lead = "labelled" if re.search("(?i)diagram|chart|map|plan|plot", graphic.genre) else lead
        spoken_of = mentioned(graphic.long.splitlines(), image) if lead == "showing" else []
        listed = self._quoted("with the columns", graphic.columns) or self._quoted(
            lead, [one for one in spoken_of if one != graphic.title] or graphic.labels
        )
        if genre and (point := point_made(image)):
            yield Proposal(f"{genre} showing {point}", "page", "likely")
        if graphic.is_drawing and len(graphic.labels) < 3:
            yield from self._descriptions(picture, listed)
        if graphic.title:
            titled = ": ".join(filter(None, (genre, graphic.title)))
            point = self._ours(graphic.point)
            yield Proposal(
                f"{titled.rstrip('.')}. {point}." if point else titled, "print", "likely"
            )
            yield Proposal(", ".join(filter(None, (titled, listed))), "print", "likely")
        elif genre and (listed or graphic.point):
            told = f"{genre} {listed}" if listed else f"{genre}. {self._ours(graphic.point)}."
            if heading and not set(rules.words_of(heading)) <= set(rules.words_of(told)):
                yield Proposal(f"{heading}: {told[0].lower()}{told[1:]}", "print", "likely")
            yield Proposal(told, "print", "likely")
        if genre and (topic := heading or topic_of(image.heading)):
            yield Proposal(f"{genre}: {topic}", "heading", "guess")
        elif " " in genre:
            yield Proposal(genre, "model", "guess")

    def _heading(self, picture: CachedPicture) -> str:
        """The page's title for it, if the picture is seen to be about that."""
        topic = topic_of(self.image.card or self.image.heading)
        return topic if topic and picture.similarity(topic) >= _LEAST_HEADING_SIMILARITY else ""

    def _quoted(self, lead: str, labels: Sequence[str]) -> str:
        lead = self._ours(lead) if labels else ""
        quoted = ", ".join(f"“{label}”" for label in labels)
        if self._ours("and") == "and":
            quoted = " and “".join(quoted.rsplit(", “", 1))
        return lead and f"{lead} {quoted}"

    def as_spacer(self) -> Proposal | None:
        image, picture = self.image, self.picture
        if image.scripted or len(image.addresses) != 1:
            return None
        hairline = all(side is not None and side <= _HAIRLINE for side in image.size)
        # A dot that is stretched to a bar, as in a poll, says something.
        stretched = all(side is not None and side > _TRIM for side in image.size)
        if hairline or (picture and picture.is_clear):
            return Proposal("", "spacer")
        if picture and picture.is_spacer:
            proven = min(picture.size) <= _HAIRLINE and not stretched
            return Proposal("", "spacer" if proven else "trim")
        named = _TRIM_NAMES.intersection(parts_of(file_of(image.addresses[0]).stem.lower()))
        return Proposal("", "trim") if picture and named and min(picture.size) <= _TRIM else None

    def _ours(self, english: str) -> str:
        """In the page's language, or nothing."""
        return english and self.languages.translated(english, self.language())


def _printed(picture: CachedPicture) -> Proposal:
    """Words that stand apart may not be in the order that was meant."""
    apart = len(picture.graphic.labels) > 1 or picture.logo_words.count(",") > 1
    return Proposal(picture.logo_words, "print", "likely" if apart else "sure")


def _enlarges(link: LinkOrButton) -> bool:
    return bool(re.search(f"{SUFFIX}$", file_of(link.target).name, re.IGNORECASE))


def _is_icon(image: Image, picture: CachedPicture) -> bool:
    small = (image.size[0] or picture.size[0]) <= _MOST_ICON_PIXELS
    return small and picture.graphic.is_drawing and not picture.logo_words
