"""Reads the cells that have ink but no line. The detector misses lone digits and dashes."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

import numpy as np

from seesay_engine.pictures.strips import Rect
from seesay_engine.recognisers.structure.rulings import touch
from seesay_engine.recognisers.structure.sheet import Piece, Sheet
from seesay_engine.recognisers.structure.tables.rows import Entry
from seesay_engine.scene.text.lines import read_line

_INK = 60  # shades of grey from the paper


def missed_cells(
    sheet: Sheet, rows: Sequence[Sequence[Entry]], edges: Sequence[float]
) -> list[Piece]:
    lines = [entry.rect for row in rows for entry in row]
    height = median(line.height for line in lines)
    found = []
    for row in rows:
        middle = median(entry.rect.middle for entry in row)
        for column, (left, right) in enumerate(pairwise(edges)):
            if any(entry.first <= column <= entry.last for entry in row):
                continue
            cell = Rect(
                left + height / 4, middle - height / 2, right - height / 4, middle + height / 2
            )
            ink = _ink(sheet, cell)
            if ink and not any(touch(ink, line, -height / 3) for line in lines):
                margin = height / 4
                strip = sheet.strip(ink._replace(left=ink.left - margin, right=ink.right + margin))
                if words := read_line(sheet.scene.models, sheet.scene.picture.image, strip).words:
                    found.append(Piece(words, ink))
    return found


def _ink(sheet: Sheet, cell: Rect) -> Rect | None:
    grey = sheet.pixels(cell).astype(np.int16)
    if min(grey.shape) < 4:
        return None
    ink = np.abs(grey - np.median(grey)) > _INK
    ink[ink.mean(axis=1) > 0.9] = False
    ink[:, ink.mean(axis=0) > 0.9] = False
    inked = np.flatnonzero(ink[len(ink) // 4 : -(len(ink) // 4)].any(axis=0))
    if inked.size < 2:
        return None
    return cell._replace(left=cell.left + int(inked[0]), right=cell.left + int(inked[-1]) + 1)
