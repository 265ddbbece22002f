"""Lists a WordPress site's media library, posts and pages through its REST API."""

import ipaddress
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from seesay_engine.alt_text.documents.wordpress import Entry, NotAllowedError, ask, document_of
from seesay_engine.alt_text.findings import Failure, GoneError
from seesay_engine.alt_text.inputs import Excluded, Input, Opener
from seesay_engine.alt_text.journal import Outcome, remembered_as_decorative, undo_among
from seesay_engine.alt_text.locate import LivePage
from seesay_engine.alt_text.secrets import masked
from seesay_engine.alt_text.web import Web
from seesay_engine.alt_text.wording import wordpress as words
from seesay_engine.errors import SeesayError

_AT_ONCE = 50
_MOST_ITEMS = 200_000
_CORE = ("wp/v2/media", "wp/v2/pages", "wp/v2/posts")
_ODD_REPLY = (LookupError, TypeError, AttributeError, ValueError)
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

    def open(self, opener: Opener) -> Iterator[Input | Excluded | Failure]:
        settings = opener.settings_for(self._home)
        origin = LivePage(self._home, self._web, opener.elsewhere)
        decorative = remembered_as_decorative()
        try:
            routes = self._routes()
        except (SeesayError, *_ODD_REPLY) as error:
            yield self._failure(self._home, error)
            return
        for route in routes:
            try:
                for item, editable in self._items(route):
                    entry = Entry(f"{self._api}{route}/{item['id']}", self._web)
                    yield Input(
                        item.get("link") or str(entry),
                        document_of(item),
                        origin,
                        settings,
                        entry if editable else None,
                        decorative=decorative.get(str(entry), frozenset()),
                    )
            except (SeesayError, *_ODD_REPLY) as error:
                # Plugins keep orders and form entries as kinds of post, which no visitor sees.
                private = isinstance(error, NotAllowedError) and route not in _CORE
                name = route.rpartition("/")[2]
                yield Excluded(name, True) if private else self._failure(self._api + route, error)

    def _failure(self, address: str, error: Exception) -> Failure:
        explained = isinstance(error, SeesayError) and not isinstance(error, GoneError)
        return Failure(address, str(error) if explained else words.not_wordpress())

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

    def _items(self, route: str) -> Iterator[tuple[Any, bool]]:
        """Those that the user may edit, and then the others that visitors see."""
        is_media = route == "wp/v2/media"
        query = f"per_page={_AT_ONCE}&orderby=id&order=asc" + "&media_type=image" * is_media
        drafts = "&status=publish,future,draft,pending,private" * (not is_media)
        editable, all_editable = set[int](), False
        if self._signed_in:
            with suppress(NotAllowedError):
                for items, total in self._batches(route, f"{query}&context=edit{drafts}"):
                    editable.update(item["id"] for item in items)
                    all_editable = len(editable) == total
                    yield from ((item, True) for item in items if is_media or "content" in item)
        for items, _ in () if all_editable else self._batches(route, query):
            others = (item for item in items if item["id"] not in editable)
            yield from ((item, False) for item in others if is_media or "content" in item)

    def _batches(self, route: str, query: str) -> Iterator[tuple[list[Any], int]]:
        # WordPress leaves out of a batch what the user may not see, so a short one is not the last.
        for offset in range(0, _MOST_ITEMS, _AT_ONCE):
            items, total = self._batch(route, f"{query}&offset={offset}")
            yield items, total
            if offset + _AT_ONCE >= total:
                return
        raise SeesayError(words.too_many_items(_MOST_ITEMS))

    def _batch(self, route: str, query: str) -> tuple[list[Any], int]:
        reply = ask(self._web, self._api + route, f"{query}&_envelope")
        if reply["status"] in (401, 403):
            raise NotAllowedError(words.not_allowed())
        return list(reply["body"]), int(reply["headers"]["X-WP-Total"])


def _is_private(address: str) -> bool:
    """Whether nobody on the way could read a password."""
    with suppress(ValueError):
        parts = urlsplit(address)
        local = parts.scheme == "https" or parts.hostname == "localhost"
        return local or ipaddress.ip_address(parts.hostname or "").is_loopback
    return False
