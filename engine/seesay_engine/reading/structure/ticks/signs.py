"""Puts each drawn mark among the sheet's cells as a sign, as a PDF's own tick boxes arrive."""

import re

import numpy as np

from seesay_engine.facts.reading import Word
from seesay_engine.facts.structure import SIGNS
from seesay_engine.pictures.rects import Rect, centre, holds, overlap, touch, widened
from seesay_engine.reading.structure.sheet import Piece, Sheet
from seesay_engine.reading.structure.ticks.marks import Mark, find_marks

# What the OCR makes of a mark, when it does not pass over it.
_MISREAD = re.compile(r"[\[(]?[xX✓✔√vV]?[\])]|[^\w\s\"'(]|[口囗区回凶図]|[DO0oX](?=[A-Z][a-z]|$)")
# In shades, from the legends, icons, grids and plans that passed for marks on daily pictures.
_LEAST_CONTRAST = 35
_MOST_FILL_STEP = 50
_MOST_FILL_COLOUR = 40
_MOST_INK_AROUND = 0.12  # of the rim, which a pen's tick may cross


def is_sign(piece: Piece) -> bool:
    return piece.text in SIGNS


def add_signs(sheet: Sheet) -> None:
    """A mark stands clear, has words beside it, and is one of a kind only just before its label."""
    typed = (at for at in sheet.lines if sheet.page.is_exact(at))
    sheet.marks += [c for at in typed for c in sheet.cells_of[at] if is_sign(sheet.piece(c))]
    found = {Rect(*m.box): m for m in find_marks(sheet.models, sheet.grey, sheet.line_height)}
    marks = {
        rect: mark
        for rect, mark in found.items()
        if _looks_drawn(sheet, rect, mark) and not any(touch(rect, x, 0) for x in sheet.marks)
        if _words_beside(sheet, rect) and not _is_letter(sheet, rect, mark)
    }
    for rect, mark in marks.items():
        square = abs(rect.width - rect.height) < 0.2 * rect.height
        lone = mark.sure and square and not mark.radio
        after = (
            cell for cell in _words_beside(sheet, rect) if cell.right > rect.right + rect.width
        )
        near = lone and any(cell.left - rect.right < 1.3 * cell.height for cell in after)
        # Squares side by side with no room for words are the boxes of a code, or a pattern.
        packed = any(
            x != rect and _level(x, rect) and overlap(x, rect) > -rect.width for x in found
        )
        if (near or _in_group(rect, marks)) and not packed:
            text = next(x for x, state in SIGNS.items() if state == (mark.ticked, mark.radio))
            half = max(rect.height, sheet.line_height) / 2
            tall = rect._replace(top=rect.middle - half, bottom=rect.middle + half)
            # A mark spoils the reading of the word next to it.
            reach = rect._replace(left=rect.left - half, right=rect.right + 2 * half)
            covered = [cell for cell in _cells_on(sheet, reach) if cell not in sheet.marks]
            sheet.insert(Piece((Word(text, sheet.box([rect])),), tall), covered)


def _looks_drawn(sheet: Sheet, rect: Rect, mark: Mark) -> bool:
    """With bare paper around it, and if it is empty, inside it too."""
    edge = max(3, round(rect.height / 5))
    around = sheet.pixels(widened(rect, edge)).astype(np.int16)
    rim = np.concatenate([around[0], around[-1], around[:, 0], around[:, -1]])
    ground = np.median(rim)
    contrast = np.abs(sheet.pixels(rect) - ground).max()
    if (
        contrast < _LEAST_CONTRAST
        or (np.abs(rim - ground) > contrast / 3).mean() > _MOST_INK_AROUND
    ):
        return False
    core = widened(rect, -0.27 * min(rect.width, rect.height))
    inside = sheet.pixels(core)
    colours = np.asarray(sheet.strip(core).cut(sheet.page.picture.image)).mean(axis=(0, 1))
    paper = abs(inside.mean() - ground) < _MOST_FILL_STEP or inside.mean() > 235
    tinted = np.ptp(colours) > _MOST_FILL_COLOUR and abs(inside.mean() - ground) > 10
    return mark.ticked or bool(paper and not tinted and np.ptp(inside) < contrast / 3)


def _level(one: Rect, other: Rect) -> bool:
    return abs(one.middle - other.middle) < 0.4 * max(one.height, other.height)


def _words_beside(sheet: Sheet, rect: Rect) -> list[Rect]:
    """The cells level with a mark, in type that suits its size."""
    level = (cell for cell in sheet.cells if _level(cell, rect) and not holds(rect, cell))
    return [cell for cell in level if 0.4 < rect.height / cell.height < 1.6]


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


def _cells_on(sheet: Sheet, rect: Rect) -> list[Rect]:
    return [cell for cell in sheet.cells if touch(cell, rect, -0.3 * min(rect.height, cell.height))]


def _is_letter(sheet: Sheet, rect: Rect, mark: Mark) -> bool:
    for word in (word for cell in _cells_on(sheet, rect) for word in sheet.piece(cell).words):
        box, text = sheet.rect(word.box), word.text
        if len(text) > 1 and holds(box, rect) and not _MISREAD.fullmatch(text):
            at_start = centre(rect) - box.left < 0.7 * rect.width and _MISREAD.match(text)
            at_end = box.right - centre(rect) < 0.7 * rect.width and text[-1] in SIGNS
            # Some Chinese characters are crossed boxes.
            if not (at_start or at_end) or (mark.ticked and min(text[:2]) > "\u3000"):
                return True
        elif (
            holds(rect, box)
            and text.isdecimal()
            and (text != "0" or rect.width < 0.9 * rect.height)
        ):
            return True  # a figure in a box
    return False
