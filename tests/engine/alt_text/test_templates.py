"""Open-source sites from the registries, built by their own tools and judged by axe-core.

Their authors have named most images, so each img's alt is taken out first.
"""

import re
import shutil
import sys
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from seesay_engine.alt_text.audit import audit, audit_inputs
from seesay_engine.alt_text.browser import rendered
from seesay_engine.alt_text.inputs import Opener
from seesay_engine.alt_text.rewrite import write
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from tests.engine.alt_text.test_real_sites import AWKWARD, NAME_RULES, run
from tests.engine.serving import serving

pytestmark = pytest.mark.slow

TEMPLATES = {
    "argon": "@creative-tim-official/argon-dashboard@2.0.4",
    "astro": "astro-accelerator@5.10.19",
    "creative": "startbootstrap-creative@7.0.7",
    "fluid": "hexo-theme-fluid@1.9.9",
    "vite": "create-vite@9.4.1",
}
TOOLS = """axe-core@4 pug@3 vite@8 @sveltejs/vite-plugin-svelte@7 svelte@5 @vitejs/plugin-vue@6
hexo@7 hexo-renderer-ejs hexo-renderer-marked hexo-renderer-stylus hexo-generator-index nunjucks
astro@5 @astrojs/mdx@4 astro-accelerator-utils@0.3.57 hast-util-from-selector remark-directive
vue@3 html-to-text keyword-extractor csv glob typescript@5""".split()
ALT = re.compile(rb"""(<img\b(?:<%.*?%>|[^<>])*?)\s+alt=(?:"(?:<%.*?%>|[^"])*"|\{[^{}]*\})""", re.S)
SOURCES = (".html", ".ejs", ".astro", ".svelte", ".vue", ".tmpl")
# What axe faults, as the address of its picture, or "icon". A link with nothing in it is no image.
AXE = """async runOnly => {
  const {violations} = await axe.run({runOnly, preload: false, elementRef: true});
  const nodes = violations.flatMap(rule => rule.nodes.map(({element}) =>
    element.querySelector("img") || element));
  const drawn = one => one.matches("svg") || one.querySelector("svg") ||
    [one, ...one.querySelectorAll("*")].some(part =>
      /\\p{Co}/u.test(getComputedStyle(part, "::before").content));
  return [...new Set(nodes)].filter(one => one.localName == "img" || drawn(one))
    .map(one => one.getAttribute("src")?.slice(0, 300) ?? "icon");
}"""


@pytest.fixture(scope="session")
def workshop(request):
    folder = request.config.cache.mkdir("alt-templates")
    if not (folder / "ready").exists():
        flags = ("--no-audit", "--legacy-peer-deps", "--ignore-scripts")
        run("npm", "install", "--prefix", ".", *flags, *TOOLS, cwd=folder)
        for name, package in TEMPLATES.items():
            packed = run("npm", "pack", "-s", package, cwd=folder).strip()
            shutil.unpack_archive(folder / packed, folder / name, "gztar")
        run(sys.executable, "-m", "pip", "install", "-t", "python", "nikola==8.3.3", cwd=folder)
        (folder / "ready").touch()
    return folder


def plain_html(workshop, root):
    shutil.copytree(workshop / "argon" / "package", root)
    return None, ".", ["pages/dashboard.html", "pages/profile.html", "pages/tables.html"]


def astro(workshop, root):
    shutil.copytree(workshop / "astro" / "package", root)
    shutil.copytree(root / "sample", root, dirs_exist_ok=True)
    pages = ["articles/1/index.html", "articles/2022/09/sample-post-1/index.html"]
    return ["node", "node_modules/astro/astro.js", "build"], "dist", pages


def pug(workshop, root):
    shutil.copytree(workshop / "creative" / "package", root)
    source = root / "src" / "pug" / "index.pug"
    source.write_bytes(re.sub(rb",\s*alt='[^']*'", b"", source.read_bytes()))
    script = "fs.writeFileSync('dist/index.html', require('pug').renderFile('src/pug/index.pug'))"
    return ["node", "-e", script], "dist", ["index.html"]


def hexo(workshop, root):
    shutil.copytree(workshop / "fluid" / "package", root / "themes" / "fluid")
    shutil.copy(workshop / "package.json", root)
    text = (root / "package.json").read_text().replace("{", '{"hexo": {"version": "7"},', 1)
    (root / "package.json").write_text(text)
    (root / "_config.yml").write_text("theme: fluid\n")
    (posts := root / "source" / "_posts").mkdir(parents=True)
    (posts / "a.md").write_text("---\ntitle: A\nindex_img: /img/fluid.png\n---\nWords\n")
    command = ["node", "node_modules/hexo/bin/hexo", "generate", "--force", "--bail"]
    return command, "public", ["index.html", "links/index.html"]


def vite(name, workshop, root):
    shutil.copytree(workshop / "vite" / "package" / f"template-{name}", root)
    return ["node", "node_modules/vite/bin/vite.js", "build"], "dist", ["index.html"]


def nikola(workshop, root):
    start = f"import sys; sys.path.insert(0, {str(workshop / 'python')!r}); "
    command = [sys.executable, "-c", start + "from nikola.__main__ import main; exit(main())"]
    run(*command, "init", "-qd", root, cwd=workshop)
    return [*command, "build"], "output", ["pages/dr-nikolas-vendetta/index.html", "index.html"]


SITES = {
    "html": plain_html,
    "astro": astro,
    "pug": pug,
    "ejs": hexo,
    "svelte": partial(vite, "svelte"),
    "vue": partial(vite, "vue"),
    "rst": nikola,
}


def faulted_by_axe(workshop, addresses):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=offline)
        page, found = browser.new_page(), Counter()
        for address in addresses:
            assert page.goto(address).ok
            page.add_script_tag(path=workshop / "node_modules" / "axe-core" / "axe.min.js")
            found.update(page.evaluate(AXE, NAME_RULES.split()))
    return found


@pytest.mark.parametrize("name", SITES)
def test_seesay_finds_what_axe_finds_and_the_site_builds_once_mended(
    name, workshop, tmp_path, monkeypatch
):
    monkeypatch.setenv("ASTRO_TELEMETRY_DISABLED", "1")
    shutil.rmtree(root := workshop / "site", ignore_errors=True)
    build, output, pages = SITES[name](workshop, root)
    (root / "node_modules").symlink_to(workshop / "node_modules")
    for file in (one for one in root.rglob("*") if one.suffix in SOURCES and one.is_file()):
        file.write_bytes(ALT.sub(rb"\1", file.read_bytes()))
    models = Models(Store(tmp_path / "none"))  # finding needs no model
    in_source = [one for one in audit(models, [root]).findings if one.severity == "error"]
    if build:
        run(*build, cwd=root)

    class Files(SimpleHTTPRequestHandler):
        def __init__(self, *given):
            super().__init__(*given, directory=root / output)

    with serving(Files) as address:
        addresses = [f"{address}/{page}" for page in pages]
        theirs = faulted_by_axe(workshop, addresses)
        shown = audit_inputs(models, rendered(x for one in addresses for x in Opener().open(one)))
    nameless = (one for one in shown.findings if re.match("missing|unnamed", one.rule))
    ours = Counter(one.src[:300] if one.src[:300] in theirs else "icon" for one in nameless)
    # Front matter has no escape that hides braces from a template engine, so they are refused.
    texts = {
        one.place: AWKWARD.replace("{", "") if one.place.slot.syntax == "quoted" else AWKWARD
        for one in in_source
        if one.place
    }
    print(
        f"\n{name}: axe {theirs.total()}, --render {ours.total()}, both {(ours & theirs).total()}; "
        f"in the source {len(in_source)}, written {len(texts)}"
    )
    assert theirs or name == "rst"  # whose builder takes the address for a name
    assert theirs <= ours
    assert not write(texts).failures
    if build:
        run(*build, cwd=root)
