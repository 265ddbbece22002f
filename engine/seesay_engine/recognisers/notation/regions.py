"""Finds the formulas that plain recognition would misread: by their signs, and by their ink."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from seesay_engine.facts.levels import RAISED_DIGITS
from seesay_engine.facts.reading import Word
from seesay_engine.pictures.picture import Box, around
from seesay_engine.reading.lines import Line
from seesay_engine.reading.page import Page

_RELATION = re.compile(r"[=≠≤≥≈≡∈⊂→∑∏∫∮√∂∇]")
_OPERATOR = re.compile(r"[∑∏∫∮√∂∇]")
_SYMBOL = re.compile(r"[α-λν-ωΓ-Ψ∆∞ℏ]")  # without the micro and ohm signs, which are units
_LONE_GREEK = re.compile(r"\b[α-ω]\b[,}+(]")
_NUMBER = re.compile(r"\([A-Z]?[\d.]+[a-z]?\)")  # of an equation
_VARIABLE = re.compile(r"(?<![^\W\d])[^\W\d](?![^\W\d])")
_FUNCTION = re.compile(r"(?:arc)?(?:sin|cos|tan|cot|sec)h?|log|exp|lim|max|min|det|mod")
_COMMON = re.compile(r"(?i)the|and|for|let|are|is|if|of|we|so|by|in|to|or|be|as")
# In heights of a usual letter. TeX leaves less between a fraction's parts, and around a sign.
_MOST_GAP_DOWN, _MOST_GAP_ALONG = 0.8, 3.5
_MOST_SIGN_HEIGHT, _MOST_FORMULA_HEIGHT = 9, 16
_MOST_LINE_HEIGHT, _MOST_BAR_OVERHANG = 2.8, 2
_MOST_WORDS_IN_FORMULA = 4
_LEAST_CONTRAST = 70


class Region(NamedTuple):
    box: Box  # of the formula's ink
    whole: Box  # with the words that share its lines
    before: str
    after: str
    read: str  # what plain recognition made of it
    signs: int = 0  # separate pieces of ink
    legible: bool = False  # whether that will do, where the model is not installed


def is_prose(word: str) -> bool:
    letters = _FUNCTION.sub("", word.strip(".,:;()"))
    wordy = re.fullmatch(r"[^\W\d_][a-zß-ÿа-я'’-]{3,}|[A-Z]{4,}", letters)
    return bool(wordy or _COMMON.fullmatch(word))


def may_be_maths(text: str) -> bool:
    return bool(_RELATION.search(text)) or len(_LONE_GREEK.findall(text)) > 2


def formulas_in(page: Page, *, expected: bool) -> list[Region]:
    """Where they are `expected`, the picture looks like maths, and less evidence will do."""
    size = page.picture.image.size
    prose = [word for line in page.lines for word in _prose_of(line)]
    seeds = [
        around(word.box for word in words)
        for line in page.lines
        if (words := _maths_of(line)) and may_be_maths(" ".join(word.text for word in words))
    ]
    alone = expected and len(prose) <= _MOST_WORDS_IN_FORMULA
    if alone:
        # A formula is found even if nothing of it was read. A lone word may be a sum's limit.
        wordy = {line.index for line in page.lines if _prose_of(line)}
        strips = (strip.box(size) for at, strip in enumerate(page.strips) if at not in wordy)
        seeds = [*seeds, *strips] or [Box(0, 0, *size)]
        titles = [line for line in page.lines if re.match(r"[A-Z][a-z]{3}", line.text)]
        prose = [word for line in titles for word in _prose_of(line)]
    # A lone formula has too few letters to show which way is up, and may be taken as turned.
    if not seeds or (abs(page.angle) > 0.1 and not alone):
        return []
    marks = _marks(page, prose)
    found: list[Region] = []
    for seed in sorted(seeds, key=lambda box: -box.width):
        free = marks[~_within(marks, [each.box for each in found])]
        if len(own := _grown(free, seed)) < 3:
            continue
        region = _region(page, around(map(Box._make, own.tolist())))
        # The words of a line are said once, so only one of its formulas can have them.
        taken = any(_meet(region.whole, each.whole) and _is_inline(each) for each in found)
        if not taken and (judged := _judged(region, own, expected=expected)):
            found.append(judged._replace(signs=len(own)))
    return found


def _maths_of(line: Line) -> Sequence[Word]:
    """Its longest run of words that are no prose."""
    runs: list[list[Word]] = [[]]
    for word in line.words:
        if is_prose(word.text):
            runs.append([])
        else:
            runs[-1].append(word)
    return max(runs, key=lambda run: (any(may_be_maths(word.text) for word in run), len(run)))


def _prose_of(line: Line) -> list[Word]:
    maths = _maths_of(line)
    if len(maths) < len(line.words) and not may_be_maths(" ".join(word.text for word in maths)):
        return list(line.words)
    return [word for word in line.words if word not in maths]


def _marks(page: Page, prose: Sequence[Word]) -> NDArray[np.int32]:
    """The box of each separate piece of ink that is no prose."""
    import cv2

    grey = np.asarray(page.picture.image.convert("L"))
    ground = int(np.median(grey[::4, ::4]))
    ink = (cv2.absdiff(grey, np.full_like(grey, ground)) > _LEAST_CONTRAST).astype(np.uint8)
    stats = cv2.connectedComponentsWithStats(ink)[2][1:]
    marks = np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]]).astype(np.int32)
    roomy = [w.box._replace(left=w.box.left - 2, right=w.box.right + 2) for w in prose]
    return marks[~_within(marks, roomy)]


def _within(marks: NDArray[np.int32], boxes: Sequence[Box]) -> NDArray[np.bool_]:
    x, y = (marks[:, 0] + marks[:, 2]) / 2, (marks[:, 1] + marks[:, 3]) / 2
    inside = np.zeros(len(marks), bool)
    for box in boxes:
        inside |= (box.left <= x) & (x <= box.right) & (box.top <= y) & (y <= box.bottom)
    return inside


def _letter_height(marks: NDArray[np.int32]) -> float:
    heights = marks[:, 3] - marks[:, 1]
    upright = heights[(2 * heights > marks[:, 2] - marks[:, 0]) & (heights > 3)]
    return float(np.percentile(upright, 60)) if len(upright) else 0.0


def _grown(marks: NDArray[np.int32], seed: Box) -> NDArray[np.int32]:
    """The marks in `seed`, with all that stand close: the OCR drops a sum sign or a root."""
    size = _letter_height(marks[_within(marks, [seed])])
    marks = marks[marks[:, 3] - marks[:, 1] <= _MOST_SIGN_HEIGHT * size]
    own = _within(marks, [seed])
    fresh = own.copy()
    while fresh.any():
        gaps = np.maximum(
            marks[:, None, :2] - marks[fresh][:, 2:], marks[fresh][:, :2] - marks[:, None, 2:]
        )
        along, down = gaps[..., 0] / size, gaps[..., 1] / size
        beside = (down < 0.2) & (along < _MOST_GAP_ALONG)
        near = beside | ((along < 0.3) & (down < _MOST_GAP_DOWN))
        fresh = near.any(axis=1) & ~own
        own |= fresh
        if np.ptp(marks[own][:, 1::2]) > _MOST_FORMULA_HEIGHT * size:
            return marks[:0]
    return marks[own]


def _region(page: Page, box: Box) -> Region:
    lines = [line for line in page.lines if _holds_middle(box, line)]
    if abs(page.angle) > 0.1:
        return Region(box, around([box, *(line.box for line in lines)]), "", "", "")
    words = [word for line in lines for word in line.words]
    before = [word for word in words if word.box.left + word.box.right < 2 * box.left]
    after = [word for word in words if word.box.left + word.box.right > 2 * box.right]
    own = [word for word in words if word not in before and word not in after]
    start, end, read = (" ".join(x.text for x in run).strip(" .,;") for run in (before, after, own))
    return Region(box, around([box, *(line.box for line in lines)]), start, end, read)


def _holds_middle(box: Box, line: Line) -> bool:
    numbers_it = line.box.left > box.right and bool(_NUMBER.fullmatch(line.text))
    return box.top <= line.strip.y <= box.bottom and (_meet(box, line.box) or numbers_it)


def _meet(one: Box, other: Box) -> bool:
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom


def _is_inline(region: Region) -> bool:
    return any(map(is_prose, f"{region.before} {region.after}".split()))


def _judged(region: Region, marks: NDArray[np.int32], *, expected: bool) -> Region | None:
    """None for what stands on one level in plain letters, such as "n = 12": that is read well."""
    size = _letter_height(marks)
    widths, heights = (marks[:, 2:] - marks[:, :2]).T
    letters = marks[(heights > 0.5 * size) & (widths > 0.3 * size)]
    if len(letters) < 2:
        return None
    if sum(map(is_prose, region.read.split())) > (_MOST_WORDS_IN_FORMULA if expected else 0):
        return None  # it has grown along the rules of a table
    bars = marks[(widths > 0.5 * size) & (widths > 4 * heights)]
    if _OPERATOR.search(region.read) or any(_is_fraction(bar, letters, size) for bar in bars):
        return region
    base = np.median(letters[:, 3])
    raised = int((letters[:, 3] < base - 0.4 * size).sum())
    lowered = int(
        ((letters[:, 1] > base - 0.62 * size) & (letters[:, 3] > base + 0.12 * size)).sum()
    )
    symbols, related = len(_SYMBOL.findall(region.read)), may_be_maths(region.read)
    if _is_inline(region):
        needed = expected and raised > 0
    elif expected:
        needed = raised + lowered + symbols > 0 or not related
    else:
        one_line = region.box.height < _MOST_LINE_HEIGHT * size
        needed = (
            one_line and bool(_VARIABLE.search(region.read)) and 2 * raised + lowered + symbols > 1
        )
    legible = related and not lowered and raised <= sum(map(region.read.count, RAISED_DIGITS))
    return region._replace(legible=legible) if needed else None


def _is_fraction(bar: NDArray[np.int32], letters: NDArray[np.int32], size: float) -> bool:
    """An underline has letters over it too, but is not flanked by the rest of a formula."""
    spanned = (letters[:, 0] >= bar[0] - 2) & (letters[:, 2] <= bar[2] + 2)
    if (
        not spanned.any()
        or bar[2] - bar[0] > np.ptp(letters[spanned, ::2]) + _MOST_BAR_OVERHANG * size
    ):
        return False
    over = (bar[1] - letters[spanned, 3]) / size
    under = (letters[spanned, 1] - bar[3]) / size
    flanked = ((letters[~spanned, 1] < bar[3]) & (letters[~spanned, 3] > bar[1])).any()
    return bool(flanked and all(((gap > -0.1) & (gap < 1)).any() for gap in (over, under)))
