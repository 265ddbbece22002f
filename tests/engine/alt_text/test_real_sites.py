"""Real generators and a real browser judge what was written."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from seesay_engine.alt_text.audit import audit
from seesay_engine.alt_text.reports import save_report
from seesay_engine.alt_text.rewrite import sure_fixes, write
from seesay_training.chromium import chromium_command
from tests.engine.alt_text.sites import button

pytestmark = pytest.mark.slow

AWKWARD = 'Zoë\'s "cat" & <b> [1] *a* _b_ {{ c }} {% d %} | `e` 50% $5'
NAME_RULES = "image-alt input-image-alt area-alt role-img-alt svg-img-alt link-name button-name"


def run(*command, cwd):
    program = shutil.which(command[0])
    assert program, f"these tests need {command[0]}"
    done = subprocess.run(
        [program, *map(str, command[1:])],
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="session")
def node_modules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node")
    packages = ("axe-core@4", "esbuild", "react@19", "react-dom@19")
    run("npm", "install", "--prefix", ".", "--no-package-lock", "--no-audit", *packages, cwd=folder)
    return folder / "node_modules"


def mend(site, seesay, markdown=AWKWARD):
    """Seesay reads the button's words, and the author types an awkward text for the rest."""
    assert seesay("alt", "fix", "--write", "--unreviewed", site.path).returncode == 0
    places = [finding.place for finding in site.audit().findings]
    texts = {place: markdown if place.slot.syntax == "markdown" else AWKWARD for place in places}
    assert not write(texts).failures
    assert not site.audit().findings


def alts(markup):
    images = BeautifulSoup(markup, "html.parser").find_all("img")
    return [image.get("alt") for image in images]


MARKDOWN = """# Tickets

![](/img/buy.png)

![image](https://a.example/a.png) <img src="https://a.example/b.png">

| Picture |
|---|
| ![photo] |

[photo]: https://a.example/c.png
"""


def test_a_mkdocs_site_builds_with_the_text(site, seesay):
    site.put("mkdocs.yml", "site_name: Quay\nmarkdown_extensions: [admonition]\n")
    site.put("docs/img/buy.png", button("Buy tickets"))
    site.put("docs/index.md", f"{MARKDOWN}\n!!! note\n\n    ![](img/buy.png)\n")
    mend(site, seesay)
    run(sys.executable, "-m", "mkdocs", "build", cwd=site.path)
    built = (site.path / "site" / "index.html").read_text("utf-8")
    assert alts(built) == ["Buy tickets", *[AWKWARD] * 3, "Buy tickets"]


def test_a_hugo_site_builds_with_the_text(site, seesay):
    markup = "[markup.goldmark]\nrenderer.unsafe = true\n"
    site.put("hugo.toml", f'baseURL = "/"\n{markup}')
    site.put("static/img/buy.png", button("Buy tickets"))
    layout = (
        '<img src="{{ "img/buy.png" | relURL }}">{{ .Content }}<img src="https://a.example/d.png">'
    )
    site.put("layouts/_default/single.html", layout)
    figure = '{{< figure src="https://a.example/e.png" >}}'
    site.put("content/a.md", f"---\ntitle: A\n---\n{MARKDOWN}\n{figure}\n")
    # Hugo 0.111 does not undo Markdown's escapes in alt text, so this one needs none.
    plain = "Zoë & her cat (50%), at $5: a_b"
    mend(site, seesay, plain)
    run("hugo", cwd=site.path)
    built = (site.path / "public" / "a" / "index.html").read_text("utf-8")
    assert alts(built) == [*["Buy tickets"] * 2, plain, AWKWARD, plain, AWKWARD, AWKWARD]


APP = """import { renderToStaticMarkup } from 'react-dom/server';
import buy from './buy.png';
const Own = (props: object) => <img src="/a.png" {...props} />;
const App = () => (
  <main>
    <a href="/"><img src={buy} /></a>
    <img src='https://a.example/a.png' alt={'image'} />
    <Own alt="Mine" />
  </main>
);
console.log(renderToStaticMarkup(<App />));
"""


def test_a_react_site_builds_with_the_text(site, seesay, node_modules, monkeypatch):
    monkeypatch.setenv("NODE_PATH", str(node_modules))
    site.put("package.json", "{}")
    site.put("src/buy.png", button("Buy tickets"))
    site.put("src/App.tsx", APP)
    mend(site, seesay)
    options = "--bundle --platform=node --jsx=automatic --loader:.png=file --outfile=dist/app.js"
    run(str(node_modules / ".bin" / "esbuild"), "src/App.tsx", *options.split(), cwd=site.path)
    assert alts(run("node", "dist/app.js", cwd=site.path)) == ["Buy tickets", AWKWARD, "Mine"]


# Runs axe in a frame for each page in turn, and leaves what it found as the text of this one.
HARNESS = """<body><script>
const loaded = (element, src) => new Promise(done => Object.assign(element, {onload: done, src}));
(async () => {
  const found = [];
  for (const page of PAGES) {
    const frame = document.createElement('iframe');
    await Promise.all([loaded(frame, page), document.body.append(frame)]);
    const inner = frame.contentDocument, script = inner.createElement('script');
    await Promise.all([loaded(script, AXE), inner.head.append(script)]);
    const {violations} = await frame.contentWindow.axe.run({...OPTIONS, elementRef: true});
    const elements = new Set(violations.flatMap(rule => rule.nodes.map(({element}) =>
      element.querySelector('img') || element)));
    found.push([...elements].map(element => element.getAttribute('src') || element.outerHTML));
  }
  document.body.textContent = JSON.stringify(found);
})();
</script>"""


def axe(pages, node_modules, scratch, rules=NAME_RULES):
    """For each page, the source of each image that axe-core faults in Chromium."""
    given = {
        "PAGES": [page.as_uri() for page in pages],
        "AXE": (node_modules / "axe-core" / "axe.min.js").as_uri(),
        "OPTIONS": {"preload": False} | ({"runOnly": rules.split()} if rules else {}),
    }
    harness = scratch / "harness.html"
    harness.write_text(re.sub("|".join(given), lambda name: json.dumps(given[name[0]]), HARNESS))
    flags = ("headless", "allow-file-access-from-files", "dump-dom", "virtual-time-budget=600000")
    dumped = run(*chromium_command(harness, *flags), cwd=scratch)
    return [sorted(page) for page in json.loads(BeautifulSoup(dumped, "html.parser").body.text)]


def test_axe_agrees_on_the_demo_sites_before_and_after_fixing(models, data, node_modules, tmp_path):
    demo = shutil.copytree(
        data / "alt-text" / "demo", tmp_path / "demo", copy_function=shutil.copyfile
    )
    pages = sorted(demo.glob("*/*.html"))
    counts = []
    for _ in range(2):
        result = audit(models, [demo])
        nameless = [one for one in result.findings if re.match("missing|unnamed", one.rule)]
        ours = [sorted(one.src for one in nameless if one.file == str(page)) for page in pages]
        assert axe(pages, node_modules, tmp_path) == ours
        counts.append(len(nameless))
        outcome = write(sure_fixes(result.findings))
        assert all(path.parent.name == "before" for path in outcome.changed)
    print(f"Images with no name: {counts[0]}, and {counts[1]} after fixing")
    assert counts[1] < counts[0] / 2
    assert not outcome.changed
    save_report(result, report := tmp_path / "report.html")
    # The report forbids all scripts, axe among them.
    report.write_bytes(report.read_bytes().replace(b"Content-Security-Policy", b"X"))
    assert axe([report], node_modules, tmp_path, rules="") == [[]]
