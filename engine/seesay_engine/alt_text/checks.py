"""The check of each image in a document, and its finding if it breaks a rule."""

import hashlib
import json
import re
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial

from seesay_engine.alt_text.cache import Cache
from seesay_engine.alt_text.document import Contents, Image
from seesay_engine.alt_text.documents.opening import open_document
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.findings import (
    Finding,
    Located,
    Proposal,
    Reason,
    Rule,
    SkipReason,
    WriteTarget,
)
from seesay_engine.alt_text.inputs import Input
from seesay_engine.alt_text.languages import Languages
from seesay_engine.alt_text.locate import LivePage, SourcePage, locate
from seesay_engine.alt_text.secrets import masked
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError

_LONGEST_SOURCE = 300  # of a data: URI, in a finding
# As in about.de.md, and de/about.md.
_LANGUAGE_IN_PATH = re.compile(r"[./]([a-z]{2}(?:[-_][A-Za-z]{2})?)(?:/|\.\w+$)")


@dataclass(eq=False)
class ImageCheck:
    """An image, with what is known about it so far."""

    file: str
    within: str  # the file's name within its site, wherever that is kept
    image: Image
    place: WriteTarget | None
    picture: Located | SkipReason
    language: Callable[[], str]
    title_at: Callable[[str], str]
    off: frozenset[str]  # the rules that its project has turned off
    digest: str = ""  # of its picture
    rule: Rule | None = None
    proposals: Sequence[Proposal] = ()
    long: str | None = None
    reason: Reason | None = None
    untagged: bool = False
    may_be_warned_of: bool = False  # if its text were merely empty

    @property
    def proposal(self) -> Proposal | None:
        return next(iter(self.proposals), None)

    def breaks(self, rule: Rule | None) -> None:
        self.rule = rule if rule and rule not in self.off else self.rule

    def finding(self) -> Finding:
        image, rule = self.image, self.rule
        assert rule is not None
        inline = image.source.startswith("data:") and len(image.source) > _LONGEST_SOURCE
        proposals = [one for one in self.proposals if masked(one.text) == one.text]
        return Finding(
            self.file,
            image.line,
            image.source[:_LONGEST_SOURCE] + "…" if inline else masked(image.source),
            image.alt and masked(image.alt),
            rule,
            words.untagged() if self.untagged else words.message(rule),
            next(iter(proposals), None),
            image.unit,
            image.part,
            image.names_a_control,
            self._group(),
            self._place(),
            None if isinstance(self.picture, str) else self.picture,
            tuple(proposals[1:]),
            self.long and masked(self.long),
            self.reason,
        )

    def _place(self) -> WriteTarget | None:
        """An empty text says enough by itself for a spacer, and for a small picture in HTML."""
        place, image = self.place, self.image
        if not place or not place.slot.mark:
            return place
        if place.slot.can_be_empty:
            in_book = bool(image.part) and "role" in place.slot.mark  # where EPUB 3 asks for it
            needed = in_book or self.may_be_warned_of or image.is_bare_svg
        else:
            needed = not (self.proposal and self.proposal.text == "")
        return place if needed else replace(place, slot=replace(place.slot, mark=""))

    def _group(self) -> str:
        image, control = self.image, self.image.control
        if re.match(r"(?:https?:)?//", image.source):
            picture = [image.source]  # the same whether or not it was fetched
        else:
            own_line = 0 if image.addresses else image.line
            picture = [self.digest] if self.digest else [self.within, image.source, str(own_line)]
        link = control and (control.kind, control.target, control.words)
        facts = [picture, self.rule, image.name, link, image.caption, self.language()[:2].lower()]
        # Apart from the rest, so that a plan whose ids lack it still finds its images.
        card = f"-{zlib.crc32(image.card.encode(errors='replace')):08x}" if image.card else ""
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:20] + card


def contents_of(opened: Input, cache: Cache) -> Contents:
    document = opened.document
    if not (isinstance(document, TextFile) and isinstance(opened.origin, SourcePage)):
        return document.contents()  # live pages and office files may be private
    digest = hashlib.sha256(document.data).hexdigest()
    question = ("page", digest, document.page.language, json.dumps(opened.components))
    return Contents.from_json(cache.get(lambda: asdict(document.contents()), *question))


def checks_in(
    opened: Input, contents: Contents, languages: Languages, cache: Cache
) -> list[ImageCheck]:
    document, origin = opened.document, opened.origin
    digest = hashlib.sha256(document.data).hexdigest()
    hints, within = ["en"], opened.name
    if isinstance(origin, SourcePage):
        within = f"/{origin.path.relative_to(origin.site.root).as_posix()}"
        hints = [*_LANGUAGE_IN_PATH.findall(within)[::-1], origin.site.language, "en"]
    kept_at, name = opened.kept_at, masked(opened.name)
    return [
        ImageCheck(
            name,
            within,
            image,
            WriteTarget(kept_at, digest, image.slot, opened.components, image.source)
            if kept_at and image.slot
            else None,
            locate(origin, image.addresses, contents),
            partial(languages.of_page, image.language, contents.prose, hints),
            partial(_title_at, origin, cache),
            opened.settings.off,
            untagged=contents.untagged,
        )
        for image in contents.images
        if image.name or image.source not in opened.decorative
    ]


def _title_at(origin: LivePage | SourcePage, cache: Cache, address: str) -> str:
    if isinstance(origin, SourcePage) and (path := origin.page_at(address)):
        with suppress(SeesayError):
            page = open_document(path)
            digest = hashlib.sha256(page.data).hexdigest()
            return str(cache.get(lambda: page.contents().title, "title", digest))
    return ""
