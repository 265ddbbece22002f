"""The manual's examples give what they show, and its links lead somewhere."""

import re
import shlex

import pytest

from rig import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
# A command about the samples, and then a quotation of what it prints.
EXAMPLE = re.compile(r"```\nseesay (.*tests/samples.*)\n```\n\n((?:> .*\n)+)")
EXAMPLES = [found for page in PAGES for found in EXAMPLE.findall(page.read_text("utf-8"))]


def test_the_readme_has_an_example_of_each_task():
    assert len(EXAMPLE.findall(PAGES[0].read_text("utf-8"))) >= 6


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_an_example_prints_what_it_shows(seesay, command, shown):
    printed = seesay(*shlex.split(command), cwd=ROOT).stdout.replace("\\", "/")
    assert printed.split() == re.sub("(?m)^> ", "", shown).split()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_page_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", prose(target))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def prose(page):
    return re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
