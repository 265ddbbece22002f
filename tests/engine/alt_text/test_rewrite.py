import os
import re
import stat
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.images import read_images
from seesay_engine.alt_text.journal import undo
from seesay_engine.alt_text.markup.source import LANGUAGES, SourceText
from seesay_engine.alt_text.rewrite import one_line, rewritten, write
from seesay_engine.errors import SeesayError
from tests.engine.alt_text.pages import PAGES
from tests.engine.alt_text.sites import SPACER

SIGNS = [
    *"<>\"'`&{}%#\\[]()*_|@$!?=/ \n:",
    "é",
    "猫",
    "🐈",
    "cat",
    "&amp;",
    "{{",
    "{%",
    "<?",
    "-->",
]
texts = st.lists(st.sampled_from(SIGNS), min_size=1).map("".join).map(lambda text: f"A {text} z")
# What comes before the text, and after it. The test knows where they are without any parser.
FORMS = {
    "a.html": [('<img class=a alt="', '" src="{% static \'x\' %}">'), ("<IMG ALT='", "' SRC=x>")],
    "a.php": [('<?php if ($a > 1): ?><img alt="', '" src="x"><?php endif ?>')],
    "a.vue": [('<img v-if="a > b" alt="', '" src="x" />')],
    "a.jsx": [('<img onLoad={() => a > b} alt="', '" src="x" />;')],
    "a.md": [("> - ![", '](x "title")'), ('<img alt="', '" src="x">'), ("|a|\n|-|\n|![", "](x)|")],
    "a.mdx": [("<A b={1}>![", "](x)</A>"), ('<img alt="', '" src="x" />')],
    "a.rst": [(".. image:: x\n   :alt: ", "\n   :width: 9")],
}


@st.composite
def pages(draw):
    name = draw(st.sampled_from(sorted(FORMS)))
    forms = draw(st.lists(st.sampled_from(FORMS[name]), min_size=1, max_size=4))
    filler = draw(st.sampled_from(["", "é", "猫", "a🐈"]))
    ending = draw(st.sampled_from(["\n", "\r\n"]))
    text = "".join(f"{filler};\n\n{start}\0{end}\n\n" for start, end in forms)
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
    return name, text.replace("\n", ending).split("\0"), encoding


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=120)
@given(pages(), texts)
def test_nothing_but_alt_text_changes_and_undo_restores_every_byte(site, page, text):
    name, around, encoding = page
    before = "image".join(around).encode(encoding)
    file = site.put(name, before)
    assert not write({finding.place: text for finding in site.audit().findings}).failures
    found = re.fullmatch(
        "([^\r\n]*)".join(map(re.escape, around)), file.read_bytes().decode(encoding)
    )
    assert found
    assert name == "a.rst" or not re.search(r"[<>{}]", "".join(found.groups()))
    names = [image.name for image in read_images(SourceText.load(file)).images]
    assert names == [one_line(text)] * (len(around) - 1)
    undo(file)
    assert file.read_bytes() == before
    file.unlink()


@given(st.sampled_from(sorted(PAGES)), st.data())
def test_a_damaged_page_is_read_and_then_written_truly_or_not_at_all(name, data):
    text = PAGES[name]
    cut = data.draw(st.integers(0, len(text)))
    text = text[:cut] + data.draw(texts) + text[cut + data.draw(st.integers(0, 40)) :]
    page = SourceText.decode(text.encode(), LANGUAGES[f".{name.split('.')[1]}"])
    slots = {image.slot for image in read_images(page).images if image.slot}
    try:
        after = rewritten(TextFile(page), dict.fromkeys(slots, "Zebra")).page
    except SeesayError as error:
        assert "left alone" in str(error)
    else:
        assert after.text.count("Zebra") == len(slots)


@given(texts)
def test_markdown_takes_the_text_for_one_image_and_nothing_more(text):
    page = SourceText.decode(b"![](x)", "markdown")
    after = rewritten(TextFile(page), {read_images(page).images[0].slot: one_line(text)}).page
    assert re.fullmatch(r'<img src="x" alt="[^"]*" />', MarkdownIt().renderInline(after.text))


def fixes(site):
    return {finding.place: "A quay" for finding in site.audit().findings}


def test_a_file_changed_meanwhile_is_skipped_and_the_rest_are_written(site):
    first, second = (site.put(name, "<img src=x>") for name in ("a.html", "b.html"))
    planned = fixes(site)
    first.write_text("<p><img src=x>")
    outcome = write(planned)
    assert (outcome.changed, first.read_text()) == ([second], "<p><img src=x>")
    assert "changed after it was checked" in outcome.failures[0].error


def test_undo_keeps_later_edits_and_goes_back_one_fix_at_a_time(site):
    first = site.put("a.html", "<img src=x>")
    write(fixes(site))
    second, third = (site.put(name, "<img src=x>") for name in ("b.html", "c.html"))
    write(fixes(site))
    fixed = third.read_text()
    third.write_text("my own edit")
    outcome = undo(site.path)
    assert (outcome.changed, third.read_text()) == ([second], "my own edit")
    assert "edited after the fix" in outcome.failures[0].error
    third.write_text(fixed)
    assert [undo(site.path).changed for _ in range(2)] == [[third], [first]]
    with pytest.raises(SeesayError, match="no change to undo"):
        undo(site.path)


@pytest.mark.skipif(os.name == "nt", reason="POSIX permissions and links")
def test_permissions_and_links_survive(site, tmp_path):
    page, locked = site.put("a.html", "<img src=x>"), site.put("locked.html", "<img src=x>")
    page.chmod(0o750)
    locked.chmod(0o444)
    (site.path / "0-link.html").symlink_to(page)
    (outside := tmp_path / "outside.html").write_text("<img src=x>")
    (site.path / "outside.html").symlink_to(outside)
    outcome = write({place: text for place, text in fixes(site).items() if place})
    assert outcome.changed == [page]
    assert "read-only" in outcome.failures[0].error
    assert stat.S_IMODE(page.stat().st_mode) == 0o750
    assert (site.path / "0-link.html").is_symlink()
    assert outside.read_text() == locked.read_text() == "<img src=x>"


# Dies with no chance to tidy up, as the chosen call is made for the third file.
KILLED = """
import os, sys
from seesay_app.cli.main import main
real, calls = getattr(os, sys.argv[1]), iter(range(2))
setattr(os, sys.argv[1], lambda *given: os._exit(9) if next(calls, None) is None else real(*given))
main(["alt", "fix", "--write", sys.argv[2]])
"""


@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_leaves_each_file_old_or_new_and_undo_still_works(site, seesay, moment):
    old, new = '<img src="gap.png">', '<img src="gap.png" alt="">'
    site.put("gap.png", SPACER)
    files = [site.put(f"{number}.html", old) for number in range(5)]
    assert subprocess.run([sys.executable, "-c", KILLED, moment, site.path]).returncode == 9
    assert [file.read_text() for file in files] == [new, new, old, old, old]
    assert sys.platform != "linux" or not list(site.path.glob(".*"))
    assert seesay("alt", "undo", site.path).returncode == 0
    assert {file.read_text() for file in files} == {old}
    assert seesay("alt", "fix", "--write", site.path).returncode == 0
    assert {file.read_text() for file in files} == {new}
    assert not list(site.path.glob(".*"))
