"""Reads a line's raised, lowered and small figures apart, so that $4⁹⁹ is never $499."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from seesay_engine.facts.levels import FRACTIONS, Level
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import CAREFUL, Letter, Reading
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.picture import Box, around
from seesay_engine.reading.recognition.ink import HEIGHT, Blob, Ink

# Signs with a small high part of their own.
_HIGH = "%‰°℃℉™®©*º" + FRACTIONS
_MARKS = "'’‘\"”“,;:^~="
_LOOKALIKES = str.maketrans("oOlI|", "00111")
_LIKELY = 0.7
_SURE = 0.95


class _Group(NamedTuple):
    level: Level
    blobs: list[Blob]
    beside: float  # the height of the letter before it
    stacked: bool = False  # half of a fraction

    @property
    def box(self) -> Box:
        return around(blob.box for blob in self.blobs)


def with_levels(models: Models, ink: Ink, reading: Reading) -> Reading:
    found = []
    for group in _groups(ink.blobs):
        # Small cents may run on into words of their size.
        gaps = (b.box.left - a.box.right for a, b in pairwise(group.blobs))
        ends = [at for at, gap in enumerate(gaps, 1) if gap > 0.3 * group.box.height][:1]
        for part in (group, *(group._replace(blobs=group.blobs[:end]) for end in ends)):
            if letters := _read(models, ink, part, reading):
                found.append((part, letters))
                break
    if not found:
        return reading
    rest = recognise(models, ink.without(b for group, _ in found for b in group.blobs), CAREFUL)
    # What was wiped away must have been whole letters.
    wiped = sum(len(letters) for _, letters in found)
    lost, debris = (a - b for a, b in zip(_counts(reading), _counts(rest), strict=True))
    agreed = all(letters[0].chance == 1 for _, letters in found)
    slash = any(x.text == "/" for x in rest.letters) > any(x.text == "/" for x in reading.letters)
    if (
        rest.confidence < reading.confidence - 0.1
        or debris < 0
        or not agreed - 2 * slash <= lost <= wiped
    ):
        return reading
    for group, letters in found:
        last = next((x.text for x in reversed(rest.letters) if x.place < letters[0].place), "")
        # After a figure, only cents are small: a faded figure or a comma can look so too.
        if group.level != "raised" and not group.stacked and last.isdecimal() and len(letters) != 2:
            return reading
        after = next((blob.box for blob in ink.blobs if blob.box.left >= group.box.right), None)
        spaced = after is not None and after.left - group.box.right > 0.33 * min(
            group.beside, 1.4 * after.height
        )
        before = max((b.box.right for b in ink.blobs if b.x < group.box.left), default=0)
        apart = group.level == "raised" and group.box.left - before > 0.4 * group.beside
        rest = rest.with_letters(letters, space_before=apart, space_after=spaced)
    return replace(rest, unread=min(rest.unread, reading.unread))


def _counts(reading: Reading) -> tuple[int, int]:
    """Of letters and digits, and of other marks than a fraction's."""
    texts = [letter.text for letter in reading.letters if letter.text != "/"]
    return sum(map(str.isalnum, texts)), sum(not text.isalnum() for text in texts)


def _read(models: Models, ink: Ink, group: _Group, whole: Reading) -> list[Letter]:
    box = group.box

    def near(reach: float) -> str:
        span = (
            ink.place(box.left - reach * group.beside),
            ink.place(box.right + reach * group.beside),
        )
        return "".join(one.text for one in whole.letters if span[0] < one.place < span[1])

    plain = unicodedata.normalize("NFKC", near(1.2))
    if not any(map(str.isdecimal, plain)) or {*near(1)} & {*_HIGH}:
        return []
    if box.height < 0.52 * group.beside and {*near(0.3)} & {*_MARKS}:
        return []
    if not _stands_clear(ink, group):
        return []
    alone = recognise(models, ink.alone(group.blobs), CAREFUL)
    text = unicodedata.normalize("NFKC", "".join(letter.text for letter in alone.letters))
    if text not in near(0.4) or not text.isalpha():
        text = text.translate(_LOOKALIKES)
    figure = text.lstrip("-−").replace(",", "").isdecimal()
    mark = group.level == "raised" and len(text) == 1 and text.isalpha() and text in near(0.4)
    agreed = text.lstrip("-−") in unicodedata.normalize("NFKC", near(0.6))
    if not (figure or mark) or alone.confidence < (_LIKELY if agreed else _SURE):
        return []
    words = ["".join(letter.text for letter in word) for word in whole.words]
    if group.level != "raised" and not group.stacked:
        if not (agreed and any(text in word[1:] for word in words)):
            return []
    elif not agreed and "/" in near(0.4):
        return []
    place = ink.place((box.left + box.right) / 2)
    chance = 1 if agreed else 0.5
    return [Letter(letter, chance, place, figure, group.level) for letter in text]


def _stands_clear(ink: Ink, group: _Group) -> bool:
    """Half of a faded or dotted figure has traces of the other half over or under it."""
    box, edge = group.blobs[0].box, 3
    if group.stacked:
        return True
    columns = ink.strength[:, box.left + box.width // 5 : box.right - box.width // 3]
    reach = max(edge + 1, round(0.3 * group.beside))
    side = columns[box.bottom :] if group.level == "raised" else columns[box.top - 1 :: -1]
    return bool(side[edge:reach].max(initial=0) < 0.2)


def _groups(blobs: Sequence[Blob]) -> Iterator[_Group]:
    tallest = max((blob.box.height for blob in blobs), default=0)
    level: list[Box] = []
    group: _Group | None = None
    for index, blob in enumerate(blobs):
        box = blob.box
        if group and _goes_on(group, box):
            group.blobs.append(blob)
            continue
        if box.height < max(0.27 * tallest, HEIGHT / 7):
            continue
        if group:
            yield group
        group = None
        if level and box.left - blobs[index - 1].box.right < 0.7 * level[-1].height:
            baseline = median_low(one.bottom for one in level[-4:])
            beside = max(1, baseline - level[-1].top)
            if halves := _fraction(blob, beside):
                yield from halves
                continue
            # A letter that touches a smudge looks tall.
            usual = min(baseline - one.top for one in level[-2:])
            if (found := _level(box, baseline, beside)) == "small" and box.height > 0.75 * usual:
                found = None
            if found:
                before = blobs[index - 1]
                high = before.box.bottom < min(box.bottom, baseline - 0.55 * beside)
                minus = high and before.box.width > 1.5 * before.box.height
                group = _Group(found, [before] * minus + [blob], beside)
                continue
        level.append(box)
    if group:
        yield group


def _level(box: Box, baseline: int, beside: int) -> Level | None:
    """Old-style figures rise, sink and vary in size too, but by less, or in one way at a time."""
    size, rise = box.height / beside, (baseline - box.bottom) / beside
    if size < 0.3 or box.width > 2.5 * box.height:
        return None
    if rise > 0.36 or (rise > 0.22 and size < 0.93 and size + rise > 1.1):
        return "raised"
    if rise < -0.14 and size < 0.9:
        return "lowered"
    return "small" if abs(rise) < 0.1 and size < 0.64 else None


def _goes_on(group: _Group, box: Box) -> bool:
    whole = group.box
    level = abs(box.bottom - whole.bottom) < whole.height / 5
    alike = 0.65 < box.height / whole.height < (1.55 if group.level == "raised" else 1.2)
    return level and alike and box.left - whole.right < 0.6 * whole.height


def _fraction(blob: Blob, beside: int) -> list[_Group]:
    """One figure over another, with a bar between."""
    bar_label, bar = max(blob.pieces.items(), key=lambda piece: piece[1].width)
    over = {label: box for label, box in blob.pieces.items() if box.bottom <= bar.top}
    under = {label: box for label, box in blob.pieces.items() if box.top >= bar.bottom}
    heights = [box.height for box in (over | under).values()]
    if not (over and under) or min(heights) < 0.42 * beside or bar.height > beside / 4:
        return []
    # The bar goes with the upper figure only so that it is wiped away.
    return [
        _Group("raised", [Blob(around(over.values()), over | {bar_label: bar})], beside, True),
        _Group("lowered", [Blob(around(under.values()), under)], beside, True),
    ]
