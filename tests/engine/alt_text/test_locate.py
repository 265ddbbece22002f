"""A spacer stands for the picture: it gets a proposal only if it was found and read."""

import base64

import pytest

from seesay_engine.alt_text.audit import audit
from tests.engine.alt_text.sites import SPACER

INLINE = f"data:image/png;base64,{base64.b64encode(SPACER).decode()}"


@pytest.mark.parametrize(
    ("page", "markup", "picture", "others"),
    [
        ("a/b.html", '<img src="../i/x%20é.png?v=1#a">', "i/x é.png", {}),
        ("a/b.html", '<img src="/i/x.png">', "i/x.png", {}),
        ("a.html", '<img src="i\\x.png">', "i/x.png", {}),
        ("a.html", '<base href="/i/"><img src="x.png">', "i/x.png", {}),
        ("a.html", '<base href="i/"><img src="x.png">', "i/x.png", {}),
        ("a.html", '<img srcset="gone.png 1x, x.png 2x">', "x.png", {}),
        ("a.html", '<picture><source srcset="x.png"><img src="gone.png"></picture>', "x.png", {}),
        ("a.html", f'<img src="{INLINE}" data-src="x.png">', "x.png", {}),
        (
            "a.html",
            '<link rel="canonical" href="https://a.example/"><img src="//www.a.example/x.png">',
            "x.png",
            {},
        ),
        (
            "docs/a.md",
            "![](https://a.example/guide/x.png)",
            "docs/x.png",
            {"mkdocs.yml": "site_url: https://a.example/guide/"},
        ),
        ("docs/a.md", '<img src="../i/x.png">', "docs/i/x.png", {"mkdocs.yml": ""}),
        ("content/post/a.md", "![](/i/x.png)", "static/i/x.png", {"hugo.toml": ""}),
        ("doc/a/b.rst", ".. image:: /i/x.*", "doc/i/x.png", {"doc/conf.py": ""}),
        (
            "shop/templates/a.html",
            "<img src=\"{% static 'shop/x.png' %}\">",
            "shop/static/shop/x.png",
            {"manage.py": ""},
        ),
        (
            "shop/templates/a.html",
            '<img src="/static/x.png">',
            "shop/static/x.png",
            {"manage.py": ""},
        ),
        ("app/page.tsx", '<img src="/x.png" />', "public/x.png", {"package.json": "{}"}),
        ("src/c/A.vue", '<img src="@/assets/x.png">', "src/assets/x.png", {"package.json": "{}"}),
    ],
)
def test_the_picture_is_found(site, page, markup, picture, others):
    for name, content in others.items():
        site.put(name, content)
    file = site.put(page, markup.replace("![]", "![image]"))
    wanted = site.put(picture, SPACER)
    for source in [site.path, file] if others else [site.path]:
        result = audit(site.models, [source])
        assert [finding.picture.address for finding in result.findings] == [wanted.resolve()]
        assert not result.skipped


def test_an_inline_picture_is_read_unless_it_stands_in_for_another(site):
    site.put("a.html", f'<img src="{INLINE}"><img src="{INLINE}" data-full="b.png">')
    assert [finding.suggestion for finding in site.audit().findings] == ["", None]


def test_a_stand_in_that_a_script_will_replace_is_not_judged(site):
    site.photo("placeholder.jpg")
    assert site.rules('<img src="placeholder.jpg" data-big="bus.jpg" alt="A red bus">') == []
    assert site.audit().skipped == {"computed": 1}


def test_what_cannot_be_checked_is_counted_and_nothing_outside_is_read(site, tmp_path):
    (tmp_path / "secret.png").write_bytes(SPACER)
    (site.path / "link.png").symlink_to(tmp_path / "secret.png")
    site.put("bad.png", "no picture")
    outside = ["../secret.png", "%2e%2e/secret.png", "link.png", (tmp_path / "secret.png").as_uri()]
    others = ["gone.png", "a%00.png", "http://[", "bad.png", "https://a.example/x.png", "{{ x }}"]
    site.put("a.html", "".join(f'<img src="{source}">' for source in outside + others))
    result = site.audit()
    assert result.skipped == {
        "outside": 4,
        "not-found": 3,
        "unreadable": 1,
        "remote": 1,
        "computed": 1,
    }
    assert {finding.suggestion for finding in result.findings} == {None}


def test_another_folder_of_pictures_can_be_named(site, tmp_path):
    (tmp_path / "media").mkdir()
    (tmp_path / "media" / "x.png").write_bytes(SPACER)
    site.put("a.html", '<img src="/x.png">')
    assert site.audit().skipped == {"not-found": 1}
    assert site.audit(static=[tmp_path / "media"]).findings[0].suggestion == ""


def test_built_and_installed_pages_are_left_out(site):
    site.put("mkdocs.yml", "")
    for name in ("docs/a.md", "site/a.html", "node_modules/a/a.md", ".git/a.html", "a.min.js"):
        site.put(name, '<img src="x.png">')
    assert [finding.file for finding in site.audit().findings] == [str(site.path / "docs/a.md")]
