"""Nothing false is written, nothing is lost, and nothing private gets out."""

import base64
import errno
import io
import os
import shutil
import sqlite3
from contextlib import closing
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import pytest

from seesay_app.cli import alt_fixing
from seesay_engine.alt_text.secrets import masked
from tests.engine.alt_text.sites import SPACER, button
from tests.engine.serving import serving

RELEASED = Path(__file__).with_name("released")  # written by Seesay 0.1.0, for this page
RELEASED_PAGE = (
    '<h1>Quay</h1>\r\n<img src="gap.png">\r\n<img src="café.png" alt="image">\r\n'
    '<img src="https://cdn.example/a.png?token=abc123">\r\n'
)


def test_a_script_writes_only_what_is_proven_and_says_how_many_wait(site, alt):
    site.put("gap.png", SPACER)
    site.put("b.png", button("Buy tickets"))
    page = site.put("a.html", '<img src="gap.png"><img src="b.png">')
    assert "1 proposal waits" in alt("fix", "--write", site.path)[1]
    assert page.read_text() == '<img src="gap.png" alt=""><img src="b.png">'
    alt("fix", "--write", "--unreviewed", site.path)
    assert page.read_text() == '<img src="gap.png" alt=""><img src="b.png" alt="Buy tickets">'


def test_a_terminal_asks_about_each_picture_once_and_keeps_answers_at_its_end(
    site, alt, monkeypatch
):
    tags = '<img src="//a.example/1" alt="red-fox-at-dusk-2">' + "".join(
        f'<img src="//a.example/{number}">' for number in range(2, 6)
    )
    pages = [site.put(name, tags) for name in ("a.html", "b.html")]
    monkeypatch.setattr(alt_fixing, "at_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("a\na\ne\n\ne\nA quay\nd\ns\n"))
    status, told = alt("fix", "--write", site.path)
    written = (
        '<img src="//a.example/1" alt="Red fox at dusk"><img src="//a.example/2" alt="A quay">'
        '<img src="//a.example/3" alt=""><img src="//a.example/4"><img src="//a.example/5">'
    )
    assert (status, [page.read_text() for page in pages]) == (0, [written] * 2)
    for words in ("1 of 5", "also holds for 1 other", "Type one of", "Type the alt text first"):
        assert words in told
    assert not {"\r", "\x1b"} & set(told)  # a screen reader follows only whole lines


@pytest.mark.parametrize("name", ["my.csv", "my.html", "my.sarif"])
def test_a_report_replaces_only_a_report(site, alt, tmp_path, name):
    site.put("a.html", "<img src=x>")
    for _ in range(2):
        assert "not a Seesay report" not in alt("check", site.path, "--report", tmp_path / name)[1]
    (tmp_path / name).write_text("name,price\n")
    assert "not a Seesay report" in alt("check", site.path, "--report", tmp_path / name)[1]
    assert (tmp_path / name).read_text() == "name,price\n"


def test_a_full_disk_or_a_mistyped_name_leaves_the_baseline_as_it_was(site, alt, monkeypatch):
    site.put("a.html", "<img src=x>")
    accept = ("--baseline", baseline := site.path / "base.json", "--accept")
    alt("check", site.path, *accept)
    before = baseline.read_bytes()
    site.put("b.html", "<img src=x>")
    assert alt("check", site.path / "gone", *accept)[0] == 1

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    status, told = alt("check", site.path, *accept)
    assert (status, baseline.read_bytes(), list(site.path.glob(".*"))) == (1, before, [])
    assert "No space left" in told


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[]", 'lacks a "version"'),
        (b'{"version": 1,\n"accepted": [}', "line 2"),
        (b'{"version": 1, "accepted": [{"file": "a"}]}', 'Entry 1 of .* "src"'),
        (b'{"version": 99, "accepted": []}', "newer Seesay"),
        (b'{"version": 1, "accepted": ["\xe9"]}', "not in UTF-8"),
    ],
)
def test_a_bad_baseline_names_its_cause(site, alt, content, cause):
    status, told = alt("check", site.path, "--baseline", site.put("base.json", content))
    assert status == 1
    assert all(part in told for part in cause.split(".*"))


def test_a_deleted_file_does_not_hold_up_undo(site, alt):
    site.put("gap.png", SPACER)
    pages = []
    for name in ("a.html", "b.html"):
        pages.append(site.put(name, "<img src=gap.png>"))
        alt("fix", "--write", site.path)
    pages[1].unlink()
    assert "deleted or moved" in alt("undo", site.path)[1]
    assert (alt("undo", site.path)[0], pages[0].read_text()) == (0, "<img src=gap.png>")


def test_what_was_not_checked_does_not_pass(site, alt):
    assert alt("check", site.path)[0] == 1
    site.put("a.html", "<p>Words")
    site.put("plain.pug", "p Words")
    assert alt("check", site.path)[0] == 0
    site.put("card.pug", "img(src='a.jpg')")
    status, told = alt("check", site.path)
    assert (status, "card.pug" in told) == (1, True)
    assert alt("check", site.path, "--exclude", "*.pug")[0] == 0


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("https://ann:p%40ss@a.example/x", "https://a.example/x"),
        ("https://ann:p@ss@a.example/x", "https://a.example/x"),
        ("/a.png?w=3&token=abc", "/a.png?w=3&token=***"),
        ("/a.png?X-Amz-Signature=0f&v=2", "/a.png?X-Amz-Signature=***&v=2"),
        ("/a#access_token=abc", "/a#access_token=***"),
        ("/a?s=8f14e45fceea167a5a36dedd4bea2543", "/a?s=***"),
        ("/logo@2x.png?page=harbour-walks-in-2024", "/logo@2x.png?page=harbour-walks-in-2024"),
    ],
)
def test_secrets_are_taken_out_of_addresses(address, shown):
    assert masked(address) == shown


def test_a_password_and_a_token_are_used_but_never_shown_or_saved(alt, home, tmp_path):
    class Private(BaseHTTPRequestHandler):
        def do_GET(self):
            login = f"Basic {base64.b64encode(b'ann:hunter2').decode()}"
            known = self.headers["Authorization"] == login and "gone" not in self.path
            self.send_response(200 if known else 401)
            self.end_headers()
            page = b'<p>Confidential minutes</p><img src="a.png?token=tok123">'
            self.wfile.write(SPACER if "a.png" in self.path else page)

    (kept := tmp_path / "kept").mkdir()
    told = ""
    with serving(Private) as address:
        start = address.replace("//", "//ann:hunter2@")
        for name in ("r.csv", "r.html", "r.sarif"):
            saving = ("--report", kept / name, "--baseline", kept / "b.json", "--accept")
            told += alt("check", f"{start}/?token=tok123", f"{start}/gone", *saving[:2])[1]
        alt("check", f"{start}/?token=tok123", *saving[2:])
    assert "Errors: 1" in told
    files = [*kept.iterdir(), *home.glob("*.*"), *home.glob("cache/*.*")]
    everything = told.encode() + b"".join(file.read_bytes() for file in files)
    assert len(files) > 4
    assert not [word for word in (b"hunter2", b"tok123", b"Confidential") if word in everything]


def test_a_baseline_of_the_first_release_still_excuses_every_finding(site, alt):
    page = site.put("site/index.html", RELEASED_PAGE)
    baseline = shutil.copy(RELEASED / "alt-baseline.json", site.path)
    status, told = alt("check", page, "--baseline", baseline)
    assert (status, "Accepted by the baseline: 3." in told) == (0, True)


def test_a_fix_by_the_first_release_can_still_be_undone(site, alt, home):
    page = site.put("index.html", RELEASED_PAGE.replace('gap.png"', 'gap.png" alt=""'))
    journal = shutil.copy(RELEASED / "alt-undo.sqlite", home)
    with closing(sqlite3.connect(journal, isolation_level=None)) as rows:
        rows.execute("UPDATE files SET path = ?", [os.fsencode(page.resolve())])
    assert (alt("undo", site.path)[0], page.read_bytes()) == (0, RELEASED_PAGE.encode())
