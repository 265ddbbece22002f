"""Finds the site that a file belongs to, and where its generator keeps pictures."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

from seesay_engine.alt_text.markup.components import Component
from seesay_engine.alt_text.markup.definitions import components_of

_HUGO = ("hugo.toml", "hugo.yaml", "hugo.json", "config.toml", "config/_default")
# For the files that mark the root of a site: its static folders, and what it builds into.
_GENERATORS: dict[tuple[str, ...], tuple[str, str]] = {
    ("mkdocs.yml", "mkdocs.yaml"): ("docs", "site"),
    _HUGO: ("static assets content themes/*/static", "public resources"),
    ("conf.py",): (". _static", "_build"),
    ("manage.py",): ("static */static */*/static", "staticfiles htmlcov"),
    ("package.json",): ("public static source", "dist build out coverage _site"),
    ("_config.yml",): (".", "_site"),
    ("_quarto.yml",): (".", "_site _book _freeze"),
    ("config.ru",): ("app/assets/images public", "tmp log"),
    ("wwwroot", "web.config", "Web.config"): ("wwwroot", "bin obj"),
    (".obsidian",): ("", ""),
    (".git",): ("", ""),
}
_SETTINGS = (
    "mkdocs.y*ml hugo.* config.toml config.yaml config/_default/hugo.* config/_default/config.* "
    "conf.py _config.yml package.json */settings.py docusaurus.config.*"
)
_VALUE = r"""["']?\s*[:=]\s*["']?([^\s"',#]+)"""
_ADDRESS = re.compile(
    rf"""^\s*"?(?:site_url|baseurl|html_baseurl|homepage|url){_VALUE}""", re.I | re.M
)
_LANGUAGE = re.compile(
    rf"^\s*(?:language|lang|language_?code|defaultContentLanguage|defaultLocale){_VALUE}",
    re.I | re.M,
)
# One folder or a list of them, in TOML, YAML or JSON.
_FOLDERS = re.compile(
    r"""^\s*"?(?:docs_dir|staticDir\d*|assetDir|contentDir)"?\s*[:=]"""
    r"""(\s*\[[^\]]*|(?:\s*\n\s*- .*)+|.*)""",
    re.IGNORECASE | re.MULTILINE,
)
_ITEM = re.compile(r"""#.*|"([^"]*)"|'([^']*)'|([^\s,\["'-][^\n,#]*)""")
_CONTENT = frozenset(
    {"content", "docs", "_posts", "pages"}
)  # where vendor is a subject like any other
_NOT_OURS = frozenset({"node_modules", "bower_components", "site-packages", "vendor"})


@dataclass(frozen=True)
class Site:
    root: Path  # no picture is read from outside it
    static: tuple[Path, ...]  # where its generator looks for an address such as /cat.jpg
    addresses: tuple[str, ...]  # where it is published, whole or as a path
    language: str
    shortcodes: tuple[Component, ...]

    def files_named(self, name: str) -> list[Path]:
        """An Obsidian vault finds a picture by its name, in whichever folder."""
        return self._vault.get(name.rpartition("/")[2], [])

    @cached_property
    def _vault(self) -> dict[str, list[Path]]:
        found = defaultdict(list)
        for file in sorted(self.root.rglob("*.*")) if (self.root / ".obsidian").is_dir() else ():
            found[file.name].append(file)
        return found

    @classmethod
    def at(cls, root: Path) -> "Site":
        settings = "\n".join(
            _read(file) for pattern in _SETTINGS.split() for file in sorted(root.glob(pattern))
        )
        patterns = [name for static, _ in _generators(root) for name in static.split()]
        named = (
            "".join(one) for value in _FOLDERS.findall(settings) for one in _ITEM.findall(value)
        )
        folders = [root / name.strip() for name in named if name] + [
            found
            for name in patterns
            for found in (sorted(root.glob(name)) if "*" in name else [root / name])
        ]
        addresses = [
            found for found in _ADDRESS.findall(settings) if found.startswith(("http", "/"))
        ]
        addresses += (f"https://{host}/" for host in _read(root / "CNAME").split()[:1])
        language = next(iter(_LANGUAGE.findall(settings)), "")
        return cls(root, tuple(folders), tuple(addresses), language, tuple(components_of(root)))


def _read(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig", "replace")
    except OSError:
        return ""


def _generators(folder: Path) -> list[tuple[str, str]]:
    return [
        folders
        for marks, folders in _GENERATORS.items()
        if any(os.path.exists(folder / mark) for mark in marks)  # noqa: PTH110 (never raises)
    ]


def root_of(folder: Path, given: Path) -> Path:
    """The root of the site that holds `folder`, which was found through the input `given`."""
    for outer in (folder, *folder.parents):
        if outer == Path.home() and not outer.is_relative_to(given):
            break  # a repository of dotfiles does not make all of one's files a site
        if _generators(outer):
            return outer
    if given.is_dir():
        return given
    root = folder
    for outer in folder.parents[:2]:
        root = outer if (outer / "index.html").exists() else root
    return root


def files_in(
    folder: Path, on_error: Callable[[OSError], None], is_excluded: Callable[[Path], bool]
) -> Iterator[Path]:
    """The files under a folder, by name, but not what is built, installed or hidden."""
    for name, folders, files in os.walk(folder, onerror=on_error):
        here = Path(name)
        built = {name for _, output in _generators(here) for name in output.split()}
        among_content = not _CONTENT.isdisjoint(
            here.resolve().parts[-len(here.relative_to(folder).parts) - 2 :]
        )
        skipped = built | (_NOT_OURS - {"vendor"} if among_content else _NOT_OURS)
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".")
            and name not in skipped
            and not is_excluded(here / name)
            and not os.path.exists(here / name / "pyvenv.cfg")  # noqa: PTH110
        )
        for file in sorted(files):
            # Office keeps a lock called ~$name beside an open file.
            if not file.startswith((".", "~$")) and not file.endswith(".min.js"):
                yield here / file


def host_of(address: str) -> str:
    """What two addresses on one site share."""
    return urlsplit(address).netloc.rpartition("@")[2].lower().removeprefix("www.")
