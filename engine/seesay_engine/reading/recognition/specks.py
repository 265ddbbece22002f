"""Finds what the networks pass over in a figure: a minus sign, a point or a smudged digit."""

import unicodedata
from dataclasses import replace
from itertools import pairwise
from statistics import median

from seesay_engine.models.ocr.line_reader import Letter, Reading
from seesay_engine.pictures.picture import Box
from seesay_engine.reading.recognition.ink import HEIGHT, Ink

_NOWHERE = Box(-(10**6), 0, -(10**6), 0), Box(10**6, 0, 10**6, 0)


def with_specks(ink: Ink, reading: Reading) -> Reading:
    boxes = [_NOWHERE[0], *(blob.box for blob in ink.blobs), _NOWHERE[1]]
    for before, box, after in zip(boxes, boxes[1:], boxes[2:], strict=False):
        tall = after if after.left - box.right < 0.8 * after.height else before
        if tall.height < HEIGHT / 4 or box.height > 0.28 * tall.height:
            continue
        if not _stands_alone(ink, before, box, after, tall.top):
            continue
        # From here on, lengths are in the height of that neighbour.
        x, size = (box.left + box.right) / 2, tall.height
        apart = [((ink.x(letter.place) - x) / size, letter.text) for letter in reading.letters]
        if any(
            abs(far) < 1.3 and not text.isalnum() and not _starts_figure(text)
            for far, text in apart
        ):
            continue  # it was read
        last = next((text for far, text in reversed(apart) if -1.2 < far < 0), "")
        following = next((text for far, text in apart if 0 <= far < 1.7), "")
        room = (box.left - before.right) / size
        leads = tall is after and _starts_figure(following)
        rise = (tall.bottom - box.bottom) / size
        dash = 0.25 < rise < 0.6 and 0.2 * size < box.width < 1.3 * size
        if dash and box.width > 1.4 * box.height:
            # One of many is a leader.
            alone = room > 0.8 or (before.height > size / 2 and bool(last))
            if (leads and alone) or (tall is before and last.isdecimal() and room < 0.4):
                minus = Letter("-", 1, ink.place(x), may_be_digit=False)
                reading = reading.with_letters(
                    [minus], space_before=room > 0.4, space_after=not leads
                )
        elif leads and abs(rise) < 0.12 and 0.11 * size < box.width < 1.6 * box.height:
            close = after.left - box.right < 0.45 * size
            # A long number is a code, and has no point.
            digits = sum(abs(far) < 4 and text.isdecimal() for far, text in apart)
            wide = after.left - before.right > 0.5 * size and box.height > 0.11 * size
            if close and wide and (room > 1.2 or (last.isdecimal() and digits <= 4)):
                # It may as well be dirt.
                point = Letter(".", 0.5, ink.place(x), may_be_digit=False)
                reading = reading.with_letters([point], space_before=room > 0.8, space_after=False)
    return reading


def without_tick(ink: Ink, reading: Reading) -> Reading:
    """A dash at a line's end that is no shape of its own is a tick on an axis, or a rule."""
    *words, (last, *more) = reading.words
    if more or not words or last.text not in "-–—":
        return reading
    free = any(
        abs(blob.x - ink.x(last.place)) < HEIGHT / 4 and blob.box.height < HEIGHT / 5
        for blob in ink.blobs
    )
    return reading if free else replace(reading, words=tuple(words))


def with_gaps_doubted(ink: Ink, reading: Reading) -> Reading:
    """Ink between two digits that lie far apart is a digit that was not read."""
    steps = [b.place - a.place for word in reading.words for a, b in pairwise(word)]
    if len(steps) < 4:
        return reading
    usual = median(steps)
    words = []
    for word in reading.words:
        letters = list(word)
        for at, (one, other) in enumerate(pairwise(word)):
            if (one.text + other.text).isdecimal() and other.place - one.place > 1.9 * usual:
                x = round(ink.x((one.place + other.place) / 2))
                between = ink.strength[ink.line.top : ink.line.bottom, max(0, x - 2) : x + 3]
                if one.support is not None and (between > 0.15).mean() > 0.3:
                    letters[at] = one._replace(support=0.5)
        words.append(tuple(letters))
    return replace(reading, words=tuple(words))


def _stands_alone(ink: Ink, before: Box, box: Box, after: Box, top: int) -> bool:
    """The broken-off tail of a figure is faint, or has the rest of the figure over it."""
    columns = ink.strength[:, box.left + box.width // 4 : box.right - box.width // 4]
    return bool(
        before.right < box.left
        and box.right < after.left
        and columns[box.top : box.bottom].max() > 0.55
        and columns[top : max(top, box.top - 3)].max(initial=0) < 0.25
    )


def _starts_figure(text: str) -> bool:
    return bool(text) and unicodedata.category(text[0]) in ("Nd", "Sc")
