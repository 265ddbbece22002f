"""Opens pages in a browser, which reaches no other site unless that was asked for."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from seesay_engine.alt_text.document import Contents
from seesay_engine.alt_text.documents.rendered_page import SNAPSHOT, RenderedPage
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.findings import Failure
from seesay_engine.alt_text.inputs import Excluded, Input
from seesay_engine.alt_text.locate import LivePage, Location, SourcePage
from seesay_engine.alt_text.secrets import masked
from seesay_engine.alt_text.site import host_of
from seesay_engine.alt_text.web import SECONDS, login_in
from seesay_engine.alt_text.wording import browser as words
from seesay_engine.errors import SeesayError

# Files are served under this name, so that an address such as /app.js works. It leads nowhere.
_LOCAL = "site.invalid"
_PAGES = (".html", ".htm", ".xhtml")
_PROGRAMS = "chromium chromium-browser google-chrome google-chrome-stable microsoft-edge".split()
_SETTLE_MS = 3000
_SHAPING = ("script", "stylesheet", "fetch", "xhr")  # what a page's content may depend on


def rendered(inputs: Iterable[Input | Excluded | Failure]) -> Iterator[Input | Excluded | Failure]:
    """The same inputs, but each HTML page as it is shown."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError as error:
        raise SeesayError(words.no_playwright()) from error
    with sync_playwright() as driver, ExitStack() as stack:
        browser, for_host = None, None
        for opened in inputs:
            if not isinstance(opened, Input) or not _is_page(opened):
                yield opened
                continue
            origin = opened.origin
            host = urlsplit(origin.address).hostname if isinstance(origin, LivePage) else _LOCAL
            if host != for_host:
                stack.close()
                browser = stack.enter_context(_launch(driver, None if origin.elsewhere else host))
                for_host = host
            try:
                snapshot, blocked = _show(browser, origin)
            except Error as error:
                yield Failure(opened.name, words.not_shown(error.message.partition("\n")[0]))
                continue
            yield opened._replace(document=RenderedPage(snapshot), kept_at=None, blocked=blocked)


def _is_page(opened: Input) -> bool:
    live = isinstance(opened.origin, LivePage)
    return isinstance(opened.document, TextFile) and (live or opened.name.lower().endswith(_PAGES))


def _launch(driver: Any, only_host: str | None) -> Any:
    from playwright.sync_api import Error

    # This also holds for redirects and sockets, which no route sees.
    own = (only_host or "").removeprefix("www.")
    flags = [f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {own}, EXCLUDE www.{own}"] * bool(own)
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0  # where the sandbox cannot start
    installed = ({"executable_path": path} for path in filter(None, map(shutil.which, _PROGRAMS)))
    for choice in (*installed, {}, {"channel": "chrome"}, {"channel": "msedge"}):
        with suppress(Error):
            return driver.chromium.launch(args=flags, chromium_sandbox=not as_root, **choice)
    raise SeesayError(words.no_browser())


def _show(browser: Any, origin: LivePage | SourcePage) -> tuple[str, frozenset[str]]:
    """The snapshot, and the other sites that it needed but did not get."""
    from playwright.sync_api import TimeoutError as TooSlowError

    options: dict[str, Any] = {"service_workers": "block", "accept_downloads": False}
    if isinstance(origin, LivePage):
        address = origin.address
        if login := login_in(address):
            site = masked(urlsplit(address)._replace(path="", query="", fragment="").geturl())
            options["http_credentials"] = {
                "username": login[0],
                "password": login[1],
                "origin": site,
            }
            address = address.replace(urlsplit(address).netloc, urlsplit(site).netloc, 1)
    else:
        top = origin.given if origin.given in origin.path.parents else origin.site.root
        address = f"https://{_LOCAL}/{quote(os.fsencode(origin.path.relative_to(top).as_posix()))}"
    blocked = set()

    def answer(route: Any) -> None:
        wanted = route.request.url
        if isinstance(origin, SourcePage) and (file := _file_for(origin, wanted)):
            route.fulfill(path=file)
        elif host_of(wanted) == _LOCAL:
            route.fulfill(status=404)
        elif origin.elsewhere or host_of(wanted) == host_of(address):
            route.continue_()
        else:
            blocked.update([host_of(wanted)] * (route.request.resource_type in _SHAPING))
            route.abort()

    with browser.new_context(**options) as context:
        context.route("**/*", answer)
        page = context.new_page()
        page.goto(address, timeout=SECONDS * 1000)
        page.keyboard.press("End")  # some pages fill in only as they scroll
        with suppress(TooSlowError):
            page.wait_for_load_state("networkidle", timeout=_SETTLE_MS)
        # Unlike evaluate, this gives up on a page whose script never ends.
        snapshot = page.wait_for_function(SNAPSHOT, timeout=SECONDS * 1000).json_value()
    return str(snapshot), frozenset(blocked)


def _file_for(origin: SourcePage, address: str) -> Path | None:
    """Only the site's own files are served, and none that is hidden."""
    own = address.removeprefix(f"https://{_LOCAL}")
    with suppress(ValueError, OSError):
        found = origin.locate(own, Contents(()))
        if isinstance(found, Location) and isinstance(found.address, Path):
            return None if "/." in urlsplit(own).path else found.address
    return None
