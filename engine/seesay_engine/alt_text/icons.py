"""Images that no img draws: icon fonts, inline SVG, and what only looks like an image."""

import re

from seesay_engine.alt_text import accessible_names as names
from seesay_engine.alt_text.file_words import SUFFIX
from seesay_engine.alt_text.markup.tree import Element

_NAMES_A_PICTURE = re.compile(rf"{SUFFIX}(?:$|[?#)'\"])", re.IGNORECASE)
_ICON_CLASS = re.compile(r"icon|(?:^|\s)(?:fa[bsrl]?|bi|ti|ri|bx|la|mdi|tf|ion|lni|uil|ph)[-\s]")
_LEAST_DRAWING_PIXELS = 120  # icons are drawn at up to about 100


def is_icon_font(element: Element) -> bool:
    """An empty element that a style sheet draws. Code or a script may give one a text."""
    if element.tag not in ("i", "span", "em", "a", "button") or element.spread:
        return False
    classes = element.get("class") or element.get("classname")
    empty = all(isinstance(child, str) and not child.strip() for child in element.children)
    return empty and bool(classes) and (element.tag == "i" or bool(_ICON_CLASS.search(classes)))


def only_icon(control: Element) -> Element | None:
    """Beside a real image, an icon is only a badge."""
    inside = [*control.walk()]
    if any(one.tag in ("img", "svg") for one in inside):
        return None
    return next(filter(is_icon_font, inside), None)


def is_icon(element: Element) -> bool:
    if element.tag != "svg":
        return is_icon_font(element)
    return any(map(names.is_control, element.upwards())) or not is_drawing(element)


def icon_name(icon: Element) -> str:
    return ".".join([icon.tag, *(icon.get("class") or icon.get("classname")).split()])


def is_drawing(svg: Element) -> bool:
    """Large, and not just words, which a screen reader reads, or a store of symbols."""
    sides = [pixels(svg.get(name)) for name in ("width", "height")]
    large = any(sides) and all(side is None or side >= _LEAST_DRAWING_PIXELS for side in sides)
    parts = {one.tag for one in svg.walk() if one.parent is svg}
    labelled = svg.get("aria-label") or "title" in parts
    shown = parts - {"defs", "symbol", "text", "style"}
    return large and bool(labelled or shown) and not names.is_presentational(svg)


def looks_like_an_image(element: Element) -> bool:
    if element.unjudged:
        return True
    if element.tag in ("svg", "canvas") or (element.component and "icon" in element.tag.lower()):
        control = next(filter(names.is_control, element.upwards()), None)
        wordless = not control or not any(
            isinstance(text, str) and text.strip()
            for one in control.walk()
            for text in one.children
        )
        named = any(one.get("aria-label") for one in (element, control) if one)
        suspect = wordless and not named and not names.is_presentational(element)
    elif element.component:
        suspect = any(map(_NAMES_A_PICTURE.search, element.attributes.values()))
    else:
        suspect = "url(" in element.get("style") and bool(
            _NAMES_A_PICTURE.search(element.get("style"))
        )
    return suspect and not names.is_hidden(element)


def pixels(length: str) -> int | None:
    found = re.fullmatch(r"\s*(\d{1,6})\s*(?:px)?\s*", length)
    return int(found[1]) if found else None
