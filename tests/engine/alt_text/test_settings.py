import json

import pytest

from tests.engine.alt_text.sites import SPACER


def found(site):
    return [(one.src, one.rule) for one in site.audit().findings]


@pytest.mark.parametrize(
    ("name", "table"), [("seesay.toml", ""), ("pyproject.toml", "tool.seesay.")]
)
def test_settings_exclude_files_turn_rules_off_and_name_components(site, alt, name, table):
    site.put("old/a.html", "<img src=old>")
    site.put("a.html", '<img src=a alt="logo"><img src=b alt="Photo of a quay">')
    page = site.put("b.jsx", '<Photo file="c" label="image" />')
    settings = (
        f'[{table}alt]\nexclude = ["old/"]\nrules.vague = false\n'
        'components.Photo = { src = "file", alt = "label" }\n'
    )
    site.put(name, settings.replace("\n", "\r\n").encode("utf-8-sig"))
    assert found(site) == [("b", "image-of"), ("c", "placeholder")]
    page.unlink()
    assert [alt("check", site.path, *more)[0] for more in ([], ["--fail-on-warnings"])] == [0, 1]
    site.put(name, f"{settings}fail-on-warnings = true")
    assert alt("check", site.path)[0] == 1
    assert alt("check", site.path / "old" / "a.html")[0] == 0  # as pre-commit names it


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("[alt]\nexlude = []", "exclude"),
        ("[alt]\nrules.vage = false", "vague"),
        ('[alt]\nrules.vague = "off"', "false"),
        ("[alt]\nversion = 2", "newer Seesay"),
        ("[alt]\n\nexclude = [", "TOML"),
    ],
)
def test_a_mistake_in_the_settings_is_named(site, alt, settings, cause):
    site.put("a.html", "<p>")
    site.put("seesay.toml", settings)
    status, told = alt("check", site.path)
    assert (status, cause in told, "seesay.toml" in told) == (1, True, True)


def test_sarif_gives_each_finding_its_place_and_criterion(site, alt, monkeypatch):
    site.put("my docs/a.html", '<p>\n<a href="/"><img src=x></a>')
    monkeypatch.chdir(site.path)
    alt("check", ".", "--report", "r.sarif")
    [run] = json.loads((site.path / "r.sarif").read_bytes())["runs"]
    [result] = run["results"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20docs/a.html"},
        "region": {"startLine": 2},
    }
    [rule] = (one for one in run["tool"]["driver"]["rules"] if one["id"] == result["ruleId"])
    assert (result["level"], rule["properties"]["tags"][1]) == ("error", "WCAG 2.4.4")


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("hugo.toml", 'staticDir = [\n  "one", # first\n  "my two",\n]'),
        ("hugo.yaml", "staticDir:\n  - one\n  - my two\n"),
        ("hugo.json", '{\n"staticDir": ["one", "my two"]}'),
    ],
)
def test_hugo_may_have_several_static_folders_and_content_called_vendor(site, name, settings):
    site.put(name, settings)
    site.put("my two/gap.png", SPACER)
    site.put("content/vendor/a.md", '<img src="/gap.png">')
    site.put("vendor/b.md", '<img src="/gap.png">')
    assert [one.suggestion for one in site.audit().findings] == [""]


def test_a_sites_own_hugo_shortcode_is_checked_and_mended(site, alt):
    site.put("hugo.toml", "")
    template = '{{ $text := .Get "words" }}<img src="{{ .Get "file" | relURL }}" alt="{{ $text }}">'
    site.put("layouts/shortcodes/photo.html", template)
    page = site.put("content/a.md", '{{< photo file="a.jpg" words="red-fox-at-dusk-2" >}}')
    alt("fix", "--write", "--unreviewed", site.path)
    assert page.read_text() == '{{< photo file="a.jpg" words="Red fox at dusk" >}}'
