"""Reads a line with whichever installed recogniser knows its script."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from PIL import Image

from seesay_engine.errors import ModelMissingError
from seesay_engine.facts.direction import is_leftward, spoken_order
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import CAREFUL, QUICK, Letter, LineReader, Reading
from seesay_engine.models.ocr.package import PACKAGES
from seesay_engine.models.ocr.shipped import open_recogniser
from seesay_engine.models.recent import recalled
from seesay_engine.models.sessions import LOAD_ERRORS, open_session
from seesay_engine.models.store import wording as words
from seesay_engine.models.store.package import Package
from seesay_engine.models.store.store import Store

_PLAIN = 0.97
_MOST_RECALLED = 400


def _shipped(_store: Store) -> LineReader:
    return LineReader(open_recogniser())


def _installed(store: Store, package: Package) -> LineReader:
    try:
        path = store.folder(package) / package.files[0].name
        return LineReader(open_session(path, threads=1, arena=False))
    except LOAD_ERRORS as error:
        raise ModelMissingError(words.damaged(package), package.name) from error


def recognise(models: Models, line: Image.Image, care: float = QUICK) -> Reading:
    read = partial(models.get(_shipped).read, line, care)
    best = recalled(models, "lines", _MOST_RECALLED, (line.size, line.tobytes(), care), read)
    for package in () if _is_plain(best) else PACKAGES:
        if (models.store.root / package.name).is_dir() and not _is_plain(best):
            other = models.get(_installed, package).read(line, CAREFUL)
            best = max(best, other, key=lambda reading: reading.merit)
    return _in_spoken_order(best)


def _is_plain(reading: Reading) -> bool:
    return reading.confidence > _PLAIN and reading.unread < 0.5 and not _is_greek(reading)


def latin_reader(models: Models) -> LineReader:
    return models.get(_shipped)


def reads_leftward(models: Models) -> bool:
    return (models.store.root / "read-arabic").is_dir()


def is_foreign(reading: Reading) -> bool:
    """Whether most of the line is in a script that no installed recogniser knows."""
    return reading.unread > 0.3 * reading.length or (
        _is_greek(reading) and reading.confidence < 0.93
    )


def _is_greek(reading: Reading) -> bool:
    """The shipped recogniser knows Greek letters from formulas, and drops half of a Greek word."""
    greek = sum("Ͱ" <= letter.text <= "Ͽ" for letter in reading.letters)
    return greek >= max(3, len(reading.letters) / 3)


def _in_spoken_order(reading: Reading) -> Reading:
    """Recognisers scan from the left, but in Arabic only numbers and Latin words run that way."""
    if not any(is_leftward(letter.text) for letter in reading.letters):
        return reading
    space = Letter(" ", 1, 0, may_be_digit=False)
    letters = [letter for word in reading.words for letter in (space, *word)][1:]
    order = spoken_order([letter.text for letter in letters])
    runs = groupby((letters[index] for index in order), lambda letter: letter is space)
    return replace(reading, words=tuple(tuple(run) for gap, run in runs if not gap))
