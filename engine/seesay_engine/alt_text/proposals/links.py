"""Names a link for where it goes."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote, urlsplit

from seesay_engine.alt_text.document import LinkOrButton
from seesay_engine.alt_text.file_words import SUFFIX, file_of, words_in
from seesay_engine.alt_text.findings import Proposal
from seesay_engine.alt_text.markup.tree import is_computed

_SERVICES = {
    f"{name.lower()}.com": name
    for name in "Facebook GitHub GitLab Instagram LinkedIn Pinterest Reddit TikTok Twitter "
    "Vimeo WhatsApp X YouTube Discord Patreon".split()
} | {"youtu.be": "YouTube", "bsky.app": "Bluesky", "t.me": "Telegram", "discord.gg": "Discord"}
_HOME = re.compile(r"/(?:index\.\w+)?")


def icon_name(classes: str) -> Proposal:
    """Icon fonts call their icons such things as fa-facebook-f and icon-search."""
    for name in re.findall(r"[a-z]+", classes.lower()):
        if len(name) > 1 and (service := _SERVICES.get(f"{name}.com")):
            return Proposal(service, "link", "likely")
    last = classes.rpartition(".")[2].partition("-")[2]
    words = re.sub(r"\b(?:ios|md|android|ion|o|alt|outline|fill|solid|lg|\dx)\b|-", " ", last)
    return Proposal(" ".join(words.split()).capitalize(), "file", "guess")


def link_names(
    control: LinkOrButton, title_at: Callable[[str], str], language: Callable[[], str]
) -> Iterator[Proposal]:
    """`title_at` gives the title of another of the site's pages."""
    target = control.target.strip() if control.leads_somewhere else ""
    if is_computed(target) or re.search(f"{SUFFIX}$", file_of(target).name, re.IGNORECASE):
        return
    try:
        parts = urlsplit(target)
    except ValueError:
        return
    host = (parts.hostname or "").removeprefix("www.")
    if parts.scheme in ("mailto", "tel"):
        yield Proposal(unquote(parts.path), "link")
    elif host:
        at_top = not parts.path.strip("/")
        yield Proposal(_SERVICES.get(host, host if at_top else ""), "link", "likely")
    elif _HOME.fullmatch(parts.path):
        yield Proposal("Home" if language().startswith("en") else title_at(parts.path), "link")
    elif parts.path and not parts.scheme and not parts.query:
        yield Proposal(title_at(parts.path), "link")
        page = file_of(parts.path)
        name = page.parent.name if page.stem == "index" else page.stem
        yield Proposal(words_in(name), "link", "likely")
