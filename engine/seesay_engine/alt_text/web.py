"""Fetches a live page, or the pages of a sitemap: one at a time, on one site, within limits."""

import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.message import Message
from typing import Any, NamedTuple
from urllib.parse import urldefrag, urljoin, urlsplit
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import requests
import urllib3

from seesay_engine.alt_text.findings import Failure
from seesay_engine.alt_text.markup.source import MAX_PAGE_BYTES, SourceText
from seesay_engine.alt_text.markup.wording import too_large
from seesay_engine.alt_text.site import host_of
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.models.store.network import session
from seesay_engine.version import VERSION

MAX_PAGES = 5000
SECONDS = 30.0  # for each page or picture
_AGENT = "Seesay"
_PAUSE = 0.1
_LONGEST_PAUSE = 30.0
_REDIRECTS = 5
_SITEMAPS = ("urlset", "sitemapindex")


class RefusedError(SeesayError):
    def __init__(self, status: int) -> None:
        super().__init__(words.refused(status))
        self.status = status


def login_in(address: str) -> tuple[str, str] | None:
    with suppress(ValueError):
        if any(login := requests.utils.get_auth_from_url(address)):
            return login[0], login[1]
    return None


class Reply(NamedTuple):
    address: str  # after any redirects
    data: bytes
    content_type: str
    encoding: str | None


class Web:
    """With `site`, the address of a page, it keeps to that page's site."""

    def __init__(self, site: str | None = None, login: tuple[str, str] | None = None) -> None:
        self._site = site
        self._login = login or (login_in(site) if site else None)
        self._pause = _PAUSE
        self._last = 0.0
        self._session = session()
        self._session.headers["User-Agent"] = f"{_AGENT}/{VERSION} (alt text checker)"

    def fetch(self, address: str, limit: int = MAX_PAGE_BYTES, *, post: Any = None) -> Reply:
        """`post` is sent as JSON."""
        try:
            for _ in range(_REDIRECTS + 1):
                if self._site and host_of(address) != host_of(self._site):
                    raise SeesayError(words.other_site(address))
                time.sleep(max(0.0, self._last + self._pause - time.monotonic()))
                self._last = time.monotonic()
                with self._send(address, "GET" if post is None else "POST", post) as reply:
                    if not reply.is_redirect:
                        return self._read(reply, limit)
                    address = urljoin(address, reply.headers["Location"])
        except (requests.Timeout, urllib3.exceptions.TimeoutError) as error:
            raise SeesayError(words.too_slow(SECONDS)) from error
        except (requests.RequestException, urllib3.exceptions.HTTPError, ValueError) as error:
            raise SeesayError(words.unreachable()) from error
        raise SeesayError(words.too_many_redirects())

    def _send(self, address: str, method: str = "GET", body: Any = None) -> requests.Response:
        # Straight to the adapter, as a session would read all of a redirect's body, however long.
        request = self._session.prepare_request(
            requests.Request(method, address, json=body, auth=self._login_for(address))
        )
        settings: Mapping[str, Any] = self._session.merge_environment_settings(
            address, {}, True, None, None
        )
        return self._session.get_adapter(address).send(request, timeout=SECONDS, **settings)

    def _login_for(self, address: str) -> tuple[bytes, bytes] | None:
        """A password goes only to its own site, and never from https to plain http."""
        site, schemes = self._site or "", ("https", urlsplit(self._site or "").scheme)
        own = host_of(address) == host_of(site) and urlsplit(address).scheme in schemes
        return (self._login[0].encode(), self._login[1].encode()) if own and self._login else None

    def _read(self, reply: requests.Response, limit: int) -> Reply:
        if not reply.ok:
            raise RefusedError(reply.status_code)
        data = bytearray()
        while chunk := reply.raw.read1(1 << 16, decode_content=True):
            data += chunk
            if len(data) > limit:
                raise SeesayError(too_large(limit))
            if time.monotonic() > self._last + SECONDS:
                raise SeesayError(words.too_slow(SECONDS))
        header = Message()
        header["Content-Type"] = reply.headers.get("Content-Type", "text/html")
        return Reply(
            reply.url, bytes(data), header.get_content_type(), header.get_content_charset()
        )

    def pages(self, start: str) -> Iterator[tuple[str, SourceText] | Failure]:
        """The page at `start`, or each page that the sitemap there lists."""
        waiting, seen = [start], {start}
        robots = None
        for address in waiting:
            try:
                if robots and not robots.can_fetch(_AGENT, address):
                    raise SeesayError(words.robots_forbid())
                reply = self.fetch(address)
                listed = _sitemap(reply)
                if listed is None:
                    if "html" not in reply.content_type:
                        raise SeesayError(words.not_a_live_page())
                    yield reply.address, SourceText.decode(reply.data, "html", reply.encoding)
                    continue
                robots = robots or self._robots(start)
                new = [one for one in dict.fromkeys(listed) if one not in seen]
                if len(seen) + len(new) > MAX_PAGES + 1:
                    raise SeesayError(words.too_many_pages(MAX_PAGES))
                seen.update(new)
                waiting += new
            except SeesayError as error:
                yield Failure(address, str(error))
            except ValueError:
                yield Failure(address, words.unreachable())

    def _robots(self, start: str) -> RobotFileParser:
        robots, rules = RobotFileParser(), b""
        with suppress(SeesayError):
            rules = self.fetch(urljoin(start, "/robots.txt")).data
        robots.parse(rules.decode("utf-8-sig", "replace").splitlines())
        self._pause = min(float(robots.crawl_delay(_AGENT) or _PAUSE), _LONGEST_PAUSE)
        return robots


def _sitemap(reply: Reply) -> list[str] | None:
    """The addresses that a sitemap lists; None for anything else."""
    data = reply.data
    try:
        if urlsplit(reply.address).path.endswith(".gz") and data.startswith(b"\x1f\x8b"):
            data = zlib.decompressobj(wbits=31).decompress(data, MAX_PAGE_BYTES)
        if not any(f"<{name}".encode() in data[:2000] for name in _SITEMAPS):
            return None
        root = ElementTree.fromstring(data.lstrip())
    except (zlib.error, ElementTree.ParseError, LookupError) as error:
        raise SeesayError(words.damaged_sitemap()) from error
    listed = ((place.text or "").strip() for place in root.iterfind("*/{*}loc"))
    return [urldefrag(urljoin(reply.address, address)).url for address in listed if address]
