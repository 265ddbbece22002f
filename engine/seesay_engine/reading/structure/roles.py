"""Tells headings and the items of lists from other paragraphs."""

import re
from heapq import nlargest
from statistics import median

import numpy as np

from seesay_engine.facts.reading import Paragraph
from seesay_engine.facts.structure import Heading, ListItem
from seesay_engine.facts.text import CELL_BREAK
from seesay_engine.pictures.rects import Rect
from seesay_engine.reading.structure.sheet import Sheet

_ITEM = re.compile(r"[•◦▪■●‣·]|([-–*]|\(?(\d{1,2}|[a-z])[.)])\s+\S")
_LONGEST_HEADING = 16  # words
_SAMPLES = 5
# Times the body's letters, in height and in the thickness of their strokes.
_LARGE = 1.4
_BOLD = 1.25


def with_role(sheet: Sheet, paragraph: Paragraph) -> Paragraph:
    if type(paragraph) is not Paragraph or paragraph.role != "content" or not paragraph.words:
        return paragraph
    first = sheet.rect(paragraph.words[0].box)
    line = min(
        sheet.lines.values(), key=lambda r: abs(r.left - first.left) + abs(r.top - first.top)
    )
    if level := heading_level(sheet, line, paragraph.text):
        return Heading(**vars(paragraph), level=level)
    if _ITEM.match(paragraph.text) or _has_bullet(sheet, line):
        return ListItem(**vars(paragraph))
    return paragraph


def heading_level(sheet: Sheet, line: Rect, text: str) -> int:
    """From 1 for the largest type to 3 for type that is only bold, or 0 for no heading."""
    short = len(text.split()) <= _LONGEST_HEADING and CELL_BREAK not in text
    worded = sum(map(str.isalpha, text)) > max(2, len(text) / 2) and not text[0].islower()
    if not (short and worded) or text.endswith((".", ",", ";")) or len(sheet.lines) < 2:
        return 0
    others = (other for other in sheet.lines.values() if other != line)
    body = nlargest(_SAMPLES, others, key=lambda other: other.width / other.height)
    size = line.height / median(other.height for other in body)
    if size <= 0.88:
        return 0
    weight = sheet.stroke(line) / max(0.1, median(map(sheet.stroke, body)))
    if (size > _LARGE and weight > 1.1) or weight > _BOLD:
        return 1 if size > 1.65 else 2 if size > 1.2 else 3
    return 0


def _has_bullet(sheet: Sheet, line: Rect) -> bool:
    """Whether a dot stands before the line. Most are not read, or are not text at all."""
    height = line.height
    grey = sheet.pixels(
        line._replace(left=line.left - 1.3 * height, right=line.left - 0.12 * height)
    )
    if min(grey.shape) < 5:
        return False
    ink = np.abs(grey - np.median(grey)) > 60
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    if not rows.size:
        return False
    tall, wide = np.ptp(rows) + 1, np.ptp(columns) + 1
    midway = abs(rows.mean() / len(ink) - 0.52) < 0.2
    return bool(
        midway and 0.14 * height < tall < 0.45 * height and abs(tall - wide) <= 1 + tall / 5
    )
