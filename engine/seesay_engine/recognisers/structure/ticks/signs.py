"""Puts each drawn mark among the sheet's lines as a sign, as a PDF's own tick boxes arrive."""

import re
from dataclasses import replace

from seesay_engine.facts.reading import Word
from seesay_engine.pictures.strips import Rect
from seesay_engine.recognisers.structure.rulings import centre, touch
from seesay_engine.recognisers.structure.sheet import Piece, Sheet, holds, overlap
from seesay_engine.recognisers.structure.ticks.marks import Mark, find_marks

# Whether each is ticked, and whether it is a radio button.
SIGNS = {"☐": (False, False), "☑": (True, False), "○": (False, True), "◉": (True, True)}
SIGNS |= {"☒": SIGNS["☑"], "□": SIGNS["☐"]}
# What the OCR makes of a mark, when it does not pass over it.
_MISREAD = re.compile(r"[\[(]?[xX✓✔√vV]?[\])]|[^\w\s\"'(]|[口囗区回凶図]|[DO0oX](?=[A-Z][a-z]|$)")


def is_sign(piece: Piece) -> bool:
    return piece.text in SIGNS


def add_signs(sheet: Sheet) -> None:
    marks = find_marks(sheet.scene.models, sheet.grey, sheet.line_height)
    placed = {sheet.moved(mark.box): mark for mark in marks}
    real = {rect: mark for rect, mark in placed.items() if not _is_letter(sheet, rect, mark)}
    for rect, mark in real.items():
        if not mark.radio or _in_group(rect, real):
            _add(sheet, rect, mark)


def _in_group(rect: Rect, marks: dict[Rect, Mark]) -> bool:
    """A ring on its own is an icon. Radio buttons come in twos at least, and in line."""
    return any(
        mark.radio
        and abs(other.height - rect.height) <= max(2, 0.2 * rect.height)
        and min(abs(centre(other) - centre(rect)), abs(other.middle - rect.middle))
        < rect.height / 3
        for other, mark in marks.items()
        if other != rect
    )


def _lines_on(sheet: Sheet, rect: Rect) -> list[Rect]:
    return [line for line in sheet.lines if touch(line, rect, -0.3 * min(rect.height, line.height))]


def _is_letter(sheet: Sheet, rect: Rect, mark: Mark) -> bool:
    for line in _lines_on(sheet, rect):
        if rect.height < (0.62 if mark.radio and not mark.ticked else 0.42) * line.height:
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


def _add(sheet: Sheet, rect: Rect, mark: Mark) -> None:
    sign = next(sign for sign, state in SIGNS.items() if state == (mark.ticked, mark.radio))
    for line in _lines_on(sheet, rect):
        piece = sheet.piece(line)
        words = [kept for word in piece.words if (kept := _outside(sheet, word, rect))]
        before = tuple(word for word in words if centre(sheet.rect(word.box)) < centre(rect))
        after = tuple(words[len(before) :])
        parts = []
        if before:
            parts.append(
                Piece(
                    before,
                    line._replace(right=min(rect.left - 1, sheet.rect(before[-1].box).right)),
                )
            )
        if after:
            parts.append(
                Piece(after, line._replace(left=max(rect.right + 1, sheet.rect(after[0].box).left)))
            )
        sheet.replace(line, parts)
    word = Word(sign, sheet.strip(rect).box(sheet.scene.picture.image.size))
    half = max(rect.height, sheet.line_height) / 2
    sheet.replace(
        None, [Piece((word,), rect._replace(top=rect.middle - half, bottom=rect.middle + half))]
    )


def _outside(sheet: Sheet, word: Word, mark: Rect) -> Word | None:
    """The word without whatever the mark was read as."""
    box = sheet.rect(word.box)
    if overlap(box, mark) < 0.3 * min(mark.width, box.width):
        return word
    if len(word.text) == 1 or box.width < 1.3 * mark.width:
        return None
    if centre(box) < centre(mark):
        return replace(word, text=word.text.rstrip("".join(SIGNS)))
    misread = _MISREAD.match(word.text)
    text = word.text[misread.end() :] if misread else word.text
    return replace(word, text=text) if text else None
