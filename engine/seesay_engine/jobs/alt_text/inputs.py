"""Opens each page that the user's files, folders and addresses stand for."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable
from seesay_engine.jobs.alt_text.findings import Failure
from seesay_engine.jobs.alt_text.locate import LivePage, SourcePage
from seesay_engine.jobs.alt_text.markup.page import Page
from seesay_engine.jobs.alt_text.site import Site, pages_in, root_of
from seesay_engine.jobs.alt_text.wording import audit as words


class Input(NamedTuple):
    name: str
    page: Page
    origin: LivePage | SourcePage


def is_url(source: str | Path) -> bool:
    return isinstance(source, str) and bool(re.match("https?://", source, re.IGNORECASE))


def open_inputs(
    sources: Sequence[str | Path], static: Sequence[str | Path], *, remote: bool
) -> Iterator[Input | Failure]:
    folders = tuple(Path(folder).resolve() for folder in static)
    for folder in folders:
        if not folder.is_dir():
            raise SeesayError(words.no_static_folder(str(folder)))
    if remote or any(map(is_url, sources)):
        from seesay_engine.jobs.alt_text.web import Web
    elsewhere = Web() if remote else None
    site_at, root_for = cache(Site.at), cache(root_of)
    seen: set[Path] = set()
    for source in sources:
        if is_url(source):
            web = Web(str(source))
            for live in web.pages(str(source)):
                yield (
                    live
                    if isinstance(live, Failure)
                    else Input(*live, LivePage(live[0], web, elsewhere))
                )
            continue
        errors: list[OSError] = []
        is_folder = bool(source) and os.path.isdir(source)  # noqa: PTH112 (never raises)
        for path in pages_in(Path(source), errors.append) if is_folder else [Path(source)]:
            try:
                page = Page.load(path)
            except SeesayError as error:
                yield Failure(str(path), str(error))
                continue
            if (real := path.resolve()) not in seen:
                seen.add(real)
                given = Path(source).resolve()
                whole = path.parent.resolve() / path.name if is_folder else real
                site = site_at(root_for(whole.parent, given))
                yield Input(str(path), page, SourcePage(whole, site, folders, given, elsewhere))
        yield from (Failure(str(error.filename), unreadable(error)) for error in errors)
