"""Finds the pictures that a page's front matter names, for its layout to show."""

import re
from collections.abc import Iterator

from seesay_engine.alt_text.file_words import SUFFIX
from seesay_engine.alt_text.markup.tree import Element, Mark, Slot

FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \r]*\n(?= *(?:#|\[\w|[\w-]+ *[:=])).*?\n\1[ \r]*$", re.S | re.M
)
_FIELD = re.compile(r"^([ -]*)([\w.-]+) *[:=] *(.*?)[ \r]*$", re.MULTILINE)
_PICTURE = re.compile(rf"""["']?([^\s"']+{SUFFIX})["']?""", re.IGNORECASE)
_ALT_KEY = re.compile(r"(?:^|[_.-])alt(?:$|[_-]|Text)|[a-z]Alt(?:$|Text)")
_REACH = 3  # fields between a picture and its text


def find_in_front_matter(text: str) -> Iterator[Mark]:
    front = FRONT_MATTER.match(text)
    fields = [*_FIELD.finditer(text, *front.span())] if front else []
    for at, field in enumerate(fields):
        if not (picture := _PICTURE.fullmatch(field[3])) or _ALT_KEY.search(field[2]):
            continue
        image = Element("img", field.start(), {"src": picture[1]})
        if alt := _text_for(fields, at):
            value = alt[3]
            if value[:1] in ("", "|", ">") or "{{" in value:
                image.compute("alt", value)
            else:
                plain = value[1:-1] if value[0] in "\"'" else value
                image.attributes["alt"] = re.sub(r"\\(?:u0060|(.))", lambda x: x[1] or "`", plain)
                image.slot = Slot(*alt.span(3), "quoted", '"', '"')
        image.unjudged = not alt
        yield Mark(image.start, image.start, image)


def _text_for(fields: list[re.Match[str]], at: int) -> re.Match[str] | None:
    """The nearest field for alt text at its depth, before another picture or item of a list."""
    own = fields[at]
    earlier = [] if "-" in own[1] else fields[max(0, at - _REACH) : at][::-1]
    for side in (fields[at + 1 : at + 1 + _REACH], earlier):
        for field in side:
            starts_item = "-" in field[1] and side is not earlier
            if (
                len(field[1]) != len(own[1])
                or starts_item
                or (_PICTURE.fullmatch(field[3]) and not _ALT_KEY.search(field[2]))
            ):
                break
            stem = _ALT_KEY.split(field[2])[0].lower()
            if _ALT_KEY.search(field[2]) and (side is not earlier or stem in own[2].lower()):
                return field
    return None
