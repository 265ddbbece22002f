"""What a screen reader calls an element, by the accessible-name rules."""

import re
from collections.abc import Callable

from seesay_engine.alt_text.markup.tree import COMPUTED, Element, is_computed

_LINK_ROLES = frozenset("link doc-backlink doc-biblioref doc-glossref doc-noteref".split())
_GRAPHIC_ROLES = frozenset("img image graphics-document graphics-symbol".split())
_NEVER_SHOWN = frozenset("script style defs symbol desc metadata".split())
_UNDISPLAYED = re.compile(r"""display\s*:\s*["']?none""", re.IGNORECASE)
_VISIBILITY = re.compile(r"""visibility\s*:\s*["']?(hidden|collapse|visible)""", re.IGNORECASE)
_KEEPS_ROLE = ("tabindex", "aria-label", "aria-labelledby", "aria-describedby")


def role_of(element: Element) -> str:
    return next(iter(element.get("role").lower().split()), "")


def is_image_button(element: Element) -> bool:
    return element.tag == "input" and element.get("type").lower() == "image"


def is_link(element: Element) -> bool:
    has_target = "href" in element.attributes or "to" in element.attributes
    return role_of(element) in _LINK_ROLES or (element.tag in ("a", "area") and has_target)


def is_control(element: Element) -> bool:
    return is_link(element) or "button" in (element.tag, role_of(element))


def is_graphic(element: Element) -> bool:
    """Whether its role makes it an image, whatever its tag."""
    return role_of(element) in _GRAPHIC_ROLES and not element.component


def is_presentational(element: Element) -> bool:
    overruled = any(name in element.attributes for name in _KEEPS_ROLE)
    return role_of(element) in ("none", "presentation") and not overruled


def _style(element: Element) -> str:
    code = element.code.get("style", "")
    # An object of plain values, as in JSX, is as certain as a string.
    return code if code.startswith("{{") and "?" not in code else element.get("style")


def _hides_content(element: Element) -> bool:
    hidden = element.attributes.get("hidden", "false")
    return (
        element.tag in _NEVER_SHOWN
        or element.get("aria-hidden").strip().lower() == "true"
        or (hidden not in ("false", "until-found") and not is_computed(hidden))
        or bool(_UNDISPLAYED.search(_style(element)))
    )


def is_hidden(element: Element) -> bool:
    if any(_hides_content(outer) for outer in element.upwards()):
        return True
    settings = (_VISIBILITY.search(_style(outer)) for outer in element.upwards())
    return next((found[1].lower() != "visible" for found in settings if found), False)


class Names:
    """Names within one page. One that code decides holds the character COMPUTED."""

    def __init__(self, root: Element, is_fragment: Callable[[], bool]) -> None:
        self._by_id = {
            element.get("id"): element for element in reversed([*root.walk()]) if element.get("id")
        }
        self._is_fragment = is_fragment
        self._controls: dict[Element, str] = {}

    def of_image(self, image: Element) -> tuple[str, str]:
        """The name, and where it comes from."""
        if image.spread or any(is_computed(image.get(name)) for name in ("role", "aria-hidden")):
            return COMPUTED, "code"
        drawn_title = (c for c in image.children if isinstance(c, Element) and c.tag == "title")
        has_alt = image.tag in ("img", "area", "input")
        for origin, text in (
            ("aria-labelledby", self._labels(image)),
            ("aria-label", image.get("aria-label")),
            ("alt", image.get("alt") if has_alt else ""),
            ("title", self.text_in(next(drawn_title, Element("", 0)))),
            ("title", image.get("title")),
            ("value", image.get("value") if image.tag == "input" else ""),
        ):
            if name := " ".join(text.split()):
                return name, origin
        return "", ""

    def of_control(self, control: Element) -> str:
        if control not in self._controls:
            name = self._labels(control).strip() or self._said(control)
            self._controls[control] = COMPUTED if control.spread else " ".join(name.split())
        return self._controls[control]

    def text_in(self, element: Element, *, labelling: bool = False) -> str:
        return "".join(
            child if isinstance(child, str) else self._said(child, labelling=labelling)
            for child in element.children
        )

    def _said(self, element: Element, *, labelling: bool = False) -> str:
        if _hides_content(element):
            return ""
        if element.tag == "use":  # it is called what its symbol is, which may be in another file
            symbol = self._by_id.get((element.get("href") or element.get("xlink:href"))[1:])
            titled = not symbol or any(one.tag == "title" for one in symbol.walk())
            return COMPUTED * titled
        if element.component or element.spread or element.unjudged:
            return COMPUTED
        if element.tag == "img" and is_presentational(element):
            return ""
        # Labels are followed once only, so that two which name each other come to an end.
        labels = "" if labelling else self._labels(element)
        own = (labels, element.get("aria-label"), element.get("alt"))
        inside = self.text_in(element, labelling=labelling)
        return next((text for text in (*own, inside, element.get("title")) if text.strip()), inside)

    def _labels(self, element: Element) -> str:
        texts = []
        for name in element.get("aria-labelledby").split():
            label = self._by_id.get(name)
            if is_computed(name) or (label is None and self._is_fragment()):
                texts.append(COMPUTED)  # the label may be in another template
            elif label:
                texts.append(
                    self._said(label, labelling=True) or self.text_in(label, labelling=True)
                )
        return " ".join(texts)
