"""Ties a form's answers to their labels: by a colon, by a rule to write on, or by a box."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from seesay_engine.facts.structure import Field
from seesay_engine.facts.text import CELL_BREAK, join_lines
from seesay_engine.pictures.rects import Rect, centre, overlap, touch
from seesay_engine.reading.structure.sheet import Piece, Sheet, words_of
from seesay_engine.reading.structure.tables.rows import is_figure
from seesay_engine.reading.structure.ticks.signs import is_sign

_LONGEST_LABEL = 7  # words
_LONGEST_INLINE = 5
_MOST_LINES = 4
_COLONS = (":", "：")
_JOINT = re.compile(r"(?<=[^\W\d]{2}:)(?=[\w(])_*|_{2,}")
_MARK = re.compile(r"\(\w?\)")
_NUMBERED = re.compile(r"(?i)(no\.|nr\.|#)$")


def fields_at(sheet: Sheet, piece: Piece) -> list[Field]:
    """Those that start in a line, or the one of which it is the answer."""
    before = sheet.next_to(piece, -1)
    if before and not _captioned(sheet, before) and (found := list(_starting_in(sheet, before))):
        return found
    captioned = [] if _has_colon(piece) else _captioned(sheet, piece)
    return captioned or list(_starting_in(sheet, piece))


def _captioned(sheet: Sheet, value: Piece) -> list[Field]:
    """An answer on a rule, with its label in small print under that."""
    rect, rule = value.rect, _rule_under(sheet, value)
    label = sheet.under(value, 1.6) if rule and rule.top < rect.bottom + rect.height / 4 else None
    if not (rule and label and _may_be_label(label)) or len(label.words) > 4 or _has_colon(label):
        return []
    small = label.rect.height < 0.85 * min(rect.height, 1.1 * sheet.line_height)
    printed = small or (
        label.text.isupper() and not value.text.isupper() and label.rect.height < rect.height
    )
    starts = -3 * rect.height < label.rect.left - rule.left < rect.height
    if not (printed and starts) or label.rect.middle < rule.middle or _rule_under(sheet, label):
        return []
    if any(touch(rule, wall, 3) for wall in sheet.rulings.upright):
        return []  # the lid of the next box, whose label this is
    # In the order of the page, and without the mark that numbers it.
    marked = len(value.words) > 1 and _MARK.fullmatch(value.words[0].text)
    found = _field(sheet, label, [sheet.part(value, 1) if marked else value], "")
    return [replace(found, words=words_of([value, label]), printed=f"{value.text}\n{label.text}")]


def _parted(piece: Piece) -> Piece:
    """With the space put back between a label and an answer that were read as one word."""
    words = (
        replace(word, text=text) for word in piece.words for text in _JOINT.split(word.text) if text
    )
    return Piece(tuple(words) or piece.words, piece.rect)


def _starting_in(sheet: Sheet, piece: Piece) -> Iterator[Field]:
    piece = _parted(piece)
    starts = _labels_in(sheet, piece) or _label_before_rule(sheet, piece)
    for (start, stop), (end, _) in zip(starts, [*starts[1:], (len(piece.words), 0)], strict=False):
        label = sheet.part(piece, start, stop)
        if stop < end:
            value = sheet.part(piece, stop, end)
            last = end == len(piece.words)
            yield _field(sheet, label, _with_more(sheet, value) if last else [value], " ")
        elif end < len(piece.words):
            yield _field(sheet, label, [], "")
        elif found := _answered(sheet, label):
            yield found
    if not starts and _may_be_label(piece) and (found := _answered(sheet, piece)):
        yield found


def _labels_in(sheet: Sheet, piece: Piece) -> list[tuple[int, int]]:
    """The ranges of words that are labels with a colon. The first starts the line."""
    words = [word.text for word in piece.words]
    ends = [at + 1 for at, word in enumerate(words) if word.endswith(_COLONS)]
    if not ends and len(words) > 1:
        ends = [at + 1 for at, word in enumerate(words[:3]) if _NUMBERED.search(word) and at]
    if not ends or not _may_be_label(sheet.part(piece, 0, ends[0])):
        return []
    if ends[0] < len(words) and (ends[0] > _LONGEST_INLINE or _is_running_text(sheet, piece)):
        return []
    found = [(0, ends[0])]
    for end in ends[1:]:
        # A later label starts after the widest space before its colon.
        options = range(max(found[-1][1], end - 4), end)
        start = max(options, key=lambda at: _space_before(sheet, piece, at))
        if start == found[-1][1] and len(options) > 1:
            start = end - 1
        if words[start][0].isupper():
            found.append((start, end))
    return found


def _label_before_rule(sheet: Sheet, piece: Piece) -> list[tuple[int, int]]:
    """The words of a line that come before the rule on which the rest is written."""
    rect, places = piece.rect, [sheet.rect(word.box) for word in piece.words]
    rule = _rule_under(sheet, sheet.part(piece, len(places) - 1))
    if not rule or rule.right < rect.right + rect.height / 4:
        return []
    count = sum(centre(place) < rule.left for place in places)
    if not 0 < count < len(places) or places[count - 1].right > rule.left + rect.height / 2:
        return []
    return [(0, count)] if _may_be_label(sheet.part(piece, 0, count)) else []


def _space_before(sheet: Sheet, piece: Piece, at: int) -> float:
    before, word = piece.words[at - 1 : at + 1]
    return sheet.rect(word.box).left - sheet.rect(before.box).right


def _may_be_label(piece: Piece) -> bool:
    letters = [letter for letter in piece.text if letter.isalpha()]
    digits = sum(map(str.isdigit, piece.text))
    capital = bool(letters) and (not letters[0].islower() or piece.words[0].text.endswith(_COLONS))
    return capital and len(piece.words) <= _LONGEST_LABEL and len(letters) > max(1, 2 * digits)


def _has_colon(piece: Piece) -> bool:
    return any(word.text.endswith(_COLONS) for word in piece.words[:_LONGEST_LABEL])


def _is_running_text(sheet: Sheet, piece: Piece) -> bool:
    """Whether the line is part of a paragraph that happens to have a colon."""
    if len(piece.words) < 8:
        return False
    below = sheet.under(piece, 1.6)
    return bool(
        below and not _has_colon(below) and below.rect.left < piece.rect.left + piece.rect.height
    )


def _answered(sheet: Sheet, label: Piece) -> Field | None:
    """The field of a label that has no answer in its own line."""
    marked = label.text.endswith((*_COLONS, "?")) or bool(_NUMBERED.search(label.text))
    right = sheet.next_to(label, 1)
    if right and is_sign(right):
        return None
    if right and (rival := sheet.next_to(right, -1)) and rival.rect.top != label.rect.top:
        right = None
    if (
        right
        and (not _has_colon(right) or (marked and _is_written_on(sheet, label, right)))
        and any(map(str.isalnum, right.text))
    ):
        near = right.rect.left - label.rect.right < 14 * label.rect.height
        if _rule_between(sheet, label, right):
            return None
        figure = is_figure(right.text) and not any(map(str.isdigit, label.text))
        if (
            (marked and (near or figure))
            or _is_written_on(sheet, label, right)
            or (figure and _alone(sheet, label, right))
        ):
            return _field(sheet, label, _with_more(sheet, right), CELL_BREAK)
    below = sheet.under(label, 2.6)
    if below and not _has_colon(below) and not is_sign(below):
        last = not (after := sheet.under(below, 1.6)) or _has_colon(after)
        aligned = -below.rect.height < below.rect.left - label.rect.left < 2 * below.rect.height
        beside = sheet.next_to(below, -1)
        owned = beside and (is_sign(beside) or beside.text.endswith(_COLONS))
        short = (
            len(below.words) <= 8 and below.rect.middle - label.rect.middle < 2 * below.rect.height
        )
        if (
            aligned
            and not owned
            and (
                (marked and last and short)
                or _is_boxed(sheet, label, below)
                or _shares_box(sheet, label, below)
            )
        ):
            return _field(sheet, label, [below], "\n")
    return (
        _field(sheet, label, [], "")
        if marked and not below and _is_blank(sheet, label, right)
        else None
    )


def _alone(sheet: Sheet, label: Piece, figure: Piece) -> bool:
    """Whether a name and a figure are all that their row has, as with a total."""
    digits = any(map(str.isdigit, figure.text))
    return digits and not sheet.next_to(label, -1) and not sheet.next_to(figure, 1)


def _rule_under(sheet: Sheet, piece: Piece) -> Rect | None:
    rect = piece.rect
    rules = sheet.rulings.across(
        centre(rect), rect.middle + 0.15 * rect.height, rect.bottom + 0.8 * rect.height
    )
    return min(rules, key=lambda rule: rule.middle, default=None)


def _is_written_on(sheet: Sheet, label: Piece, value: Piece) -> bool:
    """Whether the answer stands on a rule of its own, which is not a button's or a link's."""
    rule, height = _rule_under(sheet, value), value.rect.height
    if not rule or rule.left < label.rect.right - height or rule.width < value.rect.width + height:
        return False
    centred = abs(centre(rule) - centre(value.rect)) < height / 4
    button = centred and sheet.rulings.across(
        centre(rule), value.rect.top - height, value.rect.middle
    )
    own = _rule_under(sheet, label)
    answer = own and own.width > label.rect.width + 2 * height
    return not button and not answer and rule.left - label.rect.right < 12 * height


def _is_boxed(sheet: Sheet, label: Piece, value: Piece) -> bool:
    """Whether the answer is typed into a box that lies right under the label."""
    rule, rect = _rule_under(sheet, value), value.rect
    if not rule or abs(rule.left - label.rect.left) > rect.height:
        return False
    lids = sheet.rulings.across(centre(rect), label.rect.middle, rect.middle)
    roomy = rule.right - rect.right > 2 * (rect.left - rule.left) + rect.height
    walled = sheet.rulings.down(rect.middle, rule.right - rect.height, rule.right + rect.height)
    through = sheet.rulings.down(label.rect.middle, rule.left - rect.height, rect.left + 1)
    return (
        roomy
        and bool(walled)
        and not through
        and any(overlap(lid, rule) > 0.9 * rule.width for lid in lids)
    )


def _shares_box(sheet: Sheet, label: Piece, value: Piece) -> bool:
    """Whether two rules hold only these two lines, of which the first is the slighter."""
    top, bottom, height = label.rect, value.rect, label.rect.height
    x = top.left + height
    lid = sheet.rulings.across(x, top.top - height / 2, top.middle)
    floor = sheet.rulings.across(x, bottom.middle, bottom.bottom + height)
    if not (lid and floor) or sheet.rulings.across(x, top.middle, bottom.middle):
        return False
    on_lid = [
        line
        for line in sheet.lines
        if overlap(line, top) > 0 and 0 < top.middle - line.middle < 1.4 * height
    ]
    if sheet.free(on_lid) or lid[0].left > top.left + height / 2:
        return False  # the label may be that of the answer above
    figure = is_figure(value.text) and not any(map(str.isdigit, label.text))
    return figure or bottom.height > 1.2 * height or sheet.stroke(bottom) > 1.2 * sheet.stroke(top)


def _rule_between(sheet: Sheet, label: Piece, other: Piece) -> bool:
    """Whether the label has a rule to write on that ends before the other line starts."""
    rect = label.rect
    rules = sheet.rulings.across(
        rect.right + 2 * rect.height, rect.middle, rect.bottom + rect.height / 2
    )
    return any(rect.right - rect.height < r.left and r.right < other.rect.left for r in rules)


def _is_blank(sheet: Sheet, label: Piece, right: Piece | None) -> bool:
    """Whether a rule follows the label with no ink on it, not even ink that could not be read."""
    rect, height = label.rect, label.rect.height
    for rule in sheet.rulings.across(
        rect.right + 3 * height, rect.middle, rect.bottom + height / 2
    ):
        stop = min(rule.right, right.rect.left if right else rule.right) - height / 2
        room = Rect(
            max(rule.left, rect.right) + height / 2, rect.top + height / 5, stop, rule.top - 1
        )
        pixels = sheet.pixels(room)
        return rule.left > rect.right - height and pixels.size > 0 and int(np.ptp(pixels)) < 60
    return False


def _with_more(sheet: Sheet, value: Piece) -> list[Piece]:
    """An answer with the lines that go on under it, as an address does."""
    rule = _rule_under(sheet, value)
    while (more := sheet.next_to(value, 1)) and not _has_colon(more) and not is_sign(more):
        near = more.rect.left - value.rect.right < 1.5 * value.rect.height
        if not (near and rule and rule == _rule_under(sheet, more)):
            break
        value = Piece(value.words + more.words, value.rect._replace(right=more.rect.right))
    lines = [value]
    while len(lines) < _MOST_LINES and (below := sheet.under(lines[-1], 1.45)):
        aligned = abs(below.rect.left - value.rect.left) < below.rect.height / 2
        if not aligned or _has_colon(below) or sheet.next_to(below, -1) or is_figure(value.text):
            break
        if _rule_under(sheet, value) and not _rule_under(sheet, below):
            break
        lines.append(below)
    return lines


def _field(sheet: Sheet, label: Piece, lines: Sequence[Piece], between: str) -> Field:
    value = join_lines(line.words for line in lines)
    if (
        lines
        and _rule_under(sheet, lines[0])
        and not sheet.is_typed
        and not re.search(r"[@/]|\w\.\w", value)
    ):
        value = " ".join(value.replace("_", " ").split())  # the rule that it is written on
    if "]" not in value:
        value = value.lstrip("[|")  # the side of the box that it is typed in
    return Field(
        label.text.rstrip("".join(_COLONS) + " _"),
        value.strip(" _\t"),
        sheet.place([piece.rect for piece in (label, *lines)]),
        words_of([label, *lines]),
        label.text + between + value,
    )
