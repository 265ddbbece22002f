"""Gets packs from Argos's index. This is the only part of translation that uses the network."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests

from seesay_engine.errors import SeesayError
from seesay_engine.models.store import wording as store_words
from seesay_engine.models.store.network import session
from seesay_engine.models.store.package import Progress
from seesay_engine.models.store.store import Store
from seesay_engine.models.translation import wording as words
from seesay_engine.models.translation.install import LARGEST_PACK, install_file
from seesay_engine.models.translation.languages import language_code, name_of, own_name
from seesay_engine.models.translation.packs import installed_packs, pack_name

_INDEX = "https://raw.githubusercontent.com/argosopentech/argospm-index/main"
_TIMEOUTS = (15, 120)
_CHUNK = 1 << 18


@dataclass(frozen=True)
class RemotePack:
    name: str
    url: str
    size: int


@dataclass(frozen=True)
class Offer:
    """What a language still needs: its pack from English, its pack to English, both or neither."""

    language: str
    packs: tuple[RemotePack, ...]

    @property
    def download_size(self) -> int:
        return sum(pack.size for pack in self.packs)

    def title(self) -> str:
        return words.language_title(own_name(self.language))


def missing_pairs(store: Store, code: str) -> list[tuple[str, str]]:
    """The directions between English and `code` that have no sound pack. It uses no network."""
    sound = {
        pair
        for pair, pack in installed_packs(store).items()
        if pack.folder.parent != store.root or store.state(pack.name, thorough=True) == "installed"
    }
    return [] if code == "en" else [p for p in (("en", code), (code, "en")) if p not in sound]


def offer_for(store: Store, language: str) -> Offer:
    """Ask the index what `language` would download, once the user has agreed to that.

    An offer with no packs means that the language is already installed.
    """
    code = language_code(language)
    if not (wanted := missing_pairs(store, code)):
        return Offer(code, ())
    links = _links_in_index()
    packs = tuple(_locate(pack_name(*pair), links[pair]) for pair in wanted if links.get(pair))
    if not packs and len(wanted) == 2:
        raise SeesayError(words.not_in_index(name_of(code)))
    return Offer(code, packs)


def accept(store: Store, offer: Offer, progress: Progress) -> None:
    """Download and install an offer. `progress` may raise to cancel."""
    done = 0
    for pack in offer.packs:
        try:
            with tempfile.TemporaryDirectory(prefix="seesay-") as folder:
                path = Path(folder, f"{pack.name}.argosmodel")
                with _get(pack.url) as reply, path.open("wb") as file:
                    for chunk in reply.iter_content(_CHUNK):
                        done += file.write(chunk)
                        progress(done, offer.download_size)
                        if file.tell() > pack.size:
                            raise SeesayError(store_words.wrong_download(path.name))
                install_file(store, path, pack.name)
        except requests.RequestException as error:
            raise _unreachable(pack.url) from error
        except OSError as error:
            raise SeesayError(words.cannot_save(tempfile.gettempdir(), error)) from error


def _get(url: str, *, encoding: str = "identity") -> requests.Response:
    headers = {"Accept-Encoding": encoding}
    reply = session().get(url, headers=headers, stream=True, timeout=_TIMEOUTS)
    if not reply.ok:
        reply.close()
    reply.raise_for_status()
    return reply


def _unreachable(url: str) -> SeesayError:
    return SeesayError(words.index_unreachable(urlsplit(url).netloc))


def _links_in_index() -> dict[tuple[str, str], list[str]]:
    url = (os.environ.get("ARGOS_PACKAGE_INDEX") or _INDEX).rstrip("/") + "/index.json"
    try:
        with _get(url, encoding="gzip") as reply:
            entries: list[dict[str, Any]] = reply.json()
        return {
            (entry.get("from_code", ""), entry.get("to_code", "")): [
                link for link in entry.get("links", []) if link.startswith(("https:", "http:"))
            ]
            for entry in entries
        }
    except (requests.RequestException, AttributeError, TypeError) as error:
        raise _unreachable(url) from error


def _locate(name: str, links: list[str]) -> RemotePack:
    """The first mirror that answers. The index has no sizes, so the reply's header gives it."""
    for link in links:
        try:
            with _get(link) as reply:
                size = reply.headers.get("Content-Length", "")
        except requests.RequestException:
            continue
        if size.isdecimal() and 0 < int(size) <= LARGEST_PACK:
            return RemotePack(name, link, int(size))
    raise _unreachable(links[0])
