"""Finds the pictures that shortcodes, macros and includes draw in Liquid, Nunjucks and Jinja."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from seesay_engine.alt_text.file_words import SUFFIX
from seesay_engine.alt_text.markup.components import Component
from seesay_engine.alt_text.markup.definitions import macros_in
from seesay_engine.alt_text.markup.tree import COMPUTED, Element, Mark, Slot

_STRING = r"""(?:"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')"""
_CALL = re.compile(
    r"\{%[-+]?\s*(?:call\s+)?(?P<tag>[\w.]++)|\{\{-?\s*(?P<function>[\w.]++)(?=\()", re.ASCII
)
_TOKEN = re.compile(
    rf"""(?P<end>-?%\}}|(?P<close>\}})|\Z)|(?P<open>\{{)"""
    rf"""|(?:(?P<quote>["']?)(?P<key>[\w-]++)(?P=quote)(?P<sign>\s*[:=]\s*))?"""
    rf"""(?P<value>(?:\{{\{{[^{{}}]*\}}\}}|{_STRING}|[\w./@$-]++)"""
    rf"""(?:\s*[+~|]\s*(?:{_STRING}|[\w.]++))*+)"""
)
_STATEMENTS = frozenset(
    "set assign if elif elsif unless for with when case macro import from extends capture block "
    "static link url url_for asset".split()
)
_INCLUDES = ("include", "include_cached", "render")
_DRAWS = re.compile(r"(?:image|img|picture|figure|photo|screenshot)$", re.IGNORECASE)
_PICTURE_FILE = re.compile(rf"""[^\s"']{SUFFIX}(?:\?[^"']*)?["']?$""", re.IGNORECASE)
_ALT_KEY = re.compile(r"(?:^|[_-])alt(?:$|[_-]|Text)|[a-z]Alt(?:$|Text)")
_LONGEST_CALL = 20_000

_Arguments = dict[str, re.Match[str]]  # by name, or else by position


class _Call(NamedTuple):
    name: str
    start: int
    commas: bool  # between its arguments


def find_calls(text: str, hidden: str, own: Iterable[Component]) -> Iterator[Mark]:
    known: dict[str, Component] = {}
    for one in (*own, *macros_in(text)):
        # The settings give the names, and the site's own definition gives their order.
        order = known[one.name].parameters if one.name in known else ()
        known[one.name] = one._replace(parameters=one.parameters or order)
    end = 0
    for found in _CALL.finditer(text):
        name = (found["tag"] or found["function"]).rpartition(".")[2]
        # One that was not hidden as code is in a comment or a sample.
        if found.start() < end or hidden[found.start()] != COMPUTED or name in _STATEMENTS:
            continue
        scopes, end = _arguments(text, found.end(), in_tag=bool(found["tag"]))
        if name in _INCLUDES and "0" in scopes[0]:
            name = PurePosixPath(scopes[0].pop("0")["value"].strip("\"'")).stem
        spaced = found["tag"] and not re.search(
            "[,(]", re.sub(_STRING, "", text[found.end() : end])
        )
        call = _Call(name, found.start(), not spaced)
        holder = Element("span", call.start)
        for scope in scopes:
            if image := _picture(call, scope, known.get(name)):
                holder.add(image)
        if holder.children:
            yield Mark(call.start, end, holder, "span")


def _arguments(text: str, start: int, *, in_tag: bool) -> tuple[list[_Arguments], int]:
    """Those of the call itself, then those of each dictionary among them; and where it ends."""
    scopes: list[_Arguments] = [{}]
    stack = scopes[:]
    for token in _TOKEN.finditer(text, start, start + _LONGEST_CALL):
        if token["open"]:
            stack.append({})
            scopes.append(stack[-1])
        elif token["value"]:
            stack[-1].setdefault(token["key"] or str(len(stack[-1])), token)
        elif token["close"] and len(stack) > 1:
            stack.pop()
        else:
            return scopes, token.end() + (not in_tag)
    return scopes, start


def _picture(call: _Call, given: _Arguments, kind: Component | None) -> Element | None:
    files = [key for key, token in given.items() if _PICTURE_FILE.search(token["value"])]
    texts = [key for key in given if _ALT_KEY.search(key)]
    image = Element("img", call.start)
    if kind and (source := _key(kind, kind.src, given)) in given:
        alt = _key(kind, kind.alt, given)
        if not source.isdigit() and alt not in given and not kind.alt.isdigit():
            alt = kind.alt
    elif texts and (files or "src" in given or "0" in given):
        source, alt = next(iter(files), "src" if "src" in given else "0"), texts[0]
    elif files:
        # Nearly every such shortcode takes the picture and then its text, but only nearly.
        source, alt, kind = files[0], "1", None
        image.unjudged = not _DRAWS.search(call.name) or not (len(given) == 1 or source == "0")
    else:
        return None
    _set(image, "src", given[source]["value"])
    if alt in given:
        _set(image, "alt", given[alt]["value"])
    if kind or texts:
        image.slot = _slot(call, given, source, alt, kind.alt if kind else alt)
    return image


def _key(kind: Component, name: str, given: _Arguments) -> str:
    order = kind.parameters or ((kind.src, kind.alt) if "0" in given else ())
    return name if name in given or name.isdigit() or name not in order else str(order.index(name))


def _slot(call: _Call, given: _Arguments, source: str, alt: str, name: str) -> Slot | None:
    if alt in given:
        return Slot(*given[alt].span("value"), "argument", '"', '"')
    comma, last = "," * call.commas, [*given.values()][-1]
    if alt == str(len(given)) and not last["key"]:
        # One argument alone does not show whether this engine wants commas, but all allow them.
        return Slot(last.end(), last.end(), "argument", f'{comma or "," * (alt == "1")} "', '"')
    if (named := given[source] if given[source]["key"] else last)["key"] and not name.isdigit():
        start = f'{comma} {named["quote"]}{name}{named["quote"]}{named["sign"]}"'
        return Slot(named.end(), named.end(), "argument", start, '"')
    return None


def _set(image: Element, name: str, written: str) -> None:
    if re.fullmatch(_STRING, written) and not re.search(r"\{[{%]", written):
        image.attributes[name] = re.sub(r"\\(.)", r"\1", written[1:-1])
    elif name == "src" and written[0] not in "\"'{" and _PICTURE_FILE.search(written):
        image.attributes[name] = written
    else:
        image.compute(name, written)
