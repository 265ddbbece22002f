"""Makes lines of words from what a PDF's page holds as text."""

import math
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

import numpy as np
from PIL import Image

from seesay_engine.facts.direction import is_leftward, mostly_leftward, spoken_order
from seesay_engine.facts.levels import Level, levelled
from seesay_engine.facts.reading import Word
from seesay_engine.models.ocr.line_reader import Reading
from seesay_engine.pictures.layer import LINE_HEIGHT, UNKNOWN, Entry, Glyph, Layer
from seesay_engine.pictures.picture import around
from seesay_engine.pictures.rects import bounds
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.fitting import MARGIN
from seesay_engine.reading.pdf.fonts import wrong_fonts
from seesay_engine.reading.pdf.runs import Placed, runs_of
from seesay_engine.reading.recognition.strikes import bare_strokes
from seesay_engine.reading.recognition.transcript import Transcript

_SPACE = 0.11  # line heights
_ACCENTS = dict(
    zip(
        "´`ˆ^˜~¨¯˘˙˚˝ˇ¸˛",
        "\u0301\u0300\u0302\u0302\u0303\u0303\u0308\u0304\u0306\u0307\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_MIRRORED = str.maketrans("()[]", ")(][")
# Ligatures, and the forms that Arabic letters take within a word.
_FORMS = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFDFC), *range(0xFE70, 0xFEFD))
}


def typed_lines(
    layer: Layer, recognise: Callable[[Strip], Reading]
) -> dict[Strip, Transcript | None]:
    """None for a line whose font does not name its letters rightly, which has to be recognised."""
    leftward = mostly_leftward(glyph.text for glyph in layer.seen)
    lines: dict[Strip, Transcript | None] = {}
    runs = list(runs_of(_with_accents(layer.seen)))
    wrong = wrong_fonts(runs, lambda run: recognise(_strip(run)))
    for run in runs:
        strip = _strip(run)
        if _is_garbled(run) or any(one.glyph.font in wrong for one in run):
            lines[strip] = None
        elif words := tuple(_words(run, strip, layer.backdrop, leftward=leftward)):
            lines[strip] = Transcript(words, exact=True)
    usual = median(strip.height for strip in lines) if lines else layer.backdrop.height / 60
    lines.update(_entry(entry, usual) for entry in layer.entries)
    return lines | dict(_foreign_scan(layer))


def _with_accents(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """TeX and older programs draw an accent as a glyph of its own, over or under its letter."""
    joined = dict(enumerate(glyphs))
    accents = [at for at, glyph in joined.items() if glyph.text in _ACCENTS]
    letters = [at for at, x in joined.items() if accents and x.text.isalpha() and at not in accents]
    middles = np.array([complex(glyphs[at].strip.x, glyphs[at].strip.y) for at in letters])
    for at in accents if letters else ():
        accent = glyphs[at].strip
        apart = (middles - complex(accent.x, accent.y)) * np.exp(-1j * accent.angle)
        nearest = int((3 * abs(apart.real) + abs(apart.imag)).argmin())
        letter, off = joined[letters[nearest]], apart[nearest]
        if abs(off.real) < 0.45 * letter.strip.length and abs(off.imag) < letter.strip.height / 2:
            text = letter.text.replace("ı", "i") + _ACCENTS[joined.pop(at).text]
            joined[letters[nearest]] = letter._replace(text=unicodedata.normalize("NFC", text))
    return list(joined.values())


def _is_garbled(run: Sequence[Placed]) -> bool:
    """One odd glyph before a word is a bullet or an icon. Any other may be a digit or a sign."""
    odd = [
        index
        for index, (glyph, _) in enumerate(run)
        if glyph.text == UNKNOWN or unicodedata.category(glyph.text[0]) in ("Cc", "Co", "Cn")
    ]
    return bool(odd) and not (odd == [0] and (len(run) == 1 or _spaced(*run[:2])))


def _foreign_scan(layer: Layer) -> Iterator[tuple[Strip, Transcript]]:
    """A scanner's own unseen reading is used only for scripts that we cannot read ourselves."""
    letters = [glyph.text for glyph in layer.hidden if glyph.text.isalpha()]
    if 2 * sum("\u0370" <= x < "\u1e00" or "\uac00" <= x <= "\ud7af" for x in letters) <= len(
        letters
    ):
        return
    leftward = mostly_leftward(letters)
    for run in runs_of(layer.hidden):
        strip = _strip(run)
        if np.asarray(strip.cut(layer.backdrop).convert("L")).std() > 15:
            words = _words(run, strip, None, leftward=leftward)
            doubted = (replace(w, unsure=any(map(str.isdecimal, w.text))) for w in words)
            yield strip, Transcript(tuple(doubted), exact=True)


def _strip(run: Sequence[Placed]) -> Strip:
    whole, angle = bounds([one.rect for one in run]), run[0].glyph.strip.angle
    main = sorted((one.rect for one in run), key=lambda rect: rect.height)[len(run) * 3 // 4]
    x, y = Strip(0, 0, 0, 0, angle).point((whole.left + whole.right) / 2, main.middle)
    return Strip(x, y, whole.width + 2 * MARGIN * main.height, main.height, angle)


def _entry(entry: Entry, usual: float) -> tuple[Strip, Transcript]:
    left, top, right, bottom = entry.box
    height = max(1, min(usual, LINE_HEIGHT * (bottom - top)))
    letter = min(max(1, right - left) / len(entry.text), height / 2 if entry.text[1:] else math.inf)
    length = letter * len(entry.text)
    middle = (top + bottom) / 2 if bottom - top < 2.5 * height else top + height / 2
    strip = Strip(left + length / 2, middle, length, height)
    words, start = [], 0
    for text in entry.text.split():
        part = strip.part(start / len(entry.text), (start + len(text)) / len(entry.text))
        words.append(Word(text, part.box((math.inf, math.inf))))
        start += len(text) + 1
    return strip._replace(length=length + 2 * MARGIN * height), Transcript(tuple(words), exact=True)


def _spaces(run: Sequence[Placed]) -> list[bool]:
    spaces = [_spaced(*pair) for pair in pairwise(run)]
    if len(run) < 5 or not all(spaces) or not all(one.glyph.text.isalpha() for one in run):
        return spaces
    # Spaced-out lettering.
    gaps = [after.rect.left - before.rect.right for before, after in pairwise(run)]
    return [gap > 1.5 * median(gaps) for gap in gaps]


def _spaced(before: Placed, after: Placed) -> bool:
    gap = (after.rect.left - before.rect.right) / max(before.rect.height, after.rect.height)
    # PDFium knows the narrow spaces of justified lines, but misplaces those of right-to-left text.
    trusted = after.glyph.order == before.glyph.order + 1 and after.glyph.spaced is not None
    if trusted and not is_leftward(before.glyph.text + after.glyph.text):
        level = abs(before.rect.bottom - after.rect.bottom) < 0.5
        return bool(after.glyph.spaced) and (level or gap > _SPACE)
    return gap > _SPACE


def _from_left(run: Sequence[Placed]) -> list[Placed]:
    """Each letter with its accents, and each ligature, as one."""
    marks = [one for one in run if unicodedata.category(one.glyph.text[0]) == "Mn"]
    letters: list[Placed] = []
    for _, group in groupby((one for one in run if one not in marks), lambda one: one.rect):
        # PDFium gives the two letters of lam-alef in either order.
        first, *rest = sorted(group, key=lambda one: one.glyph.text != "\u0644")
        letters.append(_with(first, "".join(one.glyph.text for one in rest)))
    letters.sort(key=lambda one: one.rect.left + one.rect.right)
    for mark in marks if letters else ():
        middle = mark.glyph.ink.left + mark.glyph.ink.right
        at = min(range(len(letters)), key=lambda i: abs(2 * letters[i].glyph.strip.x - middle))
        letters[at] = _with(letters[at], mark.glyph.text)
    return letters


def _with(one: Placed, more: str) -> Placed:
    return one._replace(glyph=one.glyph._replace(text=one.glyph.text + more))


def _words(
    run: Sequence[Placed], strip: Strip, backdrop: Image.Image | None, *, leftward: bool
) -> Iterator[Word]:
    mixed = is_leftward("".join(one.glyph.text for one in run))
    if mixed or leftward:
        run = _from_left(run) or run
    levels = _levels(run)
    strokes = bare_strokes(strip, backdrop) if backdrop else []
    start = strip.upright(strip.angle).left
    cells: list[tuple[Glyph, Level, bool] | None] = []
    crossed = False
    for one, level, space in zip(run, levels, [False, *_spaces(run)], strict=True):
        cells += [None] * space
        # A fraction's bar crosses nothing out.
        if level == "level":
            place = ((one.rect.left + one.rect.right) / 2 - start) / strip.length
            crossed = any(first < place < last for first, last in strokes)
        cells.append((one.glyph, level, crossed))
    if mixed:
        texts = [cell[0].text if cell else " " for cell in cells]
        cells = [cells[index] for index in spoken_order(texts, leftward_page=leftward)]
    # Producers differ on whether a bracket is named for its shape or for its use.
    brackets = [cell[0].text for cell in cells if cell and cell[0].text in "()[]"]
    mirror = _MIRRORED if mixed and brackets[1:] and brackets[0] in ")]" else {}
    for struck, group in groupby(cells, lambda cell: cell and cell[2]):
        if letters := [cell for cell in group if cell]:
            text = levelled([cell[0].text for cell in letters], [cell[1] for cell in letters])
            ends = (cell[0].strip.box((math.inf, math.inf)) for cell in (letters[0], letters[-1]))
            if text := _printable(text.translate(mirror)):
                yield Word(text, around(ends), struck=bool(struck))


def _printable(text: str) -> str:
    # PDFium gives a letter beyond the first plane as two halves.
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore").replace(UNKNOWN, "")
    return unicodedata.normalize("NFC", "".join(filter(str.isprintable, whole.translate(_FORMS))))


def _levels(run: Sequence[Placed]) -> list[Level]:
    """Each glyph beside the last one of full size before it, or else the first."""
    tallest = max(one.rect.height for one in run)
    base = next(one for one in run if one.rect.height > 0.85 * tallest)
    levels: list[Level] = []
    for before, one in pairwise([base, *run]):
        size = base.rect.height / LINE_HEIGHT
        rise = (_baseline(base) - _baseline(one)) / size
        smaller = one.rect.height < 0.9 * base.rect.height
        own_lift = one.glyph.lift / size if one.glyph.text.isdecimal() else 0
        attached = one.rect.left - before.rect.right < _SPACE * base.rect.height
        if rise + own_lift > 0.2 or (smaller and rise > 0.12):
            levels.append("raised")
        elif rise < (-0.08 if smaller else -0.18):
            levels.append("lowered")
        elif attached and one.rect.height < 0.8 * base.rect.height:
            levels.append("small")
        else:
            levels.append("level")
            base = one
    # Whole words that sit high or low are only set askew, as typed answers often are.
    for odd, group in groupby(range(len(run)), lambda index: levels[index] != "level"):
        span = list(group)
        if odd and sum(run[index].glyph.text.isalpha() for index in span) > 3:
            levels[span[0] : span[-1] + 1] = ["level"] * len(span)
    return levels


def _baseline(one: Placed) -> float:
    return one.rect.middle + one.rect.height / LINE_HEIGHT / 3
