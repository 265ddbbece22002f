"""Pages as Chromium shows them, and the page on which a plan is approved."""

import json
import shutil
from http.server import BaseHTTPRequestHandler

import pytest

from tests.engine.alt_text.sites import button
from tests.engine.serving import serving

pytestmark = pytest.mark.slow

STYLE = r"""
.gone { display: none } .icon::before { content: "\f09a" } .more::after { content: "More" }
.unseen { position: absolute; clip: rect(0 0 0 0) }
"""
PAGE = """<!DOCTYPE html><link rel="stylesheet" href="/site.css"><script src="%s/x.js"></script>
<img src="hidden.png" class="gone"><img src="styled.png" hidden style="display: block">
<a href="/1"><i class="icon one"></i></a>
<a href="/2"><i class="icon"></i><b class="unseen">Shop</b></a>
<a href="/3" class="more"></a> <button><svg><path d="M0 0"/></svg></button>
<a href="/4"><svg><title>Home</title></svg></a>
<object data="map.svg" type="image/svg+xml"></object>
<img src="named.png" id="late"><div id="host"></div><script src="app.js"></script>
"""
SCRIPT = """late.alt = "A quay";
document.body.append(Object.assign(new Image(), {src: "added.png"}));
host.attachShadow({mode: "open"}).innerHTML = "<img src=shadow.png>";
"""


def test_a_page_is_judged_after_its_scripts_and_styles_and_reaches_no_other_site(site, alt):
    asked = []

    class Other(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    site.put("site.css", STYLE)
    site.put("app.js", SCRIPT)
    with serving(Other) as other:
        status, told = alt("check", "--render", "--json", site.put("a.html", PAGE % other))
    found = [json.loads(line) for line in told.splitlines() if line.startswith("{")]
    assert [(one["src"], one["rule"]) for one in found] == [
        ("styled.png", "missing-alt"),
        ("i.icon.one", "unnamed-link"),
        ("", "unnamed-button"),
        ("map.svg", "missing-alt"),
        ("shadow.png", "missing-alt"),
        ("added.png", "missing-alt"),
    ]
    assert (status, asked, "Use --remote" in told) == (1, [], True)


def test_a_plan_is_approved_on_its_page_by_keyboard_alone(site, alt, tmp_path):
    from playwright.sync_api import sync_playwright

    site.put("b.png", button("Buy tickets"))
    source = site.put("a.html", '<img src="b.png"><img src="c.png"><img src="d.png"><img src="e">')
    alt("fix", site.path, "--plan", plan := tmp_path / "plan.html")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(offline=True)
        page.goto(plan.as_uri())
        for number in range(1, 5):
            assert page.get_by_role("textbox", name=f"Alt text for picture {number}").count() == 1
            assert page.get_by_role("group", name=f"Decision for picture {number}").count() == 1
        assert page.get_by_role("img", name="Thumbnail of picture 1").count() == 1
        with page.expect_download() as download:
            keys = "Tab Tab ArrowDown  Tab = A Tab  Tab Tab ArrowDown ArrowDown  Tab Tab  Tab Enter"
            for key in keys.split():
                page.keyboard.press(key)
        download.value.save_as(saved := tmp_path / "plan.csv")
        assert "--apply plan.csv" in page.get_by_role("status").inner_text()
    assert alt("fix", "--apply", saved)[0] == 0
    assert source.read_text() == (
        '<img src="b.png" alt="Buy tickets"><img src="c.png" alt="=A"><img src="d.png" alt="">'
        '<img src="e">'
    )
