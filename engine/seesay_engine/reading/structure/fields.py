"""Ties a form's answers to their labels: by a colon, a rule to write on, a box, or a figure."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from seesay_engine.facts.structure import Field
from seesay_engine.facts.text import CELL_BREAK, join_lines
from seesay_engine.pictures.rects import Rect, centre, overlap
from seesay_engine.reading.structure.sheet import Piece, Sheet, words_of
from seesay_engine.reading.structure.ticks.signs import is_sign

_MOST_LABEL_WORDS = 8
_MOST_SHORT_LINES = 5  # of an answer such as an address
_LEAST_PROSE_WIDTH = 18  # line heights
_MOST_SHADE_STEP = 40
_COLONS = (":", "：")
_JOINT = re.compile(r"(?<=[^\W\d]{2}:)(?=[^\W_]|[($])|(?<=:)_+|_{2,}|(?<=\d{3})(?=[A-Z]{4})")
_NUMBERED = re.compile(r"(?i)(\bn[or]\.|#)$")
_ITEM = re.compile(r"\W\s|\(?\w{1,2}[.)]\s")


def fields_at(sheet: Sheet, piece: Piece) -> list[Field]:
    """Those that start in a line, or the one of which it is the answer."""
    before = sheet.next_to(piece, -1)
    if before and not _captioned(sheet, before) and (found := list(_starting_in(sheet, before))):
        return found
    return _captioned(sheet, piece) or list(_starting_in(sheet, piece))


def _captioned(sheet: Sheet, value: Piece) -> list[Field]:
    """An answer on a rule, with its label in small print under that."""
    rect, rule = value.rect, _rule_under(sheet, value)
    label = sheet.under(value, 1.6) if rule and rule.top < rect.bottom + rect.height / 4 else None
    if not (rule and label and _may_be_label(label)) or _has_colon(label) or _has_colon(value):
        return []
    capitals = label.text.isupper() and not value.text.isupper()
    small = label.rect.height < (1 if capitals else 0.85) * min(
        rect.height, 1.1 * sheet.line_height
    )
    starts = -3 * rect.height < label.rect.left - rule.left < rect.height
    # A walled rule is the lid of the next box, whose label this is.
    lid = sheet.rulings.down(label.rect.middle, rule.left - 3, rule.right + 3)
    if not (small and starts) or lid or len(label.words) > 4 or _rule_under(sheet, label):
        return []
    found = _field(sheet, label, [value], "\n")
    return [replace(found, words=words_of([value, label]), printed=f"{value.text}\n{label.text}")]


def _starting_in(sheet: Sheet, piece: Piece) -> Iterator[Field]:
    # A label and its answer may have been read as one word.
    words = (replace(w, text=text) for w in piece.words for text in _JOINT.split(w.text) if text)
    piece = Piece(tuple(words) or piece.words, piece.rect)
    labels = _labels_in(sheet, piece) or _label_before_answer(sheet, piece)
    for (start, stop), (end, _) in zip(labels, [*labels[1:], (len(piece.words), 0)], strict=False):
        label, last = sheet.part(piece, start, stop), end == len(piece.words)
        if stop < end:
            value = sheet.part(piece, stop, end)
            yield _field(sheet, label, _with_more(sheet, label, value) if last else [value], " ")
        elif found := _answered(sheet, label) if last else _field(sheet, label, [], ""):
            yield found
    if not labels and _may_be_label(piece) and (found := _answered(sheet, piece)):
        yield found


def _labels_in(sheet: Sheet, piece: Piece) -> list[tuple[int, int]]:
    """The ranges of words that are labels with a colon. The first starts the line."""
    words = [word.text for word in piece.words]
    ends = [at for at, word in enumerate(words, 1) if word.endswith(_COLONS)]
    ends = ends or [
        at
        for at, word in enumerate(words[:4], 1)
        if _NUMBERED.search(word) and (at > 1 or _is_figure("".join(words[1:])))
    ]
    if not ends or not _may_be_label(label := sheet.part(piece, 0, ends[0])):
        return []
    if ends[0] < len(words) and sum(word.islower() for word in words[: ends[0]]) > 3:
        return []  # the start of a sentence
    found = [(0, len(label.words))]
    for end in ends[1:] if len(words) < 5 * len(ends) + 2 else ():
        # A later label starts after the widest space before its colon, and after any figure.
        options = range(max(found[-1][1], end - 4), end)
        figures = [at + 1 for at in options[:-1] if _is_figure(words[at])]
        start = max(figures[-1:] or options, key=lambda at: _space_before(sheet, piece, at))
        start = end - 1 if start == found[-1][1] else start
        found += [(start, end)] * words[start][0].isupper()
    return found


def _label_before_answer(sheet: Sheet, piece: Piece) -> list[tuple[int, int]]:
    """The words of a line before a figure that stands apart from them."""
    if (right := sheet.next_to(piece, 1)) and _is_figure(right.text):
        return []
    for at in range(1, min(len(piece.words), _MOST_LABEL_WORDS)):
        apart = _space_before(sheet, piece, at) > 0.5 * piece.rect.height
        if apart and _is_figure(sheet.part(piece, at).text):
            return [(0, at)] * _may_be_label(sheet.part(piece, 0, at))
    return []


def _space_before(sheet: Sheet, piece: Piece, at: int) -> float:
    return sheet.rect(piece.words[at].box).left - sheet.rect(piece.words[at - 1].box).right


def _is_figure(text: str) -> bool:
    return sum(map(str.isdigit, text)) > sum(map(str.isalpha, text)) and not text.endswith(_COLONS)


def _may_be_label(piece: Piece) -> bool:
    letters = [letter for letter in piece.text if letter.isalpha()]
    colon = piece.text.endswith(_COLONS)
    worded = len(letters) >= max(2 if colon else 3, sum(map(str.isdigit, piece.text)))
    capital = worded and (not letters[0].islower() or piece.words[0].text.endswith(_COLONS))
    return capital and len(piece.words) <= _MOST_LABEL_WORDS


def _has_colon(piece: Piece) -> bool:
    return bool(re.match(r"(\S+\s+){0,6}\S*([^\d\s][:：](?!//)| N[Oo]\. )", piece.text))


def _answered(sheet: Sheet, label: Piece) -> Field | None:
    """The field of a label that has no answer in its own line."""
    marked = label.text.endswith((*_COLONS, "?")) or bool(_NUMBERED.search(label.text))
    right, height = sheet.next_to(label, 1), label.rect.height
    if right and is_sign(right):
        return None
    if right and (rival := sheet.next_to(right, -1)) and rival.rect.top != label.rect.top:
        right = None
    blank = _rule_after(sheet, label)
    if (
        right
        and any(map(str.isalnum, right.text))
        and not (blank and blank.right < right.rect.left)
    ):
        gap, written = right.rect.left - label.rect.right, _is_written_on(sheet, label, right)
        alone = not sheet.next_to(label, -1) and not sheet.next_to(right, 1)
        figure = _is_figure(right.text) and (
            marked or (gap > height / 2 and (alone or gap < 6 * height))
        )
        if (
            (marked and written)
            if _has_colon(right)
            else (written or figure or (marked and gap < 14 * height))
        ):
            return _field(
                sheet, label, _with_more(sheet, label, right), CELL_BREAK if gap > height else " "
            )
    if (below := sheet.under(label, 2.6)) and _stands_under(sheet, label, below, marked=marked):
        return _field(sheet, label, _with_more(sheet, label, below), "\n")
    if marked and blank and not below:
        stop = min(blank.right, right.rect.left if right else blank.right) - height / 2
        start = max(blank.left, label.rect.right) + height / 2
        room = sheet.pixels(Rect(start, label.rect.top + height / 5, stop, blank.top - 1))
        # Not even ink that could not be read.
        return _field(sheet, label, [], "") if room.size and np.ptp(room) < 60 else None
    return None


def _stands_under(sheet: Sheet, label: Piece, value: Piece, *, marked: bool) -> bool:
    top, rect, height = label.rect, value.rect, label.rect.height
    owner = sheet.next_to(value, -1)
    if (
        _has_colon(value)
        or is_sign(value)
        or (owner and (is_sign(owner) or owner.text.endswith(_COLONS)))
    ):
        return False
    starts = -height < rect.left - top.left < 2 * height
    figure = _is_figure(value.text) and not any(map(str.isdigit, label.text))
    close = rect.middle - top.middle < 2 * rect.height
    if figure and close and (starts or abs(centre(rect) - centre(top)) < height):
        return marked or len(label.words) <= 4
    if marked:
        return (starts or rect.width > _LEAST_PROSE_WIDTH * height) and not _ITEM.match(value.text)
    # Typed into a box right under the label, or into one that holds both, in larger or bolder type.
    floor = _rule_under(sheet, value)
    lids = sheet.rulings.across(rect.left + height, top.top - height / 2, rect.middle)
    if not (starts and floor and lids) or overlap(lids[-1], floor) < 0.9 * floor.width:
        return False
    if lids[-1].middle < top.middle:
        return rect.height > 1.15 * height or sheet.stroke(rect) > 1.2 * sheet.stroke(top)
    walled = sheet.rulings.down(rect.middle, floor.right - height, floor.right + height)
    roomy = floor.right - rect.right > 2 * (rect.left - floor.left) + height
    through = sheet.rulings.down(top.middle, floor.left - height, rect.left + 1)
    return bool(walled and roomy and not through and abs(floor.left - top.left) < height)


def _rule_under(sheet: Sheet, piece: Piece) -> Rect | None:
    rect = piece.rect
    reach = rect.middle + 0.15 * rect.height, rect.bottom + 0.8 * rect.height
    return next(iter(sheet.rulings.across(centre(rect), *reach)), None)


def _rule_after(sheet: Sheet, label: Piece) -> Rect | None:
    """The rule to write on that starts where a label ends."""
    rect = label.rect
    rules = sheet.rulings.across(
        rect.right + 2 * rect.height, rect.middle, rect.bottom + rect.height / 2
    )
    return next((rule for rule in rules if rule.left > rect.right - rect.height), None)


def _is_written_on(sheet: Sheet, label: Piece, value: Piece) -> bool:
    """Whether the answer stands on a rule of its own, which is not a button's or a link's."""
    rule, rect, height = _rule_under(sheet, value), value.rect, value.rect.height
    if not rule or not -height < rule.left - label.rect.right < 12 * height:
        return False
    sides = (
        sheet.pixels(rule._replace(top=y, bottom=y + 1)) for y in (rule.top - 1, rule.bottom + 1)
    )
    if np.ptp([np.median(side) if side.size else 0 for side in sides]) > _MOST_SHADE_STEP:
        return False  # the edge of a panel
    centred = abs(centre(rule) - centre(rect)) < height / 4
    button = centred and sheet.rulings.across(centre(rule), rect.top - height, rect.middle)
    answer = (own := _rule_under(sheet, label)) and own.width > label.rect.width + 2 * height
    return rule.width > rect.width + height and not button and not answer


def _with_more(sheet: Sheet, label: Piece, value: Piece) -> list[Piece]:
    """An answer with the words after it, and with the lines that go on under it."""
    while (more := sheet.next_to(value, 1)) and not _has_colon(more) and not is_sign(more):
        gap, height = more.rect.left - value.rect.right, value.rect.height
        ruled = (rule := _rule_under(sheet, value)) and rule == _rule_under(sheet, more)
        walled = sheet.rulings.down(more.rect.middle, value.rect.right, more.rect.left)
        aside = value.text.startswith("(") and value.text.endswith(")")  # a part of the label
        if (
            walled
            or gap > (14 if aside else 1.5 if ruled else 0.7) * height
            or more.rect.right <= value.rect.right
        ):
            break
        value = Piece(value.words + more.words, value.rect._replace(right=more.rect.right))
    lines = [value]
    while not _is_figure(value.text) and (below := sheet.under(last := lines[-1], 2.1)):
        rect, height = below.rect, below.rect.height
        start = label.rect.left if len(lines) == 1 else last.rect.left
        wide = last.rect.right - min(start, last.rect.left) > _LEAST_PROSE_WIDTH * height
        close = rect.middle - last.rect.middle < 1.45 * height
        if wide and last.rect.right > rect.right - 8 * height and not last.text.endswith("."):
            goes_on = rect.left < value.rect.left + height and (close or below.text[0].islower())
        else:
            aligned = abs(rect.left - last.rect.left) < height / 2
            goes_on = close and aligned and (wide or len(lines) < _MOST_SHORT_LINES)
            goes_on &= bool(_rule_under(sheet, below) or not _rule_under(sheet, value))
        owner = sheet.next_to(below, -1)
        if not goes_on or _has_colon(below) or (owner and owner.rect.right > label.rect.left):
            break
        lines.append(below)
    return lines


def _field(sheet: Sheet, label: Piece, lines: Sequence[Piece], between: str) -> Field:
    value = join_lines(line.words for line in lines)
    ruled = lines and _rule_under(sheet, lines[0]) and not sheet.is_typed
    if ruled and not re.search(r"[@/]|\w\.\w", value):
        value = " ".join(value.replace("_", " ").split())  # the rule that it is written on
    if "]" not in value:
        value = value.lstrip("[|")  # the side of the box that it is typed in
    return Field(
        label.text.rstrip("".join(_COLONS) + " _"),
        value.strip(" _\t").removeprefix(":").strip(),
        sheet.place([piece.rect for piece in (label, *lines)]),
        words_of([label, *lines]),
        label.text + between + value,
        # A colon ties its label, and a figure on its label's row is heard just as it is printed.
        by_place=not (label.text.endswith(_COLONS) or (_is_figure(value) and between != "\n")),
    )
