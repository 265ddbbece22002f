"""Learns from a site's own templates and scripts which of its shortcodes and macros draw an img."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from seesay_engine.alt_text.markup.components import Component

_HUGO = [
    f"{theme}layouts/{low}shortcodes/*.html" for theme in ("", "themes/*/") for low in ("", "_")
]
_TEMPLATES = [
    f"{outer}{folder}/**/*.*"
    for outer in ("", "*/")
    for folder in ("_includes", "templates", "views", "macros")
]
_ELEVENTY = (".eleventy.*js", "eleventy.config.*")
_MOST_FILES = 2000
_WITH = r"\{\{[^}]*\bwith [^}]*\}\}\s*"
_PRINTED = r"""(?:[^"'{>]*\{\{.*?\}\})+"""
_MACRO = re.compile(
    r"\{%-?\s*macro\s+(\w+)\s*\(([^%]*?)\)\s*-?%\}(.{0,5000}?)\{%-?\s*endmacro", re.S
)
_PARAMETERS = r"(?:async\s*)?(?:function\s*\w*\s*)?\(((?:[^()]|\([^()]*\))*)\)"
_REGISTERED = re.compile(
    rf"""add\w*Shortcode\(\s*["'](\w+)["']\s*,\s*(?:{_PARAMETERS}|[\w.]*?(\w+)\s*[,)])"""
)
_IMPORTED = re.compile(r"""(?:from\s+|require\(|import\()["'](\.[^"']+)["']""")


def components_of(root: Path) -> Iterator[Component]:
    for file in _files(root, _HUGO):
        yield from _drawn_by(file.stem, _read(file), r"""\.Get\s+["`]?([\w-]+)""")
    for file in _files(root, _TEMPLATES):
        if "<img" in (template := _read(file)):
            yield from _drawn_by(file.stem, template, r"\binclude\.([\w-]+)")
            yield from macros_in(template)
    yield from _eleventy_shortcodes(root)


def macros_in(template: str) -> Iterator[Component]:
    for name, written, body in _MACRO.findall(template) if "endmacro" in template else ():
        names = _names(written)
        # One may take a dictionary, as in params.src.
        given = rf"\b(?:(?:{'|'.join(names)})\.)?((?<=\.)\w+|{'|'.join(names)})\b(?!\.)"
        for found in _drawn_by(name, body, given) if names else ():
            yield found._replace(parameters=names)


def _files(root: Path, patterns: Iterable[str]) -> Iterator[Path]:
    found = (file for pattern in patterns for file in sorted(root.glob(pattern)))
    return islice(found, _MOST_FILES)


def _read(file: Path) -> str:
    try:
        with file.open(encoding="utf-8", errors="replace") as opened:
            return opened.read(200_000)
    except OSError:
        return ""


def _names(parameters: str) -> tuple[str, ...]:
    plain = re.sub(r"""\[[^\]]*\]|"[^"]*"|'[^']*'""", "", parameters)
    return tuple(re.findall(r"(?:^|,)[\s{]*(\w+)", plain))


def _drawn_by(name: str, template: str, given: str) -> Iterator[Component]:
    tag = template.partition("<img")[2]
    source, alt = (_parameter(attribute, tag, template, given) for attribute in ("src", "alt"))
    if source and alt:
        yield Component(name, source, alt)


def _parameter(attribute: str, tag: str, template: str, given: str) -> str:
    """The parameter that an attribute is made from, directly or through Hugo's variables."""
    found = re.search(rf"""({_WITH})?\b{attribute}=["']?({_PRINTED})""", tag)
    codes = [" ".join(re.findall(r"\{\{.*?\}\}", found[2])), found[1] or ""] if found else []
    for code in codes:
        if parameter := re.search(given, code):
            return parameter[1]
        for variable in re.findall(r"\$\w+", code) if len(codes) < 20 else ():
            codes += re.findall(rf"{re.escape(variable)}\s*:?=(.*?)\}}\}}", template)
    return ""


def _eleventy_shortcodes(root: Path) -> Iterator[Component]:
    """They are functions, in the settings or what those import, with a parameter called alt."""
    files, scripts = [*_files(root, _ELEVENTY)], ""
    for file in islice(files, _MOST_FILES):
        scripts += (script := _read(file))
        for name in _IMPORTED.findall(script):
            near = ((file.parent / f"{name}{end}").resolve() for end in ("", ".js", "/index.js"))
            files += [
                one
                for one in near
                if one.is_relative_to(root) and one not in files and one.is_file()
            ]
    for name, written, function in _REGISTERED.findall(scripts):
        defined = function and re.search(
            rf"\b{function}\s*=?\s*{_PARAMETERS}\s*(?:=>|\{{)", scripts
        )
        names = _names(defined[1] if defined else written)
        if alt := next((one for one in names[1:] if one.lower().startswith("alt")), None):
            source = next((one for one in names if re.search("(?i)src|path|url", one)), names[0])
            yield Component(name, source, alt, names)
