"""Finds the tags of HTML, and of the languages that look like it, and where their values are."""

import html
import re
from html.parser import HTMLParser

from seesay_engine.alt_text.markup.components import Component, Components
from seesay_engine.alt_text.markup.tree import (
    COMPUTED,
    CONTROL,
    Element,
    Mark,
    Slot,
    is_computed,
)

_SPACE = r" \t\n\r\f"
_NAME = re.compile(rf"</?([^{_SPACE}/>{COMPUTED}{CONTROL}]*)")
_ATTRIBUTE = re.compile(
    rf"([^{_SPACE}/>][^{_SPACE}/>=]*)"
    rf"""(?:[{_SPACE}]*=[{_SPACE}]*("[^"]*"|'[^']*'|[^{_SPACE}>]*))?"""
)
# How Vue, Alpine, Angular and Thymeleaf compute one attribute, and then any or all of them.
_BOUND = re.compile(r"(?:[vx]-bind:|:|th:|ng-attr-|ng-|\[attr\.|\[)([\w-]+)[\].\w]*")
_SPREAD = re.compile(r"(?:[vx]-bind|data-bind|th:attr)(?:\..*)?|(?:v-bind)?:\[.*|[{@].*[({}].*")
_FILLED = frozenset(
    "v-text v-html v-t x-text x-html th:text ng-bind data-i18n set:html set:text".split()
)
_SHORTHAND = re.compile(r"\{(\w+)\}")  # Svelte's {src} is src={src}
_ELEMENT = re.compile(r"[a-z][a-zA-Z\d]*")
_RAW_TEXT = ("script", "style", "textarea", "xmp", "iframe", "noembed", "noframes")


def find_tags(text: str, hidden: str, components: Components) -> list[Mark]:
    """The tags in `hidden`, which is `text` with its code overwritten."""
    finder = _Finder(text, hidden, components)
    # Not closed: a browser too ignores whatever follows a tag or comment that never ends.
    finder.feed(hidden)
    return finder.marks


def attribute_slot(start: int, end: int, written: str) -> Slot:
    """The place of a value that is `written` from `start` to `end`, with any quotes."""
    quote = "'" if written.startswith("'") else '"'
    return Slot(start, end, "html", quote, quote)


class _Finder(HTMLParser):
    CDATA_CONTENT_ELEMENTS = _RAW_TEXT  # type: ignore[misc]

    def __init__(self, text: str, hidden: str, components: Components) -> None:
        super().__init__()
        self.marks: list[Mark] = []
        self._text, self._hidden, self._components = text, hidden, components
        self._lines = [0, *(match.end() for match in re.finditer("\n", hidden))]

    def _position(self) -> int:
        line, column = self.getpos()
        return self._lines[line - 1] + column

    def _name_at(self, start: int) -> tuple[str, int]:
        found = _NAME.match(self._hidden, start)
        return (found[1], found.end()) if found else ("", start)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        start = self._position()
        written = self.get_starttag_text() or ""
        end = start + len(written)
        name, after_name = self._name_at(start)
        tag, kind = self._components.tag_for(name), self._components.picture(name)
        element = Element(tag, start, component=not _ELEMENT.fullmatch(tag) or tag == "slot")
        self._read_attributes(element, kind, after_name, end - 1)
        # Code behind the page gives such a control its picture, and perhaps its text.
        element.spread |= kind.name.startswith("asp:") and not element.get("src")
        closed = written.endswith("/>") and (tag != "a" or written[-3] in "\"' ")
        self.marks.append(Mark(start, end, element, tag if closed else ""))

    def handle_startendtag(self, tag: str, attrs: object) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        start = self._position()
        end = self._hidden.find(">", start) + 1
        self.marks.append(
            Mark(start, end, closes=self._components.tag_for(self._name_at(start)[0]))
        )

    def handle_comment(self, data: str) -> None:
        start = self._position()
        self.marks.append(Mark(start, self._hidden.find(">", start + len(data) + 2) + 1))

    def handle_decl(self, decl: str) -> None:
        self.handle_comment(decl)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Browsers take "<![" for a comment, where Python's parser may give up."""
        return self.parse_bogus_comment(i)

    def _read_attributes(self, element: Element, kind: Component, start: int, end: int) -> None:
        # A new attribute goes after the source, or else after the tag's name.
        place, alt, shouting = start, None, False
        for found in _ATTRIBUTE.finditer(self._hidden, start, end):
            name, written = kind.attribute(found[1].lower()), found[2] or ""
            quoted = written[:1] in ("'", '"')
            first, last = found.start(2) + quoted, found.end(2) - quoted
            value = html.unescape(self._hidden[first:last])
            if short := _SHORTHAND.fullmatch(self._text, *found.span()):
                element.compute(kind.attribute(short[1].lower()), short[0])
            elif is_computed(name):
                # A condition around other attributes hides nothing, but is no place to write.
                element.spread |= COMPUTED in name
                place = 0
                if name := name.strip(COMPUTED + CONTROL):
                    element.compute(name, self._text[first:last])
            elif _SPREAD.fullmatch(name) or (written[:1] == "{" and written[-1] != "}"):
                element.spread = True
            elif bound := _BOUND.fullmatch(name):
                element.compute(kind.attribute(bound[1]), f"{{{value}}}")
            elif name in _FILLED:
                element.children.append(COMPUTED)
            elif name in element.attributes:
                continue
            elif is_computed(value) or written[:1] == "{":
                element.compute(name, self._text[first:last])
            else:
                element.attributes[name] = value
            if name == "alt" and found[2] is None:
                alt = Slot(found.end(), found.end(), "html", '="', '"')
            elif name == "alt":
                # In alt=photo/> the slash is taken for part of the value, but was not meant so.
                slash = not quoted and found.end() == end and written.endswith("/")
                alt = attribute_slot(found.start(2), found.end(2) - slash, written)
            elif name.lstrip(":") == "src" and place and written and not written.endswith("/"):
                place, shouting = found.end(), found[1].isupper()
        if place:
            quote = "'" if self._hidden[place - 1] == "'" else '"'
            added = f" {kind.alt.upper() if shouting else kind.alt}={quote}"
            element.slot = alt or Slot(place, place, "html", added, quote)
