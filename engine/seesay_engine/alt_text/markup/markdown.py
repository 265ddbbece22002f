"""Reads Markdown and its dialects, with the HTML, template tags and shortcodes in them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from seesay_engine.alt_text.markup import quarto
from seesay_engine.alt_text.markup.calls import find_calls
from seesay_engine.alt_text.markup.components import Component, Components
from seesay_engine.alt_text.markup.fields import FRONT_MATTER, find_in_front_matter
from seesay_engine.alt_text.markup.myst import find_directives
from seesay_engine.alt_text.markup.shortcodes import find_shortcodes
from seesay_engine.alt_text.markup.tags import find_tags
from seesay_engine.alt_text.markup.templates import hide_templates
from seesay_engine.alt_text.markup.tree import (
    COMPUTED,
    CONTROL,
    Element,
    Mark,
    Slot,
    build_tree,
    is_computed,
    overwrite,
)
from seesay_engine.alt_text.markup.wiki import find_embeds

_LANGUAGE = re.compile(r"""^lang(?:uage)? *[:=] *["']?([\w-]+)""", re.MULTILINE)
_TITLE = re.compile(r"""^title *[:=] *["']?(.*?)["']? *$""", re.MULTILINE)
_ALT_KEYS = {"quarto": "fig-alt", "r-markdown": "alt"}
# MkDocs' admonitions and tabs hold indented Markdown, just as list items do.
_CONTAINER = re.compile(r"""^( *)(?:!!!|\?\?\?\+?|===[!+]* +(?=")|:(?=   ))[^\n]*""", re.M)
_MODULE_CODE = re.compile(r"^(?:import|export) .*?(?=\n *\n|\Z)", re.DOTALL | re.MULTILINE)
_ATTRIBUTE_LIST = re.compile(r"\{[^}\n]*\b(?:alt|role|aria-\w+) *=")
_CODE = ("fence", "code_block")
# An img with code among its attributes is a tag once that code has run.
_NOT_IMG = re.compile(rf"(?<=\\)<|<(?!img\s[^<>]*[{COMPUTED}{CONTROL}{{])")
_Rule = Callable[[StateInline, bool], bool]
_Stretch = tuple[int, int, str]


@dataclass
class _Inline:
    """What the inline rules found in the part of `text` that begins at `offset`."""

    text: str
    offset: int = 0
    source: str = ""
    marks: list[Mark] = field(default_factory=list)
    code: list[_Stretch] = field(default_factory=list)
    tags: set[int] = field(default_factory=set)


def read_markdown(text: str, dialect: str, own: Sequence[Component]) -> Element:
    mdx, newline = dialect == "mdx", "\r\n" if "\r\n" in text else "\n"
    view = text.replace("\r\n", " \n").replace("\r", "\n")
    front = FRONT_MATTER.match(view)
    view = overwrite(view, [(0, front.end(), " ")] if front else [])
    alt_key = _ALT_KEYS.get(dialect)
    fenced = [*(quarto.find_figures if alt_key else find_directives)(view, newline)]
    view = overwrite(view, ((mark.start, mark.end, " ") for mark in fenced))
    parser = _parser(mdx)
    references: dict[str, Any] = {}
    lines = [0, *(found.end() for found in re.finditer("\n", view)), len(view)]
    blocks: dict[tuple[int, int], str] = {}
    for token in parser.parse(_CONTAINER.sub(r"\1-   #", view), references):
        if token.map and token.type in ("inline", "fence", "code_block", "html_block"):
            blocks[lines[token.map[0]], lines[token.map[1]]] = token.type
        if token.map and token.type == "heading_open":
            start, end = (lines[number] for number in token.map)
            words = view[start:end].partition("\n")[0].strip("# ")
            fenced.append(Mark(start, start, Element(token.tag, start, children=[words]), "h"))
    prose = [span for span, kind in blocks.items() if kind == "inline"]
    view = overwrite(view, ((*span, " ") for span in blocks if blocks[span] in _CODE))
    view = overwrite(view, _read_inline(parser, text, view, prose, references, "`").code)
    if mdx:
        view = overwrite(view, ((*found.span(), " ") for found in _MODULE_CODE.finditer(view)))
    hidden = overwrite(view, _expressions(view)) if mdx else hide_templates(view)
    fenced += find_embeds(hidden)
    inline = _read_inline(parser, text, hidden, prose, references, "[<")
    if not mdx:
        # In prose, a "<" that Markdown does not take for a tag is only a sign.
        signs = (
            found.start()
            for start, end in prose
            for found in _NOT_IMG.finditer(hidden, start, end)
            if found.start() not in inline.tags
        )
        hidden = overwrite(hidden, ((sign, sign + 1, "_") for sign in signs))
    tags = find_tags(text, hidden, Components(text, own, cased=mdx))
    called = [*find_shortcodes(view, hidden, own), *find_calls(text, hidden, own)]
    root = build_tree(hidden, [*find_in_front_matter(text), *fenced, *tags, *inline.marks, *called])
    for mark in inline.marks:
        if (image := mark.opens) and image.tag == "img":
            if not mdx:
                quarto.read_attributes(image, text, alt_key)
            # In a link, other words may do the naming, so there an empty text may be meant.
            if any(up.tag == "a" for up in image.upwards()):
                image.attributes.setdefault("alt", "")
    if front and (title := _TITLE.search(front[0])):
        root.children.insert(0, Element("title", 0, children=[title[1]]))
    if front and (language := _LANGUAGE.search(front[0])):
        root.attributes["lang"] = language[1]
    return root


def _expressions(text: str) -> Iterator[_Stretch]:
    """The outermost braces of MDX."""
    depth = start = 0
    for found in re.finditer(r"\\.|(?<=\{)/\*(?s:.*?)(?:\*/|\Z)|[{}]", text):
        if found[0] == "{":
            depth, start = depth + 1, start if depth else found.start()
        elif found[0] == "}" and depth:
            depth -= 1
            if not depth:
                yield start, found.end(), " " if text.startswith("{/*", start) else COMPUTED
        elif found[0] == "\\<":
            yield *found.span(), "_"


def _read_inline(
    parser: MarkdownIt,
    text: str,
    view: str,
    spans: Sequence[tuple[int, int]],
    references: dict[str, Any],
    wanted: str,
) -> _Inline:
    """Parse the lines as they stand in the file, so that the rules' positions hold for it."""
    found = _Inline(text)
    for found.offset, end in spans:
        found.source = view[found.offset : end]
        if any(sign in found.source for sign in wanted):
            parser.inline.parse(found.source, parser, references | {"found": found}, [])
    return found


def _watched(rule: _Rule, note: Callable[[_Inline, StateInline, int, Token], None]) -> _Rule:
    def watch(state: StateInline, silent: bool) -> bool:
        start, count, found = state.pos, len(state.tokens), state.env["found"]
        matched = rule(state, silent)
        made = [token for token in state.tokens[count:] if token.type != "text"]
        # An image's own text is parsed apart, with positions that mean nothing here.
        if matched and made and state.src is found.source:
            note(found, state, start, made[0])
        return matched

    return watch


def _note_code(found: _Inline, state: StateInline, start: int, _token: Token) -> None:
    first, last = found.offset + start, found.offset + state.pos
    # The words of a code span are still text, as when they name a link or are in alt text.
    signs = re.finditer(r"[<{}!\[\]]", found.text[first:last])
    found.code += ((first + sign.start(), first + sign.end(), "_") for sign in signs)


def _note_tag(found: _Inline, _state: StateInline, start: int, _token: Token) -> None:
    found.tags.add(found.offset + start)


def _note_link(found: _Inline, state: StateInline, start: int, token: Token) -> None:
    first = found.offset + start
    link = Element("a", first, {name: str(value) for name, value in token.attrs.items()})
    label_end = found.offset + state.md.helpers.parseLinkLabel(state, start)
    link.spread = bool(_ATTRIBUTE_LIST.match(state.src, state.pos))
    found.marks += [
        Mark(first, first + 1, link),
        Mark(label_end, found.offset + state.pos, None, "a"),
    ]


def _note_image(found: _Inline, state: StateInline, start: int, token: Token) -> None:
    first, last = found.offset + start, found.offset + state.pos
    image = Element("img", first, {name: str(value) for name, value in token.attrs.items()})
    label_end = first + 2 + len(token.content)
    # Markdown has no way to say "decorative", so an empty text is one that was left out.
    del image.attributes["alt"]
    if alt := _plain(token.children or []).strip():
        image.attributes["alt"] = alt
    # It becomes alt="", which no title makes up for.
    image.attributes["tooltip"] = image.attributes.pop("title", "")
    if is_computed(source := image.get("src")):
        place = found.offset + state.src.find(source, label_end - found.offset)
        image.compute("src", found.text[place : place + len(source)])
    image.end = last
    image.slot = Slot(first + 2, label_end, "markdown")
    if found.text[label_end:last] in ("]", "][]"):
        # The text is also the name of the reference, which must be kept.
        label = found.text[first + 2 : label_end]
        image.slot = Slot(first + 2, last - 1, "markdown", after=f"][{label}")
    found.marks.append(Mark(first, last, image))


def _plain(tokens: Sequence[Token]) -> str:
    return "".join(
        " " if token.type.endswith("break") else _plain(token.children or []) or token.content
        for token in tokens
    )


class _Parser(MarkdownIt):
    """Leaves addresses as they were written."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


@cache
def _parser(mdx: bool) -> MarkdownIt:
    parser = _Parser("commonmark", {"maxNesting": 40}).enable("table")
    parser.core.ruler.enableOnly(["normalize", "block"])
    if mdx:
        parser.disable(["code", "html_block"])
    for name, rule, note in (
        ("backticks", rules_inline.backtick, _note_code),
        ("html_inline", rules_inline.html_inline, _note_tag),
        ("link", rules_inline.link, _note_link),
        ("image", rules_inline.image, _note_image),
    ):
        parser.inline.ruler.at(name, _watched(rule, note))
    return parser
