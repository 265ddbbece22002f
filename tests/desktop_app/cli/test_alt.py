import csv
import json
import re
from pathlib import Path

import pytest
import yaml

from seesay_engine.alt_text.documents.opening import SUFFIXES
from tests.engine.alt_text.sites import SPACER

PAGE = '<h1>Quay</h1>\r\n<img src="gap.png">\r\n<img src="gone.png" alt="Photo of a quay">\r\n'


@pytest.fixture
def page(tmp_path):
    (folder := tmp_path / "site").mkdir()
    (folder / "gap.png").write_bytes(SPACER)
    (folder / "index.html").write_bytes(PAGE.encode())
    return folder / "index.html"


def test_json_has_one_line_for_each_finding_and_failure_in_order(seesay, page):
    result = seesay("alt", "check", "gone.html", page, "--json")
    failure, error, warning = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, list(failure)) == (1, ["source", "error"])
    assert error == {
        "certainty": "sure",
        "alternatives": [],
        "long_description": None,
        "reason": None,
        "file": str(page),
        "line": 2,
        "src": "gap.png",
        "alt": None,
        "rule": "missing-alt",
        "severity": "error",
        "message": "This image has no alt text.",
        "suggestion": "",
        "wcag": "1.1.1",
        "part": "",
        "basis": "spacer",
    }
    assert (warning["severity"], warning["suggestion"]) == ("warning", "A quay")
    assert "1 image was not fully checked" in result.stderr
    assert f"See line 3 of {page}" in result.stderr


def test_fix_shows_a_diff_then_writes_once_and_undo_takes_it_back(seesay, page):
    shown = seesay("alt", "fix", page.parent)
    assert '\n+<img src="gap.png" alt="">\n' in shown.stdout
    assert page.read_bytes() == PAGE.encode()
    for told in ("Mended 1 error. Changed 1 file", "Changed 0 files"):
        assert told in seesay("alt", "fix", page.parent, "--write").stderr
        assert page.read_bytes() == PAGE.replace('gap.png"', 'gap.png" alt=""').encode()
    assert seesay("alt", "check", page).returncode == 0
    assert seesay("alt", "undo", page.parent).returncode == 0
    assert page.read_bytes() == PAGE.encode()


def test_finding_no_images_is_said(seesay, page):
    page.write_text("<p>Words")
    assert "No images were found in 1 page" in seesay("alt", "check", page.parent).stderr


def test_without_the_encoder_the_other_rules_still_run(seesay, page, samples, tmp_path):
    (page.parent / "gone.png").write_bytes((samples / "cat.jpg").read_bytes())
    page.write_text('<img src="gone.png" alt="A red bus"><img src="gone.png">')
    result = seesay("alt", "check", page, env={"SEESAY_HOME": str(tmp_path / "empty")})
    assert (result.returncode, result.stdout.count("missing-alt")) == (1, 1)
    assert "models install" in result.stderr


def test_a_baseline_lets_only_new_findings_fail(seesay, page):
    baseline = page.with_name("alt-baseline.json")
    assert seesay("alt", "check", page, "--baseline", baseline, "--accept").returncode == 0
    page.write_text(f'<p>\n<p>\n{PAGE}<img src="gap.png">')
    result = seesay("alt", "check", ".", "--baseline", baseline.name, "--json", cwd=page.parent)
    assert (result.returncode, len(result.stdout.splitlines())) == (1, 1)


def test_a_baseline_fits_a_name_as_macos_keeps_it_and_names_a_broken_line(seesay, page):
    baseline, page = page.with_name("alt-baseline.json"), page.rename(page.with_name("é.html"))
    seesay("alt", "check", page, "--baseline", baseline, "--accept")
    page = page.rename(page.with_name("e\u0301.html"))
    assert seesay("alt", "check", page, "--baseline", baseline).returncode == 0
    baseline.write_text(baseline.read_text().replace("[\n", "[\n<<<<<<< HEAD\n"))
    assert "at line 4" in seesay("alt", "check", page, "--baseline", baseline).stderr


def test_a_page_is_never_overwritten_by_a_report_or_a_baseline(seesay, page):
    for options in (["--report", page], ["--baseline", page, "--accept"]):
        assert seesay("alt", "check", page.parent, *options).returncode == 1
    assert page.read_bytes() == PAGE.encode()


def test_reports_keep_the_authors_text_as_text(seesay, page, tmp_path):
    page.write_text('<img src="gap.png" alt="=1+1&amp;<script>é.png">', "utf-8")
    for name in ("a.csv", "a.html", "a.html"):
        assert (
            "not a Seesay" not in seesay("alt", "check", page, "--report", tmp_path / name).stderr
        )
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["alt"] for row in csv.DictReader(file)] == ["'=1+1&<script>é.png"]
    report = (tmp_path / "a.html").read_text("utf-8")
    assert "<script" not in report
    assert '<img src="data:image/jpeg' in report
    assert seesay("alt", "check", tmp_path / "a.html").stdout == ""


@pytest.mark.parametrize(
    "call",
    [
        [],
        ["check"],
        ["fix", "http://a.example/"],
        ["check", ".", "--accept"],
        ["check", ".", "--report", "a.doc"],
    ],
)
def test_a_wrong_call_exits_with_2(seesay, call):
    assert seesay("alt", *call).returncode == 2


def test_the_pre_commit_hook_takes_every_kind_of_page_and_fails_on_an_error(seesay, page):
    [hook] = yaml.safe_load((Path(__file__).parents[3] / ".pre-commit-hooks.yaml").read_bytes())
    assert all(re.search(hook["files"], f"a{suffix}") for suffix in SUFFIXES)
    assert not re.search(hook["files"], "a.json")
    assert seesay(*hook["entry"].split()[1:], page).returncode == 1
