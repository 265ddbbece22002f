import re

import pytest

from seesay_engine.alt_text.images import read_images
from seesay_engine.alt_text.journal import undo
from seesay_engine.alt_text.markup.source import SourceText
from seesay_engine.alt_text.rewrite import write
from tests.engine.alt_text.pages import PAGES

NAME = re.compile(r"(?:fill|hand|fine|unseen)\d+")


def named(text, *kinds):
    return {name for name in NAME.findall(text) if name.startswith(kinds)}


def sources(things):
    return {NAME.search(thing)[0] for thing in things}


@pytest.mark.parametrize("name", PAGES)
def test_each_language_gives_the_findings_that_its_pictures_are_named_for(site, name):
    text = PAGES[name]
    images = read_images(SourceText.load(site.put(name, text))).images
    assert sources(image.source for image in images if image.state != "unjudged") == named(
        text, "fill", "hand", "fine"
    )
    findings = site.audit().findings
    assert sources(one.src for one in findings if one.place) == named(text, "fill")
    assert sources(one.src for one in findings if not one.place) == named(text, "hand")
    assert {one.severity for one in findings} == {"error"}


@pytest.mark.parametrize("name", PAGES)
def test_writing_mends_every_writable_finding_and_can_be_undone(site, name):
    page = site.put(name, PAGES[name])
    outcome = write({one.place: 'A cat\'s "bed"' for one in site.audit().findings if one.place})
    assert (outcome.changed, outcome.failures) == ([page], [])
    errors = (one.src for one in site.audit().findings if one.severity == "error")
    assert sources(errors) == named(PAGES[name], "hand")
    undo(site.path)
    assert page.read_bytes() == PAGES[name].encode()


SAVED = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_the_way_a_file_was_saved_changes_no_finding_and_survives_writing(site, saved):
    def run(encode):
        for name, text in PAGES.items():
            site.put(name, encode(text))
        findings = site.audit().findings
        assert not write({one.place: "A cat" for one in findings if one.place}).failures
        return findings, [(site.path / name).read_bytes() for name in PAGES]

    findings, files = run(str.encode)
    assert run(SAVED[saved]) == (findings, [SAVED[saved](file.decode()) for file in files])


@pytest.mark.parametrize(
    ("encoding", "alt"),
    [("windows-1252", "Café.jpg"), ("koi8-r", "кот.jpg"), ("shift_jis", "猫.jpg")],
)
def test_a_declared_legacy_encoding_is_read_and_kept(site, encoding, alt):
    text = f'<META CHARSET="{encoding}"><P>{alt}\r\n<IMG SRC="a.jpg" ALT="{alt}">'
    page = site.put("a.html", text.encode(encoding))
    [finding] = site.audit().findings
    assert (finding.line, finding.alt, finding.rule) == (2, alt, "file-name")
    write({finding.place: "Zoë"})
    assert page.read_bytes() == text.replace(f'"{alt}"', '"Zo&#235;"').encode(encoding)


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.html", "<IMG SRC=a.jpg>", '<IMG SRC=a.jpg ALT="It\'s &#123;&#123; x">'),
        ("a.html", "<img src='a.jpg'/>", "<img src='a.jpg' alt='It&#39;s &#123;&#123; x'/>"),
        ("a.md", "![image]\n\n[image]: a.jpg", "![It's &#123;&#123; x][image]\n\n[image]: a.jpg"),
        ("a.rst", "- .. image:: a.jpg\n", "- .. image:: a.jpg\n     :alt: It's {{ x\n"),
        (
            "a.jsx",
            "<img src='a.jpg' alt={'pic'} />",
            "<img src='a.jpg' alt=\"It's &#123;&#123; x\" />",
        ),
    ],
)
def test_the_text_is_written_in_the_style_of_the_file(site, name, before, after):
    page = site.put(name, before)
    write({one.place: "It's {{ x" for one in site.audit().findings})
    assert page.read_text("utf-8") == after


@pytest.mark.parametrize("name", ["a.html", "a.md", "a.mdx", "a.rst", "a.jsx", "a.php"])
@pytest.mark.parametrize(
    "unit", ["<div>", "{{ ", "{#", "<!--", "<a href=x><img src=a>", "{% comment "]
)
def test_markup_that_never_closes_is_read_to_the_end(site, name, unit):
    site.put(name, unit * 1500)
    assert site.audit().pages == 1


def test_files_that_are_not_pages_fail_with_the_cause(site, seesay):
    photo, binary = site.photo("cat.jpg"), site.put("a.html", b"\0\1\2")
    result = seesay("alt", "check", photo, binary, site.path / "gone.html")
    assert result.returncode == 1
    for cause in ("not a kind of page", "does not hold text", "no such file"):
        assert cause in result.stderr
