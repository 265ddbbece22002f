import gzip
import json
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler

import pytest

from seesay_engine.alt_text import web
from seesay_engine.alt_text.audit import audit
from seesay_engine.alt_text.findings import Audit, Finding
from seesay_engine.alt_text.sarif import as_sarif
from tests.engine.alt_text.sites import SPACER
from tests.engine.serving import dead_address, serving


@pytest.fixture
def serve():
    """Starts a server for a table of replies, and gives its address and the paths asked for."""

    def start(replies):
        asked = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append(self.path)
                status, headers, body = replies.get(self.path, (404, {}, b""))
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                for chunk in [body] if isinstance(body, bytes) else body:
                    self.wfile.write(chunk)

        return stack.enter_context(serving(Handler)), asked

    with ExitStack() as stack:
        yield start


def ok(body, kind="text/html"):
    return 200, {"Content-Type": kind}, body.encode() if isinstance(body, str) else body


def sitemap(tag, *addresses):
    places = "".join(f"<url><loc>{address}</loc></url>" for address in addresses)
    return f'<{tag} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{places}</{tag}>'


def test_a_live_page_is_checked_with_its_own_pictures_only(models, serve):
    other, asked_elsewhere = serve({"/x.png": ok(SPACER, "image/png")})
    page = f'<img src=x.png alt="кот.png"><img src=x.png><img src="{other}/x.png"><a href=b>b</a>'
    address, asked = serve(
        {
            "/": (302, {"Location": "/a/"}, b""),
            "/a/": ok(page.encode("koi8-r"), "text/html; charset=koi8-r"),
            "/a/x.png": ok(SPACER, "image/png"),
        }
    )
    result = audit(models, [address])
    assert [(one.alt, one.suggestion) for one in result.findings] == [
        ("кот.png", ""),
        (None, ""),
        (None, None),
    ]
    assert (asked, asked_elsewhere, result.skipped) == (["/", "/a/", "/a/x.png"], [], {"remote": 1})
    assert audit(models, [address], remote=True).findings[2].suggestion == ""


def test_a_sitemap_is_followed_within_the_site_and_its_robots_rules(models, serve):
    other, asked_elsewhere = serve({})
    pages = sitemap("urlset", "/a", "/a", "/private", f"{other}/b", "/away", "/gone")
    address, asked = serve(
        {
            "/sitemap.xml": ok(sitemap("sitemapindex", "/sitemap.xml", "/1.xml.gz"), "text/xml"),
            "/1.xml.gz": ok(gzip.compress(pages.encode()), "application/gzip"),
            "/robots.txt": ok("User-agent: *\nDisallow: /private", "text/plain"),
            "/a": ok('<img src="file:///x.png">'),
            "/away": (302, {"Location": other}, b""),
        }
    )
    result = audit(models, [f"{address}/sitemap.xml"])
    assert [one.file for one in result.findings] == [f"{address}/a"]
    causes = ["robots.txt", "another site", "another site", "404"]
    assert all(cause in one.error for cause, one in zip(causes, result.failures, strict=True))
    assert "/private" not in asked
    assert (asked.count("/a"), asked_elsewhere, result.skipped) == (1, [], {"outside": 1})


def test_local_pages_fetch_nothing_unless_asked(site, serve):
    address, asked = serve({"/x.png": ok(SPACER, "image/png")})
    site.put("a.html", f'<img src="{address}/x.png">')
    assert (site.audit().skipped, asked) == ({"remote": 1}, [])
    assert site.audit(remote=True).findings[0].suggestion == ""


def endless(chunk, pause=0.0):
    while True:
        time.sleep(pause)
        yield chunk


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (ok(endless(b" " * 2**20)), "over the limit"),
        ((302, {"Location": "/"}, b""), "redirects again"),
        (ok(SPACER, "image/png"), "neither a web page"),
        (ok("<urlset><url>", "text/xml"), "damaged"),
        (ok(sitemap("urlset", *range(web.MAX_PAGES + 1)), "text/xml"), "more than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_reply_fails_with_its_cause(models, serve, reply, cause):
    address, _ = serve({"/": reply})
    assert cause in audit(models, [f"{address}/"]).failures[0].error


def test_a_site_that_never_finishes_or_is_down_is_given_up(models, serve, monkeypatch):
    monkeypatch.setattr(web, "SECONDS", 1.0)
    address, _ = serve({"/": ok(endless(b" ", 0.05))})
    with dead_address() as dead:
        slow, down = audit(models, [address, dead]).failures
    assert "took over" in slow.error
    assert "cannot be reached" in down.error


def test_sarif_gives_a_live_page_a_relative_location():
    finding = Finding("https://a.example:8/news/", 3, "a.jpg", None, "missing-alt", "None.")
    [result] = json.loads(as_sarif(Audit([finding])))["runs"][0]["results"]
    place = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert place == "a.example%3A8/news/index.html"
    assert finding.file in result["message"]["text"]
