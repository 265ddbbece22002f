"""Finds program code. Its letters are all of one width, so their places give its indents."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from seesay_engine.facts.structure import Code
from seesay_engine.pictures.picture import around
from seesay_engine.reading.lines import Line
from seesay_engine.reading.page import Page
from seesay_engine.reading.rows import rows_of

_SYNTAX = re.compile(
    r"[a-zA-Z_]{2}\((?!e?s\))[^ ]|\{$|^[})\]]+[;,]?$|[)\]\"'];$|[=!]==?\s|=>|:=|&&|</\w+>"
    r"|^[a-z_][\w.\[\]]+ [-+*]?= \S|^\"\w+\": |^#include\b"
    r"|^(?:from [\w.]+ )?import [\w.{*]+,?(?: |$)"
    r"|^(?:def|class|if|elif|else|for|while|try|except|with)\b.*:$"
)
_LEAST_LINES, _LEAST_SHARE_WITH_SYNTAX = 2, 0.3
_MOST_GAP, _MOST_LEADING = 2.4, 0.6  # in line heights: two empty lines, and none
_MOST_PITCH_ERROR = 0.1  # proportional type of the same size is a fifth narrower
_MOST_INDENT_STEP = 9  # letters


def may_be_code(text: str) -> bool:
    return bool(_SYNTAX.search(text))


def listings_in(page: Page) -> Iterator[Code]:
    free = list(page.lines)
    for seed in sorted(free, key=lambda line: -len(line.text)):
        if seed not in free or not may_be_code(seed.text) or not _has_names(seed):
            continue
        lines = _grown(seed, free)
        marked = sum(may_be_code(line.text) for line in lines)
        if marked >= max(_LEAST_LINES, _LEAST_SHARE_WITH_SYNTAX * len(lines)):
            box = around(line.box for line in lines)
            lines = [line for line in free if line.strip.lies_in(box)]
            free = [line for line in free if line not in lines]
            yield Code(_laid_out(lines, _pitch(seed)), page.picture.place(box))


def _pitch(line: Line) -> float:
    return line.upright.width / len(line.text)


def _has_names(line: Line) -> bool:
    """A formula has brackets and equals signs too, but few words of any length."""
    named = sum(map(len, re.findall(r"[A-Za-z_]{3,}", line.text))) > 0.4 * len(line.text)
    return named and line.text.isascii()


def _grown(seed: Line, free: Sequence[Line]) -> list[Line]:
    pitch, height = _pitch(seed), seed.strip.height

    def fits(line: Line) -> bool:
        error = abs(line.upright.width / pitch - len(line.text))
        return error < 1.5 + _MOST_PITCH_ERROR * len(line.text) or may_be_code(line.text)

    def follows(line: Line, other: Line) -> bool:
        one, two = line.upright, other.upright
        if abs(one.middle - two.middle) < height / 2:
            return 0 < one.left - two.right < _MOST_INDENT_STEP * pitch
        gap = max(one.top - two.bottom, two.top - one.bottom) / height
        # After an empty line, what starts further left is the prose around the code.
        likely = may_be_code(line.text) or one.left > min(x.upright.left for x in lines) - pitch / 2
        near = gap < (_MOST_GAP if likely else _MOST_LEADING)
        return near and abs(one.left - two.left) < _MOST_INDENT_STEP * pitch

    left = seed.upright.left
    gutter = (x for x in free if 0 < left - x.upright.right < 2 * _MOST_INDENT_STEP * pitch)
    numbers = [line for line in gutter if line.text.isdecimal()]
    lines, rest = [seed], [x for x in free if x != seed and x not in numbers and fits(x)]
    for known in lines:
        lines += (found := [line for line in rest if follows(line, known)])
        rest = [line for line in rest if line not in found]
    span = around(line.box for line in lines)
    numbers = [line for line in numbers if span.top < line.strip.y < span.bottom]
    return lines + numbers * (len(numbers) > max(2, len(lines) / 2))


def _laid_out(lines: Sequence[Line], pitch: float) -> str:
    rows = [sorted(row.words, key=lambda word: word.box.left) for row in rows_of(lines)]
    numbers = [int(row[0].text) for row in rows if row[0].text.isdecimal()]
    if len(numbers) > len(rows) / 2 and median(b - a for a, b in pairwise([0, *numbers])) == 1:
        rows = [row[row[0].text.isdecimal() :] for row in rows]  # an editor's line numbers
    rows = [row for row in rows if row]
    # Starts that differ by less than a letter are one indent.
    indents: dict[int, int] = {}
    starts = sorted(row[0].box.left for row in rows)
    groups = [[starts[0]]]
    for last, start in pairwise(starts):
        groups += [[]] * (start - last > 0.7 * pitch)
        groups[-1].append(start)
    for group in groups:
        indents |= dict.fromkeys(group, round((median(group) - median(groups[0])) / pitch))
    middles = [(row[0].box.top + row[0].box.bottom) / 2 for row in rows]
    steps = [lower - upper for upper, lower in pairwise(middles)]
    usual = sorted(steps)[len(steps) // 4] if steps else 1
    return "\n".join(
        "\n" * (step > 1.6 * usual)
        + " " * indents[row[0].box.left]
        + " ".join(word.text for word in row)
        for row, step in zip(rows, [0, *steps], strict=True)
    )
