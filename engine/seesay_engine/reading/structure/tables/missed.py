"""Reads the cells that have ink but no line. The detector misses lone digits and dashes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import numpy as np

from seesay_engine.facts.reading import Word
from seesay_engine.facts.structure import UNREAD
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.rects import Rect, centre, holds, touch
from seesay_engine.reading.structure.sheet import Piece, Sheet
from seesay_engine.reading.structure.tables.rows import Entry

_SIGN = re.compile(r"[IVX]+|0|[%+×✓✔√✗✘]")
_LOOKALIKES = str.maketrans("l|ⅠOo", "III00")
_INK = 60  # shades of grey from the paper


def missed_cells(
    sheet: Sheet, rows: Sequence[Sequence[Entry]], edges: Sequence[float]
) -> list[Piece]:
    lines = [entry.rect for row in rows for entry in row]
    height = median(line.height for line in lines)
    found: list[Piece] = []
    for row in rows:
        middle = median(entry.rect.middle for entry in row)
        for column, (left, right) in enumerate(pairwise(edges)):
            if any(entry.first <= column <= entry.last for entry in row):
                continue
            cell = Rect(
                max(0, left + height / 4),
                max(0, middle - height / 2),
                right - height / 4,
                middle + height / 2,
            )
            ink = _ink(sheet, cell)
            # A line that was found is said once: here, unless it has been said already.
            known = (
                [c for c in sheet.cells if _is_part(ink, c) and sheet.piece(c).words] if ink else []
            )
            found += [
                one
                for one in sheet.free(known)
                if holds(cell, one.rect)
                and not any(touch(one.rect, line, -height / 3) for line in lines)
            ]
            if ink and not known and not any(_is_part(ink, line) for line in lines):
                rect = ink._replace(top=cell.top, bottom=cell.bottom)
                found.append(Piece(_read(sheet, rect, dash=ink.width > 2 * ink.height), rect))
    return found


def with_dashes_apart(
    sheet: Sheet, entries: Sequence[Entry], missed: Sequence[Piece]
) -> tuple[list[Entry], list[Piece]]:
    """A dash that has a cell to itself stands for nothing, and is no minus of the next cell."""
    kept, dashes = list(entries), list(missed)
    for at, entry in enumerate(entries):
        for word in (word for word in entry.piece.words if word.text == "-"):
            for index, own in enumerate(missed):
                if own.text == "–" and _is_part(own.rect, sheet.rect(word.box)):
                    rest = tuple(other for other in kept[at].piece.words if other is not word)
                    kept[at] = replace(entry, piece=replace(entry.piece, words=rest))
                    dashes[index] = replace(own, words=(replace(word, text="–"),))
    return [entry for entry in kept if entry.piece.words], dashes


def _is_part(ink: Rect, line: Rect) -> bool:
    """The first figure of an amount can reach back into the empty cell before it."""
    within = line.left < centre(ink) < line.right and line.top < ink.middle < line.bottom
    return within or touch(ink, line, -ink.height / 2)


def _read(sheet: Sheet, rect: Rect, *, dash: bool) -> tuple[Word, ...]:
    """Ink that cannot be read must not pass for an empty cell."""
    box = sheet.box([rect])
    if dash and rect.width < rect.height:
        return (Word("–", box),)
    if words := sheet.read(rect).words:
        return words
    # Alone on a page these pass for icons, but not in a cell.
    wider = rect._replace(left=rect.left - rect.height / 3, right=rect.right + rect.height / 3)
    reading = recognise(sheet.models, sheet.strip(wider).cut(sheet.page.picture.image))
    text = "".join(letter.text for letter in reading.letters).translate(_LOOKALIKES)
    sign = _SIGN.fullmatch(text) and reading.confidence > 0.5
    return (Word(text if sign else UNREAD, box, unsure=text == "0"),)


def _ink(sheet: Sheet, cell: Rect) -> Rect | None:
    grey = sheet.pixels(cell).astype(np.int16)
    if min(grey.shape) < 4:
        return None
    ink = np.abs(grey - np.median(grey)) > _INK
    for rule in sheet.rulings.down(cell.middle, cell.left - cell.height, cell.right + cell.height):
        ink[:, max(0, int(rule.left - cell.left)) : max(0, round(rule.right - cell.left))] = False
    ink[ink.mean(axis=1) > 0.9] = False
    ink[:, ink.mean(axis=0) > 0.8] = False
    across = np.flatnonzero(ink[len(ink) // 3 : -(len(ink) // 4)].any(axis=0)).tolist()
    if (len(across) < 2 and ink.sum() < len(ink) / 2) or not across:
        return None
    down = np.flatnonzero(ink[:, across].any(axis=1)).tolist()
    left, top = cell.left, cell.top
    return Rect(left + across[0], top + down[0], left + across[-1] + 1, top + down[-1] + 1)
