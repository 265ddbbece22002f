"""Looks again at a whole number in a column of decimals. In small print, points get lost."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from seesay_engine.facts.reading import Word
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.reading.structure.sheet import Sheet
from seesay_engine.reading.structure.tables.rows import Entry

_SMALL = 20  # pixels of line height
_STRETCHES = (3.2, 4.5)
_DECIMAL = re.compile(r"\d+\.(\d+)")
_WHOLE = re.compile(r"-?\d{2,}")
_ROOM = 1.2  # times the pitch of the other digits


def with_points(sheet: Sheet, rows: Sequence[Sequence[Entry]]) -> Iterator[list[Entry]]:
    columns: dict[int, list[int]] = {}  # the decimal places of each figure
    for entry in (entry for row in rows for entry in row if not sheet.is_typed):
        if (text := entry.piece.words[0].text).lstrip("-")[:1].isdigit():
            found = _DECIMAL.search(text)
            columns.setdefault(entry.first, []).append(len(found[1]) if found else 0)
    for row in rows:
        yield [_mended(sheet, entry, columns.get(entry.first, [0])) for entry in row]


def _mended(sheet: Sheet, entry: Entry, places: list[int]) -> Entry:
    word, *rest = entry.piece.words
    share = 1 - places.count(0) / len(places)
    if share < 1 / 3 or not _WHOLE.fullmatch(word.text) or sheet.strip(entry.rect).height >= _SMALL:
        return entry
    again = _read_again(sheet, entry, word, {*places} - {0})
    if again.unsure and share < 0.6 and not word.text.startswith("0"):
        return entry  # the column's shape is no evidence
    return replace(entry, piece=replace(entry.piece, words=(again, *rest)))


def _read_again(sheet: Sheet, entry: Entry, word: Word, places: set[int]) -> Word:
    """A point that only the room between two digits shows is put in, and marked as unsure."""
    rect = sheet.part(entry.piece, 0, 1).rect
    rect = rect._replace(left=rect.left - rect.height / 3, right=rect.right + rect.height / 3)
    pixels, pitches = sheet.strip(rect).cut(sheet.page.picture.image), []
    for stretch in _STRETCHES:
        letters = recognise(sheet.models, pixels, stretch).letters
        text = "".join(letter.text for letter in letters)
        if text == word.text:
            pitches = np.diff([letter.place for letter in letters]).tolist()
        elif text.replace(".", "", 1) == word.text:
            return replace(word, text=text)
    at = int(np.argmax(pitches)) + 1 if len(pitches) > 1 else 0
    roomy = at and max(pitches) > _ROOM * fmean(sorted(pitches)[:-1])
    if word.text.startswith("0"):
        return replace(word, text=f"0.{word.text[1:]}", unsure=True, slight=False)
    if roomy and len(word.text) - at in places:
        return replace(word, text=f"{word.text[:at]}.{word.text[at:]}", unsure=True, slight=False)
    return replace(word, unsure=True, slight=False)
