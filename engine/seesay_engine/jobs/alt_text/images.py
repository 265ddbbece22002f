"""Lists the images of a page, each with all that the rules need to know about it."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

from seesay_engine.jobs.alt_text import names
from seesay_engine.jobs.alt_text.markup.fixed_sources import fixed_source
from seesay_engine.jobs.alt_text.markup.page import Page
from seesay_engine.jobs.alt_text.markup.tree import Element, Slot, is_computed

_IGNORE = re.compile(r"(?:<!--|\{#|/\*|//|\.\.|comment[- ]*%\}|\{\{--)\s*seesay-ignore\b")
_IGNORE_REACH = 3  # lines, enough for a link or a figure to open first
_LAZY = ("data-src", "data-lazy-src", "data-original", "data-lazy", "data-srcset")
_CANDIDATE = re.compile(r"[\s,]*(\S*[^\s,])(?:,+(?:\s|$)|[^,]*)")
_STAND_IN = re.compile(r"(?:placeholder|loading|loader|lazy|spinner)[^/]{0,40}$", re.IGNORECASE)
_PROSE = 2000
_CODE = re.compile(r"\{[{%]|<\?(?!xml)")


@dataclass(frozen=True)
class Control:
    """The link or button that an image is, or is inside."""

    kind: Literal["link", "button"]
    name: str
    target: str
    alone: bool  # it holds no other image
    leads: bool  # this is the image to blame if the control has no name


@dataclass(frozen=True)
class Image:
    line: int
    source: str  # as written
    addresses: tuple[str, ...]  # where its picture may be, best first; none if code decides
    name: str  # what a screen reader says; see `is_computed`
    alt: str | None
    state: Literal["shown", "empty", "silent", "ignored"]  # empty is alt=""
    control: Control | None
    caption: str
    size: tuple[int | None, int | None]  # as shown
    scripted: bool  # a script or a style may swap its picture
    language: str
    slot: Slot | None  # None where writing alt text would be unsafe, or would not help


@dataclass(frozen=True)
class Contents:
    images: tuple[Image, ...]
    base: str
    own_address: str
    prose: str

    @classmethod
    def from_json(cls, stored: Any) -> "Contents":
        """The inverse of `asdict`, after JSON has turned its tuples into lists."""
        images = (
            image
            | {name: tuple(image[name]) for name in ("addresses", "size")}
            | {"control": image["control"] and Control(**image["control"])}
            | {"slot": image["slot"] and Slot(**image["slot"])}
            for image in stored["images"]
        )
        return cls(**stored | {"images": tuple(Image(**image) for image in images)})


def read_images(page: Page) -> Contents:
    return _Reader(page).contents()


class _Reader:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._root = page.parse()
        is_fragment = cache(lambda: page.language != "html" or bool(_CODE.search(page.text)))
        self._names = names.Names(self._root, is_fragment)
        self._caption_of = cache(self._caption)
        self._images_in = cache(lambda control: [*filter(self._is_image, control.walk())])

    def contents(self) -> Contents:
        elements = [*self._root.walk()]
        found = sorted(filter(self._is_image, elements), key=lambda element: element.start)
        lines = [self._line(element.start) for element in found]
        ignored: set[int] = set()
        for comment in _IGNORE.finditer(self._page.text):
            line = self._line(comment.start())
            following = lines[bisect_right(lines, line - 1) :][:1]
            ignored.update(number for number in following if number <= line + _IGNORE_REACH)
        images = (self._image(one, at, at in ignored) for one, at in zip(found, lines, strict=True))
        heads = {one.get("rel") or one.tag: one.get("href") for one in reversed(elements)}
        base, own = ("" if is_computed(x := heads.get(k, "")) else x for k in ("base", "canonical"))
        shown = (one for one in elements if one.tag not in ("script", "style", "code", "pre"))
        prose = " ".join(text for one in shown for text in one.children if isinstance(text, str))
        prose = " ".join(re.findall(r"[^\W\d_]+", prose[: 50 * _PROSE]))[:_PROSE]
        return Contents(tuple(images), base, own, prose)

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.end() for found in re.finditer(r"\r\n?|\n", self._page.text)]

    def _line(self, position: int) -> int:
        return bisect_right(self._line_ends, position) + 1

    def _is_image(self, element: Element) -> bool:
        if element.tag == "area":
            return names.is_link(element)
        if element.tag == "svg" and any(map(names.is_control, element.upwards())):
            return True
        return element.tag == "img" or names.is_image_button(element) or names.is_graphic(element)

    def _image(self, element: Element, line: int, ignored: bool) -> Image:
        name, origin = self._names.of_image(element)
        state = self._state(element, name)
        addresses = self._addresses(element)
        writable = (
            element.tag in ("img", "input", "area")
            and origin in ("", "alt")
            and state != "silent"
            and not is_computed(name)
            and (bool(addresses) or element.tag == "area")
        )
        figure = next((outer for outer in element.upwards() if outer.tag == "figure"), None)
        written = element.attributes | element.code
        return Image(
            line,
            next(filter(None, map(written.get, (*_LAZY, "src", "srcset"))), ""),
            addresses,
            name,
            element.code.get("alt", name or element.attributes.get("alt")),
            "ignored" if ignored else state,
            self._control(element),
            self._caption_of(figure) if figure else "",
            (_pixels(element.get("width")), _pixels(element.get("height"))),
            _is_scripted(element),
            next(filter(None, (outer.get("lang") for outer in element.upwards())), ""),
            element.slot if writable else None,
        )

    def _caption(self, figure: Element) -> str:
        parts = (child for child in figure.children if isinstance(child, Element))
        caption = next((part for part in parts if part.tag == "figcaption"), None)
        return " ".join(self._names.text_in(caption).split()) if caption else ""

    def _state(self, element: Element, name: str) -> Literal["shown", "empty", "silent"]:
        outers = [*element.upwards()][1:]
        # Scripts fill in the copies of an HTML template, and an image's parts have no names.
        stamped = self._page.language == "html" and not element.get("src")
        if (
            names.is_hidden(element)
            or any(
                names.is_graphic(outer) or (stamped and outer.tag == "template") for outer in outers
            )
            or (element.tag == "img" and names.is_presentational(element))
            or (element.tag == "svg" and not names.is_graphic(element))
        ):
            return "silent"
        return (
            "empty"
            if element.tag == "img" and element.attributes.get("alt") == "" and not name
            else "shown"
        )

    def _control(self, element: Element) -> Control | None:
        if element.tag == "area" or names.is_image_button(element):
            kind: Literal["link", "button"] = "link" if element.tag == "area" else "button"
            return Control(kind, self._names.of_image(element)[0], "", alone=True, leads=True)
        outer = next(filter(names.is_control, element.upwards()), None)
        if outer is None or names.is_hidden(outer):
            return None
        name, inside = self._names.of_control(outer), self._images_in(outer)
        # Of several images, those with no alt at all are reported each for itself.
        ranked = [one for one in inside if not name and self._state(one, "") == "empty"]
        ranked += (
            inside if not name and all(self._state(one, "") == "silent" for one in inside) else []
        )
        leads = len(inside) == 1 or element in ranked[:1]
        kind = "link" if names.is_link(outer) else "button"
        return Control(kind, name, outer.get("href"), len(inside) == 1, leads)

    def _addresses(self, element: Element) -> tuple[str, ...]:
        lazy = [(element, name) for name in _LAZY if element.get(name)]
        if not lazy and _is_scripted(element) and _STAND_IN.search(element.get("src")):
            return ()
        places = lazy or [(element, "src"), (element, "srcset")]
        if element.parent and element.parent.tag == "picture":
            sources = (one for one in element.parent.walk() if one.tag == "source")
            places += ((one, name) for one in sources for name in ("data-srcset", "srcset"))
        addresses: list[str] = []
        for owner, name in places:
            value: str | None = owner.get(name).strip()
            if name in owner.code:
                value = fixed_source(owner.code[name], self._page.text)
            if value is None:
                return ()
            addresses += _CANDIDATE.findall(value) if name.endswith("srcset") else [value]
        # Beside a real address, an inline picture is only a stand-in.
        unique = dict.fromkeys(filter(None, addresses))
        return tuple(sorted(unique, key=lambda address: address.startswith("data:")))


def _is_scripted(element: Element) -> bool:
    hooks = any(name.startswith(("data-", "onload")) for name in element.attributes)
    return hooks or "url(" in element.get("style")


def _pixels(length: str) -> int | None:
    found = re.fullmatch(r"\s*(\d{1,6})\s*(?:px)?\s*", length)
    return int(found[1]) if found else None
