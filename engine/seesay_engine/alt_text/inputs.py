"""Opens each document that the user's files, folders and addresses stand for."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from seesay_engine.alt_text.document import Document
from seesay_engine.alt_text.documents.opening import SUFFIXES, open_document
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.findings import Failure, Remote
from seesay_engine.alt_text.locate import LivePage, SourcePage
from seesay_engine.alt_text.markup.components import Component
from seesay_engine.alt_text.markup.source import language_of
from seesay_engine.alt_text.settings import Settings, settings_near
from seesay_engine.alt_text.site import Site, files_in, root_of
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable

if TYPE_CHECKING:
    from seesay_engine.alt_text.web import Web

# Pages that there is no parser for. One that may show an image must not pass in silence.
_UNREAD = frozenset(
    ".pug .jade .haml .slim .heex .leex .marko .riot .templ .tpl .latte .ftl .vm .mako .cfm .edge "
    ".vto .swig .dust .tera .org .textile .mediawiki .gjs .gts .mjml".split()
)
_IMAGE = re.compile(rb"(?i)\bimg\b|image|\.(?:png|jpe?g|gif|webp|svg)\b")


class Input(NamedTuple):
    name: str
    document: Document
    origin: LivePage | SourcePage
    settings: Settings
    kept_at: Path | Remote | None = None  # if it may be changed
    components: tuple[Component, ...] = ()
    blocked: frozenset[str] = frozenset()  # other sites that it asked for as it was rendered
    decorative: frozenset[str] = frozenset()  # pictures approved as such, which it has no mark for


class Excluded(NamedTuple):
    name: str
    private: bool = False  # its site keeps it out, and not the settings


def is_url(source: str | Path) -> bool:
    return isinstance(source, str) and bool(re.match("https?://", source, re.IGNORECASE))


@dataclass
class Opener:
    static: Sequence[str | Path] = ()  # more folders to find pictures in
    remote: bool = False  # whether pictures may be fetched from other sites
    settings: Settings | None = None  # in the place of those that lie near each source
    exclude: Sequence[str] = ()

    def __post_init__(self) -> None:
        self._site_at, self._root_for = cache(Site.at), cache(root_of)
        self._near, self._reopen = cache(settings_near), lru_cache(1)(open_document)
        self._seen: set[str] = set()
        self.elsewhere = self.web() if self.remote else None

    def web(self, site: str | None = None) -> "Web":
        from seesay_engine.alt_text.web import Web

        return Web(site)

    def settings_for(self, source: str | Path) -> Settings:
        place = Path.cwd() if is_url(source) else Path(source).resolve()
        found = self.settings or self._near(place if os.path.isdir(place) else place.parent)  # noqa: PTH112
        return found.excluding(self.exclude)

    def open(self, source: str | Path) -> Iterator[Input | Excluded | Failure]:
        settings = self.settings_for(source)
        if not is_url(source):
            yield from self._files(source, settings)
            return
        web = self.web(str(source))
        for live in web.pages(str(source)):
            if isinstance(live, Failure):
                yield live
            else:
                origin = LivePage(live[0], web, self.elsewhere)
                yield Input(live[0], TextFile(live[1]), origin, settings)

    def _files(
        self, source: str | Path, settings: Settings
    ) -> Iterator[Input | Excluded | Failure]:
        folders = (*(Path(folder).resolve() for folder in self.static), *settings.static)
        for folder in folders:
            if not folder.is_dir():
                raise SeesayError(words.no_static_folder(str(folder)))
        errors: list[OSError] = []
        is_folder = bool(source) and os.path.isdir(source)  # noqa: PTH112 (never raises)
        given = Path(source).resolve()
        inside = files_in(
            Path(source), errors.append, lambda one: settings.excludes(one, folder=True)
        )
        for path in inside if is_folder else [Path(source)]:
            known = path.suffix.lower() in SUFFIXES | _UNREAD
            if is_folder and not known and not (language_of(path) and _may_show_images(path)):
                continue
            if settings.excludes(path):
                yield from () if is_folder else [Excluded(str(path))]
            elif path.suffix.lower() in _UNREAD:
                if not is_folder or _may_show_images(path):
                    yield Failure(str(path), words.unread_language())
            elif str(real := path.resolve()) not in self._seen:
                self._seen.add(str(real))
                whole = path.parent.resolve() / path.name if is_folder else real
                site = self._site_at(self._root_for(whole.parent, given))
                origin = SourcePage(whole, site, folders, given, self.elsewhere, self._reopen)
                # A link may lead to a file that is not this site's to change.
                ours = real.is_relative_to(site.root) or real.is_relative_to(given)
                own = (*site.shortcodes, *settings.components)
                try:
                    document = open_document(path, own)
                except SeesayError as error:
                    yield Failure(str(path), str(error))
                else:
                    yield Input(str(path), document, origin, settings, real if ours else None, own)
        yield from (Failure(str(error.filename), unreadable(error)) for error in errors)


def _may_show_images(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return bool(_IMAGE.search(file.read(30_000_000)))
    return True
