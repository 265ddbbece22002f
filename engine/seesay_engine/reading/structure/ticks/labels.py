"""Ties each tick box or radio button to the words that name it."""

from collections.abc import Sequence
from statistics import fmean

from seesay_engine.facts.structure import SIGNS, Tick
from seesay_engine.facts.text import join_lines
from seesay_engine.reading.structure.sheet import Piece, Sheet, beside, words_of
from seesay_engine.reading.structure.ticks.signs import is_sign

_NEAR = 3  # line heights, to a label on the right


def ticks_at(sheet: Sheet, piece: Piece) -> list[Tick]:
    """All that are level with a line, if it is a mark or next to one."""
    signs = sheet.free(sorted(cell for cell in sheet.marks if beside(cell, piece.rect)))
    if not signs or not {*signs} & {piece, sheet.next_to(piece, -1), sheet.next_to(piece, 1)}:
        return []
    left, right = ([_label(sheet, sign, side) for sign in signs] for side in (-1, 1))
    # "Yes ☐ No ☐" and "☐ Yes ☐ No" are told apart by their ends, and else by their spaces.
    if all(left) and all(right):
        leftward = 1.5 * _mean_gap(signs, left) < _mean_gap(signs, right)
    else:
        leftward = sum(map(bool, left)) > sum(map(bool, right))
    labels = left if leftward else right
    return [_tick(sheet, sign, label) for sign, label in zip(signs, labels, strict=True) if label]


def _label(sheet: Sheet, sign: Piece, side: int) -> Piece | None:
    other = sheet.next_to(sign, side)
    if not other or is_sign(other) or not any(map(str.isalnum, other.text)):
        return None
    if side > 0:
        return other if _gap(sign, other) < _NEAR * other.rect.height else None
    return other


def _gap(one: Piece, other: Piece) -> float:
    return max(one.rect.left - other.rect.right, other.rect.left - one.rect.right)


def _mean_gap(signs: Sequence[Piece], labels: Sequence[Piece | None]) -> float:
    return fmean(_gap(sign, label) for sign, label in zip(signs, labels, strict=True) if label)


def _tick(sheet: Sheet, sign: Piece, label: Piece) -> Tick:
    lines = [label]
    while (below := sheet.under(lines[-1], 1.45)) and _goes_on(sheet, lines[-1], below):
        lines.append(below)
    ticked, radio = SIGNS[sign.text]
    place = sheet.place([piece.rect for piece in (sign, *lines)])
    text = join_lines(line.words for line in lines).rstrip(":")
    return Tick(text, ticked, place, radio, words_of([sign, *lines]))


def _goes_on(sheet: Sheet, above: Piece, below: Piece) -> bool:
    neighbours = filter(None, (below, sheet.next_to(below, -1), sheet.next_to(below, 1)))
    own_mark = any(
        is_sign(each) and abs(each.rect.middle - below.rect.middle) < 0.3 * below.rect.height
        for each in neighbours
    )
    long = above.rect.width > 18 * above.rect.height and not above.text.endswith(".")
    return not own_mark and (below.text[0].islower() or long)
