"""Images that no img tag shows: shortcodes, macros, attributes, icons and drawings."""

import html
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.markup.source import SourceText
from seesay_engine.alt_text.review import approved
from seesay_engine.alt_text.rewrite import rewritten, write
from seesay_engine.errors import SeesayError

ELEVENTY = {
    ".eleventy.js": 'import {shots} from "./lib/all.js"; c.addAsyncShortcode("shot", shots.one);',
    "lib/all.js": "export const one = async (src, sizes = [1, 2], altText) => {}",
}
MACRO = {
    "_includes/m.njk": '{% macro fig(file, words="") %}<img src="{{ file }}" alt="{{ words }}">'
    "{% endmacro %}"
}
INCLUDE = {"_includes/fig.html": '<img src="{{ include.url }}" alt="{{ include.says }}">'}
SETTINGS = {"seesay.toml": "[alt]\ncomponents.hero = { src = 'file', alt = 'label' }"}
DATA = '[\n {\n  "image": "b.png"\n },\n {\n  "alt": "Q",\n  "image": "a.png"\n }\n]'
DRAWING = '<svg width="400" height="200"{}><path d="M0 0"/></svg>'


@pytest.mark.parametrize(
    ("site_has", "name", "before", "after"),
    [
        (ELEVENTY, "a.md", '{% shot "a.png", "9vw" %}', '{% shot "a.png", "9vw", "Q" %}'),
        (ELEVENTY, "a.njk", "{% shot 'a.png', 1, 'a.png' %}", "{% shot 'a.png', 1, \"Q\" %}"),
        (MACRO, "a.njk", '{{ m.fig("a.png") }}', '{{ m.fig("a.png", "Q") }}'),
        (MACRO, "a.j2", '{{ fig(file="a.png") }}', '{{ fig(file="a.png", words="Q") }}'),
        (
            INCLUDE,
            "a.md",
            '{% include fig.html url="a.png" %}',
            '{% include fig.html url="a.png" says="Q" %}',
        ),
        (
            SETTINGS,
            "a.njk",
            '{{ hero({file: "a.png"}) }}',
            '{{ hero({file: "a.png", label: "Q"}) }}',
        ),
        (SETTINGS, "a.md", '{% hero "a.png" %}', '{% hero "a.png", "Q" %}'),
        (
            {},
            "a.njk",
            '{{ x({"src": "a.png", "alt": "image"}) }}',
            '{{ x({"src": "a.png", "alt": "Q"}) }}',
        ),
        ({}, "a.md", '{{< any file="a.png" alt="image" >}}', '{{< any file="a.png" alt="Q" >}}'),
        (
            {},
            "a.md",
            "---\nhero: a.png\nhero_alt: image\n---\n",
            '---\nhero: a.png\nhero_alt: "Q"\n---\n',
        ),
        ({}, "_data/a.json", DATA.replace("Q", "image"), DATA),
        ({}, "_data/a.yml", "- alt: image\n  logo: a.png\n", '- alt: "Q"\n  logo: a.png\n'),
        ({}, "a.md", "![](a.png){.wide\nalt='image'}", '![](a.png){.wide\nalt="Q"}'),
        (
            {},
            "a.html",
            '<a href="w"><i class="fa fa-x"></i></a>',
            '<a aria-label="Q" href="w"><i class="fa fa-x"></i></a>',
        ),
        (
            {},
            "a.html",
            "<button><svg><path/></svg></button>",
            '<button aria-label="Q"><svg><path/></svg></button>',
        ),
        (
            {},
            "a.html",
            DRAWING.format(""),
            DRAWING.format("").replace("<svg", '<svg role="img" aria-label="Q"'),
        ),
    ],
)
def test_it_is_found_and_mended(site, site_has, name, before, after):
    for file, text in ({"package.json": "{}"} | site_has).items():
        site.put(file, text)
    page = site.put(name, before)
    [finding] = site.audit().findings
    assert not write({finding.place: "Q"}).failures
    assert page.read_text() == after
    assert not site.audit().findings


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.njk", '{% include "hero.njk" with {top: "a.png", title: "Hello"} %}'),
        ("a.md", '{{< gallery "a.png" >}}'),
        ("a.md", "---\ncover: a.png\n---\n"),
        ("_data/a.yml", "cover: a.png\nsize: 3\n"),
        ("a.jsx", '<Card photo="a.png" />'),
        ("a.html", '<div style="background: url(a.png)"></div>'),
    ],
)
def test_what_only_looks_like_an_image_is_counted(site, alt, name, text):
    status, told = alt("check", site.put(name, text))
    assert (status, "1 image was not fully checked. Seesay cannot tell how" in told) == (0, True)


def test_samples_named_icons_and_addresses_are_left_alone(site):
    site.put(
        "a.md", '```\n{% image "a.png" %}\n```\n\n[Map]({% link a.png %}) {% set x = "b.png" %}'
    )
    site.put(
        "b.html",
        '<a href="w"><i class="fa fa-x"></i> Wishes</a>' + DRAWING.format(" aria-hidden=true"),
    )
    result = site.audit()
    assert (result.findings, dict(result.skipped)) == ([], {})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", '<img src="a.jpg">'),
        ("a.html", '<img src="a.jpg" alt="">'),
        ("a.html", '<img src="b.jpg" alt="b.jpg" title="b.jpg">'),
        ("a.html", DRAWING.format("")),
        ("a.jsx", '<img src="a.jpg" />'),
        ("a.md", "![](a.jpg){width=50%} ![A cat](a.jpg)"),
        ("a.md", "![[a.jpg]]"),
        ("a.md", '{{< figure src="a.jpg" >}}'),
        ("a.mdx", "![](a.jpg)"),
        ("a.qmd", "![](a.jpg)"),
        ("a.rst", ".. image:: a.jpg\n"),
        ("a.adoc", "image::a.jpg[]\n"),
        ("a.erb", '<%= image_tag "a.jpg" %>'),
    ],
)
def test_once_approved_as_decorative_the_next_check_is_clean(site, name, text):
    site.photo("a.jpg")
    site.put(name, text)
    [finding] = site.audit(propose=False).findings
    assert not write(approved([finding], "", decorative=True)).failures
    assert not site.audit().findings


CODE = ["A `r 7*7` cat", "A `{python} 1` cat", "A {{< env HOME >}} cat", "A {% raw %} @cat"]


@pytest.mark.parametrize("text", CODE)
@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.Rmd", "![](a.png)"),
        ("a.Rmd", "![image](a.png)"),
        ("a.Rmd", '<img src="a.png">'),
        ("a.qmd", "![](a.png){width=9}"),
        ("a.qmd", "```{r}\nplot(1)\n```\n\n```{r}\ninclude_graphics('a.png')\n```\n"),
        ("a.md", "![[a.png]]"),
    ],
)
def test_alt_text_never_becomes_code(site, name, page, text):
    file = site.put(name, page)
    [place] = [one.place for one in site.audit().findings if one.place]
    if failures := write({place: text}).failures:
        assert ("run as code" in failures[0].error, file.read_text()) == (True, page)
    else:
        assert not re.search(r"(?<!`)`[r{]|\{[{%]", file.read_text())
        assert text in html.unescape(file.read_text()).replace("\\u0060", "`").replace("\\", "")


PIECES = [*"{}%()\"'\\,:= \n-", "{{", "}}", "{%", "%}", "image", "alt", '"a.png"', "---\n", "src"]


@given(
    st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["html", "markdown", "data"])
)
def test_a_muddled_call_or_field_is_written_truly_or_not_at_all(pieces, language):
    start = "image: a.png\nalt: " if language == "data" else '{% image src="a.png" alt='
    page = TextFile(SourceText.decode(f"{start}{''.join(pieces)} %}}".encode(), language))
    slots = {image.slot for image in page.contents().images if image.slot}
    with suppress(SeesayError):
        assert rewritten(page, dict.fromkeys(slots, "Zebra")).page.text.count("Zebra") == len(slots)
