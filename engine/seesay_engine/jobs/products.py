"""Asks Open Food Facts what a product is, and remembers the answer. Only its number is sent."""

import json
import os
import time
from collections import deque

from seesay_engine.catalogue import _
from seesay_engine.errors import SeesayError
from seesay_engine.recognisers.hand.belongings import Belongings, Name
from seesay_engine.version import VERSION

SERVER = "https://world.openfoodfacts.org"
_A_MINUTE = 15  # the service's limit on product reads from one address
_LARGEST, _LONGEST = 200_000, 120
_BUSY = (429, 503)


class Products:
    def __init__(self, belongings: Belongings, server: str | None = None) -> None:
        self._belongings = belongings
        self._server = (server or os.environ.get("SEESAY_PRODUCTS_URL") or SERVER).rstrip("/")
        self._asked: deque[float] = deque(maxlen=_A_MINUTE)
        self._unknown: set[str] = set()

    def look_up(self, number: str, language: str = "en") -> Name | None:
        """`number` has fourteen figures. None means that the service does not know it."""
        if (known := self._belongings.name_of(number)) or number in self._unknown:
            return known
        if len(self._asked) == _A_MINUTE and time.monotonic() - self._asked[0] < 60:
            raise SeesayError(_busy())
        self._asked.append(time.monotonic())
        product = self._fetch(number, language)
        local, usual, brands, quantity = (_text(product.get(each)) for each in _fields(language))
        if not (title := local or usual):
            self._unknown.add(number)
            return None
        brand = brands.split(",")[0].strip()
        title = title if brand.casefold() in title.casefold() else f"{brand} {title}"
        name = Name(", ".join(filter(None, (title, quantity))), looked_up=True)
        self._belongings.add(name, [number])
        return name

    def _fetch(self, number: str, language: str) -> dict[str, object]:
        import requests
        import urllib3

        from seesay_engine.models.store.network import session

        # The service pads short numbers to eight figures, and the others to thirteen.
        short = number.lstrip("0")
        address = f"{self._server}/api/v3/product/{short.zfill(8 if len(short) <= 8 else 13)}"
        # It asks for an address to write to before it blocks an app. A distributor gives its own.
        contact = os.environ.get("SEESAY_PRODUCTS_CONTACT") or "assistant for blind people"
        try:
            with session() as web:
                reply = web.get(
                    address,
                    params={"fields": ",".join(_fields(language))},
                    headers={"User-Agent": f"Seesay/{VERSION} ({contact})"},
                    timeout=6,
                    stream=True,
                    allow_redirects=False,
                )
                if reply.status_code in _BUSY:
                    raise SeesayError(_busy())
                # It redirects for what is not food, to sites that the user has not agreed to.
                if reply.status_code == 404 or reply.is_redirect:
                    return {}
                reply.raise_for_status()
                body = json.loads(reply.raw.read(_LARGEST, decode_content=True))
                return dict(body.get("product") or {})
        except (
            *(requests.RequestException, urllib3.exceptions.HTTPError),
            *(ValueError, TypeError, AttributeError, RecursionError),
        ) as error:
            # Translators: Open Food Facts is a database of products on the internet.
            message = _("Open Food Facts did not answer. Check the connection, and try again.")
            raise SeesayError(message) from error


def _fields(language: str) -> tuple[str, ...]:
    return f"product_name_{language[:2]}", "product_name", "brands", "quantity"


def _text(value: object) -> str:
    return " ".join(value.split())[:_LONGEST] if isinstance(value, str) else ""


def _busy() -> str:
    # Translators: Open Food Facts is a database of products on the internet.
    return _("Open Food Facts takes no more questions just now. Try again in a minute.")
