"""Finds the pictures that front matter or a data file names, for a template to show."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from seesay_engine.alt_text.file_words import SUFFIX
from seesay_engine.alt_text.markup.tree import Element, Mark, Slot

FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \r]*\n(?= *(?:#|\[\w|[\w-]+ *[:=])).*?\n\1[ \r]*$", re.S | re.M
)
# A line of YAML, TOML or JSON, or one that starts or ends an object or a table.
_FIELD = re.compile(
    r"""^([ \t-]*)(?:"?([\w.-]+)"? *[:=] *(.*?)(?:(?<="),)?[ \r]*$|[{}\[])""", re.MULTILINE
)
_ONE_LINE = re.compile(r""""(?:\\.|[^"\\])*"|'(?:''|[^'])*'|[^"'|>\[{&*#](?:(?! #).)*""")
_PICTURE = re.compile(rf"""["']?([^\s"']+{SUFFIX})["']?""", re.IGNORECASE)
_ALT_KEY = re.compile(r"(?:^|[_.-])alt(?:$|[_-]|Text)|[a-z]Alt(?:$|Text)")
_REACH = 3  # fields between a picture and its text


def find_in_front_matter(text: str) -> Iterator[Mark]:
    front = FRONT_MATTER.match(text)
    return find_in_data(front[0] if front else "")


def find_in_data(text: str) -> Iterator[Mark]:
    fields = [*_FIELD.finditer(text)]
    for at, field in enumerate(fields):
        if not (source := _picture_in(field)):
            continue
        image = Element("img", field.start(), {"src": source})
        alt = _text_for(fields, at)
        image.unjudged = not alt
        if alt and _is_plain(alt):
            image.attributes["alt"] = _unquoted(alt[3])
            image.slot = Slot(*alt.span(3), "quoted", '"', '"')
        elif alt:
            image.compute("alt", alt[3])
        yield Mark(image.start, image.start, image)


def _picture_in(field: re.Match[str]) -> str:
    found = field[2] and not _ALT_KEY.search(field[2]) and _PICTURE.fullmatch(field[3])
    return found[1] if found else ""


def _is_plain(field: re.Match[str]) -> bool:
    """Whether its value is all on its line, and holds no code."""
    runs_on = re.compile(rf"\s*\n[ \t]{{{len(field[1]) + 1},}}\S").match(field.string, field.end())
    return bool(_ONE_LINE.fullmatch(field[3])) and not runs_on and "{{" not in field[3]


def _unquoted(value: str) -> str:
    if value[0] == '"':
        with suppress(ValueError):
            return str(json.loads(value))
    return value[1:-1].replace("''", "'") if value[0] in "\"'" else value


def _text_for(fields: list[re.Match[str]], at: int) -> re.Match[str] | None:
    """The nearest field for alt text at its depth, before another picture or item of a list."""
    own = fields[at]
    earlier = [] if "-" in own[1] else fields[max(0, at - _REACH) : at][::-1]
    for side in (fields[at + 1 : at + 1 + _REACH], earlier):
        for field in side:
            starts_item = "-" in field[1] and side is not earlier
            if not field[2] or len(field[1]) != len(own[1]) or starts_item or _picture_in(field):
                break
            stem = _ALT_KEY.split(field[2])[0].lower()
            if _ALT_KEY.search(field[2]) and (side is not earlier or stem in own[2].lower()):
                return field
    return None
