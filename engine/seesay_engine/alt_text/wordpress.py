"""Lists a WordPress site's media library, posts and pages through its REST API."""

import ipaddress
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from seesay_engine.alt_text.documents.wordpress import Entry, ask, document_of
from seesay_engine.alt_text.findings import Failure, GoneError
from seesay_engine.alt_text.inputs import Input, Opener
from seesay_engine.alt_text.journal import Outcome, undo_among
from seesay_engine.alt_text.locate import LivePage
from seesay_engine.alt_text.secrets import masked
from seesay_engine.alt_text.web import Web
from seesay_engine.alt_text.wording import wordpress as words
from seesay_engine.errors import SeesayError

_AT_ONCE = 50
_MOST_ITEMS = 200_000
_NOT_CONTENT = ("nav_menu_item", "wp_font", "wp_global", "wp_template", "wp_navigation")


class WordPress:
    """With no `login`, a name and an application password, it reads only what is public."""

    def __init__(self, address: str, login: tuple[str, str] | None = None) -> None:
        if login and not _is_private(address):
            raise SeesayError(words.needs_https())
        self._home = masked(address).partition("?")[0].rstrip("/") + "/"
        # This form works whatever the site's permalinks are.
        self._api = f"{self._home}?rest_route=/"
        self._web, self._signed_in = Web(self._home, login), bool(login)

    def open(self, opener: Opener) -> Iterator[Input | Failure]:
        settings = opener.settings_for(self._home)
        try:
            for route in self._routes():
                for item in self._items(route):
                    entry = Entry(f"{self._api}{route}/{item['id']}", self._web)
                    origin = LivePage(self._home, self._web, opener.elsewhere)
                    kept_at = entry if self._signed_in else None
                    name = item.get("link") or str(entry)
                    yield Input(name, document_of(item), origin, settings, kept_at)
        except (GoneError, LookupError, TypeError, AttributeError):
            yield Failure(self._home, words.not_wordpress())
        except SeesayError as error:
            yield Failure(self._home, str(error))

    def undo(self) -> Outcome:
        return undo_among(
            lambda name: Entry(name, self._web) if name.startswith(self._api) else None, self._home
        )

    def _routes(self) -> list[str]:
        if self._signed_in:
            ask(self._web, f"{self._api}wp/v2/users/me", "context=edit")
        kinds = ask(self._web, f"{self._api}wp/v2/types", "context=view")
        return [
            f"{kind.get('rest_namespace') or 'wp/v2'}/{kind['rest_base']}"
            for name, kind in sorted(kinds.items())
            if not name.startswith(_NOT_CONTENT) and (self._signed_in or name != "wp_block")
        ]

    def _items(self, route: str) -> Iterator[Any]:
        is_media = route == "wp/v2/media"
        query = f"per_page={_AT_ONCE}&orderby=id&order=asc" + "&media_type=image" * is_media
        if self._signed_in:
            query += "&context=edit" + "&status=publish,future,draft,pending,private" * (
                not is_media
            )
        # WordPress leaves out of a batch what the user may not see, so a short one is not the last.
        for offset in count(0, _AT_ONCE):
            if offset >= _MOST_ITEMS:
                raise SeesayError(words.too_many_items(_MOST_ITEMS))
            items, total = self._batch(route, f"{query}&offset={offset}")
            yield from (item for item in items if is_media or "content" in item)
            if offset + _AT_ONCE >= total:
                return

    def _batch(self, route: str, query: str) -> tuple[list[Any], int]:
        reply = ask(self._web, self._api + route, f"{query}&_envelope")
        if reply["status"] in (401, 403):
            raise SeesayError(words.not_allowed())
        return list(reply["body"]), int(reply["headers"]["X-WP-Total"])


def _is_private(address: str) -> bool:
    """Whether nobody on the way could read a password."""
    with suppress(ValueError):
        parts = urlsplit(address)
        local = parts.scheme == "https" or parts.hostname == "localhost"
        return local or ipaddress.ip_address(parts.hostname or "").is_loopback
    return False
