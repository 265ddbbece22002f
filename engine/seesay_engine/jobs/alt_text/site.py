"""Finds the site that a file belongs to, and where its generator keeps pictures."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from seesay_engine.jobs.alt_text.markup.page import LANGUAGES

_HUGO = ("hugo.toml", "hugo.yaml", "hugo.json", "config.toml", "config/_default")
# For the files that mark the root of a site: its static folders, and what it builds into.
_GENERATORS: dict[tuple[str, ...], tuple[str, str]] = {
    ("mkdocs.yml", "mkdocs.yaml"): ("docs", "site"),
    _HUGO: ("static assets content themes/*/static", "public resources"),
    ("conf.py",): (". _static", "_build"),
    ("manage.py",): ("static */static */*/static", "staticfiles htmlcov"),
    ("package.json",): ("public static", "dist build out coverage _site"),
    ("_config.yml",): (".", "_site"),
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
_FOLDER = re.compile(rf"^(?:docs_dir|staticDir){_VALUE}", re.MULTILINE)
_NOT_OURS = frozenset({"node_modules", "bower_components", "site-packages", "vendor"})


@dataclass(frozen=True)
class Site:
    root: Path  # no picture is read from outside it
    static: tuple[Path, ...]  # where its generator looks for an address such as /cat.jpg
    addresses: tuple[str, ...]  # where it is published, whole or as a path
    language: str

    @classmethod
    def at(cls, root: Path) -> "Site":
        settings = "\n".join(
            _read(file) for pattern in _SETTINGS.split() for file in sorted(root.glob(pattern))
        )
        patterns = [name for static, _ in _generators(root) for name in static.split()]
        folders = [root / name for name in _FOLDER.findall(settings)] + [
            found
            for name in patterns
            for found in (sorted(root.glob(name)) if "*" in name else [root / name])
        ]
        addresses = [
            found for found in _ADDRESS.findall(settings) if found.startswith(("http", "/"))
        ]
        addresses += (f"https://{host}/" for host in _read(root / "CNAME").split()[:1])
        return cls(
            root, tuple(folders), tuple(addresses), next(iter(_LANGUAGE.findall(settings)), "")
        )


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


def pages_in(folder: Path, on_error: Callable[[OSError], None]) -> Iterator[Path]:
    """The source files under a folder, by name, but not what is built, installed or hidden."""
    for name, folders, files in os.walk(folder, onerror=on_error):
        here = Path(name)
        built = {name for _, output in _generators(here) for name in output.split()}
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".")
            and name not in _NOT_OURS | built
            and not os.path.exists(here / name / "pyvenv.cfg")  # noqa: PTH110
        )
        for file in sorted(files):
            wanted = Path(file).suffix.lower() in LANGUAGES
            if wanted and not file.startswith(".") and not file.endswith(".min.js"):
                yield here / file


def host_of(address: str) -> str:
    """What two addresses on one site share."""
    return urlsplit(address).netloc.lower().removeprefix("www.")
