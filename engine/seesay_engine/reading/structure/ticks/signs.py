"""Puts each drawn mark among the sheet's lines as a sign, as a PDF's own tick boxes arrive."""

import re
from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.reading import Word
from seesay_engine.facts.structure import SIGNS
from seesay_engine.pictures.rects import Rect, centre, holds, touch
from seesay_engine.reading.structure.sheet import Piece, Sheet
from seesay_engine.reading.structure.ticks.marks import Mark, find_marks

# What the OCR makes of a mark, when it does not pass over it.
_MISREAD = re.compile(r"[\[(]?[xX✓✔√vV]?[\])]|[^\w\s\"'(]|[口囗区回凶図]|[DO0oX](?=[A-Z][a-z]|$)")


def is_sign(piece: Piece) -> bool:
    return piece.text in SIGNS


def add_signs(sheet: Sheet) -> list[Rect]:
    """Gives the places of the signs, from the top down."""
    marks = find_marks(sheet.models, sheet.grey, sheet.line_height)
    placed = {sheet.moved(mark.box): mark for mark in marks}
    real = {rect: mark for rect, mark in placed.items() if not _is_letter(sheet, rect)}
    kept = (
        rect
        for rect, mark in real.items()
        if (mark.sure and not mark.radio) or _in_group(rect, real)
    )
    return sorted((_add(sheet, rect, real[rect]) for rect in kept), key=lambda rect: rect.top)


def _in_group(rect: Rect, marks: dict[Rect, Mark]) -> bool:
    """Whether one like it is in line with it, and either is clear. A ring on its own is an icon."""
    return any(
        (mark.sure or marks[rect].sure)
        and mark.radio == marks[rect].radio
        and abs(other.height - rect.height) <= max(2, 0.2 * rect.height)
        and min(abs(centre(other) - centre(rect)), abs(other.middle - rect.middle))
        < rect.height / 3
        for other, mark in marks.items()
        if other != rect
    )


def _lines_on(sheet: Sheet, rect: Rect) -> list[Rect]:
    return [line for line in sheet.lines if touch(line, rect, -0.3 * min(rect.height, line.height))]


def _is_stack(line: Rect) -> bool:
    """The detector takes a column of marks for one tall line."""
    return line.height > 1.5 * line.width


def _is_letter(sheet: Sheet, rect: Rect) -> bool:
    for line in _lines_on(sheet, rect):
        if _is_stack(line) or not sheet.piece(line).words:
            continue
        if rect.height < 0.42 * line.height:
            return True
        for word in sheet.piece(line).words:
            box = sheet.rect(word.box)
            if len(word.text) > 1 and holds(box, rect) and not _MISREAD.fullmatch(word.text):
                at_start = centre(rect) - box.left < 0.7 * rect.width and _MISREAD.match(word.text)
                at_end = box.right - centre(rect) < 0.7 * rect.width and word.text[-1] in SIGNS
                if not (at_start or at_end):
                    return True
            elif (
                holds(rect, box)
                and word.text.isdecimal()
                and (word.text != "0" or rect.width < 0.9 * rect.height)
            ):
                return True  # a figure in a box
    return False


def _add(sheet: Sheet, rect: Rect, mark: Mark) -> Rect:
    text = next(sign for sign, state in SIGNS.items() if state == (mark.ticked, mark.radio))
    half = max(rect.height, sheet.line_height) / 2
    sign = Piece(
        (Word(text, sheet.strip(rect).box(sheet.picture.image.size)),),
        rect._replace(top=rect.middle - half, bottom=rect.middle + half),
    )
    lines = _lines_on(sheet, rect)
    rest = [part for line in lines if not _is_stack(line) for part in _beside(sheet, line, rect)]
    sheet.replace(lines, sorted([sign, *rest], key=lambda piece: piece.rect.left))
    return sign.rect


def _beside(sheet: Sheet, line: Rect, mark: Rect) -> Iterator[Piece]:
    """What a line has on each side of a mark. It is read again, as the mark spoils a reading."""
    gap = line.height / 5
    for side in (line._replace(right=mark.left - gap), line._replace(left=mark.right + gap)):
        if side.width < line.height / 3:
            continue
        if sheet.is_exact(line):
            words = sheet.piece(line).words
            words = tuple(w for w in words if holds(side, sheet.rect(w.box)))
            words = tuple(replace(w, text=w.text.strip("".join(SIGNS)) or w.text) for w in words)
        else:
            words = sheet.read(side).words
        if words:
            yield Piece(words, side)
