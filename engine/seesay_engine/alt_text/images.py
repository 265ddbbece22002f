"""Lists the images of a page, each with all that the rules need to know about it."""

import re
from bisect import bisect_right
from dataclasses import replace
from functools import cache, cached_property
from typing import Literal

from seesay_engine.alt_text import accessible_names as names
from seesay_engine.alt_text import icons
from seesay_engine.alt_text.document import Contents, Image, LinkOrButton, State
from seesay_engine.alt_text.markup.fixed_sources import fixed_source
from seesay_engine.alt_text.markup.source import SourceText
from seesay_engine.alt_text.markup.tree import Element, Slot, is_computed
from seesay_engine.alt_text.surroundings import Surroundings

_IGNORE = re.compile(r"(?:<!--|\{#|/\*|//|\.\.|comment[- ]*%\}|\{\{--)\s*seesay-ignore\b")
_IGNORE_REACH = 3  # lines, enough for a link or a figure to open first
_LAZY = ("data-src", "data-lazy-src", "data-original", "data-lazy", "data-srcset")
_CANDIDATE = re.compile(r"[\s,]*(\S*[^\s,])(?:,+(?:\s|$)|[^,]*)")
_STAND_IN = re.compile(r"(?:placeholder|loading|loader|lazy|spinner)[^/]{0,40}$", re.IGNORECASE)
_PICTURE_FILE = re.compile(r"^image/|\.(?:svg|png|jpe?g|gif|webp|avif)(?:$|\?)", re.IGNORECASE)
_COVER = "wp-block-cover__image"  # WordPress keeps a second copy of its text, which must agree
_DECORATIVE_COMMENT = re.compile(r" ?(?:<!--|\{/\*) *decorative *(?:-->|\*/\})")
_PROSE = 2000
_TAG_NAME = re.compile(r"<[\w:.-]+(?=[\s>])")
_CODE = re.compile(r"\{[{%]|<\?(?!xml)")


def read_images(page: SourceText) -> Contents:
    return _Reader(page).contents()


class _Reader:
    def __init__(self, page: SourceText) -> None:
        self._page = page
        self._root = page.parse()
        is_fragment = cache(
            lambda: (
                page.language not in ("html", "xhtml", "xhtml-1") or bool(_CODE.search(page.text))
            )
        )
        self._names = names.Names(self._root, is_fragment)
        self._around = Surroundings(self._root, self._names, self._is_image)
        self._only_icon = cache(icons.only_icon)
        self._images_in = cache(lambda control: [*filter(self._is_image, control.walk())])

    def contents(self) -> Contents:
        elements = [*self._root.walk()]
        found = [one for one in elements if self._is_image(one) or icons.looks_like_an_image(one)]
        found.sort(key=lambda element: element.start)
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
        return Contents(tuple(images), base, own, prose, self._around.title)

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.end() for found in re.finditer(r"\r\n?|\n", self._page.text)]

    def _line(self, position: int) -> int:
        return bisect_right(self._line_ends, position) + 1

    def _is_image(self, element: Element) -> bool:
        if element.tag == "area":
            return names.is_link(element)
        if element.unjudged:
            return False
        if element.tag == "svg":
            in_control = any(map(names.is_control, element.upwards()))
            return in_control or names.is_graphic(element) or icons.is_drawing(element)
        if icons.is_icon_font(element) and not names.is_graphic(element):
            control = next(filter(names.is_control, element.upwards()), None)
            return bool(control) and self._only_icon(control) is element
        if element.tag == "object":
            return bool(_PICTURE_FILE.search(f"{element.get('type')} {element.get('data')}"))
        return element.tag == "img" or names.is_image_button(element) or names.is_graphic(element)

    def _image(self, element: Element, line: int, ignored: bool) -> Image:
        name, origin = self._names.of_image(element)
        state = self._state(element, name) if self._is_image(element) else "unjudged"
        addresses, control = self._addresses(element), self._control(element)
        roleless = element.tag not in ("img", "input", "area", "object") and not names.is_graphic(
            element
        )
        slot = None
        if roleless and state != "unjudged":
            slot = self._label_slot(element) if not (control.name if control else name) else None
        elif (
            element.tag in ("img", "input", "area")
            and origin in ("", "alt")
            and state in ("shown", "empty")
            and _COVER not in element.get("class")
            and not is_computed(name)
            and (addresses or element.tag == "area")
        ):
            slot = element.slot and self._with_mark(element.slot, element)
        card, priced = self._around.card(element)
        before, after = self._around.paragraphs(element)
        written = element.attributes | element.code
        return Image(
            line,
            next(filter(None, map(written.get, (*_LAZY, "src", "srcset", "data"))), "")
            or (icons.icon_name(element) if icons.is_icon_font(element) and roleless else ""),
            addresses,
            name,
            element.code.get("alt", name or element.attributes.get("alt")),
            "ignored" if ignored else state,
            slot,
            control,
            self._around.caption(element),
            self._around.heading(element),
            element.get("tooltip") or element.get("title"),
            self._around.neighbour(element),
            (icons.pixels(element.get("width")), icons.pixels(element.get("height"))),
            _is_scripted(element),
            next(
                filter(
                    None,
                    (outer.get("lang") or outer.get("xml:lang") for outer in element.upwards()),
                ),
                "",
            ),
            is_icon=roleless and bool(control),
            is_bare_svg=roleless and not control,
            card=card,
            priced=priced,
            section=self._around.section(element),
            before=before,
            after=after,
        )

    def _with_mark(self, slot: Slot, image: Element) -> Slot:
        """How this page says that an empty text is meant, where it may have been forgotten."""
        language = self._page.language
        if slot.syntax in ("markdown", "wiki") or language == "xhtml-1":  # which have no roles
            comment = "{/* decorative */}" if language == "mdx" else "<!-- decorative -->"
            return replace(slot, mark=comment, mark_at=image.end)
        # WordPress's editor calls a block broken if it has an attribute that it did not write.
        if slot.syntax == "html" and "role" not in image.attributes and language != "blocks":
            return replace(slot, mark=' role="presentation"', mark_at=slot.end)
        return slot

    def _label_slot(self, element: Element) -> Slot | None:
        """An icon's text goes on its link or button, and a drawing's on its svg."""
        owner = next(filter(names.is_control, element.upwards()), element)
        tag = _TAG_NAME.match(self._page.text, owner.start)
        taken = "aria-label" in owner.attributes or (
            owner is element and "role" in owner.attributes
        )
        if not tag or taken or self._page.language in ("blocks", "xhtml-1"):
            return None
        label = ' role="img"' * (owner is element and owner.tag == "svg") + ' aria-label="'
        place = tag.end()
        return Slot(place, place, "html", label, '"', mark=' aria-hidden="true"', mark_at=place)

    def _state(self, element: Element, name: str) -> State:
        outers = [*element.upwards()][1:]
        # Scripts fill in the copies of an HTML template, and an image's parts have no names.
        stamped = self._page.language == "html" and not element.get("src")
        if (
            names.is_hidden(element)
            or any(
                names.is_graphic(outer) or (stamped and outer.tag == "template") for outer in outers
            )
            or (element.tag in ("img", "object") and names.is_presentational(element))
            or (not name and _DECORATIVE_COMMENT.match(self._page.text, element.end))
            or (icons.is_icon(element) and not names.is_graphic(element))
        ):
            return "silent"
        return (
            "empty"
            if element.tag == "img" and element.attributes.get("alt") == "" and not name
            else "shown"
        )

    def _control(self, element: Element) -> LinkOrButton | None:
        if element.tag == "area" or names.is_image_button(element):
            kind: Literal["link", "button"] = "link" if element.tag == "area" else "button"
            return LinkOrButton(kind, self._names.of_image(element)[0], element.get("href"))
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
        target = outer.get("href") or outer.get("to")
        words = " ".join(name.replace(self._names.of_image(element)[0], "", 1).split())
        twin = self._around.other_link_to(target, outer)
        somewhere = self._around.leads_somewhere(target)
        return LinkOrButton(kind, name, target, len(inside) == 1, leads, words, twin, somewhere)

    def _addresses(self, element: Element) -> tuple[str, ...]:
        lazy = [(element, name) for name in _LAZY if element.get(name)]
        if not lazy and _is_scripted(element) and _STAND_IN.search(element.get("src")):
            return ()
        places = lazy or [(element, name) for name in ("src", "srcset", "data")]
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
