"""The readings of segment and dot displays, which the recogniser of print would get wrong."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.reading import Word
from seesay_engine.models.displays.finder import find_rows
from seesay_engine.models.displays.reader import Spelling, pointed, spell
from seesay_engine.models.displays.rows import DigitRow, Pixels
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.burst import Burst
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Picture
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.finding import find_lines
from seesay_engine.reading.detection.scale import scale_to
from seesay_engine.reading.recognition.transcript import Transcript, read_line
from seesay_engine.scene.display_labels import label_among, unit_among

CLEAR_ROW = "row of a display, clear"

_GLANCE, _CLOSER = (12_000, 70_000), (5_000, 30_000, 200_000, 500_000)  # pixels
# The confidence that the recogniser of print needs to overrule ours, and to confirm it.
_LEAST_WITNESS, _LEAST_AGREEING = 0.9, 0.75
_LEAST_PRINTED = 0.8  # of the tallest line of print
_SURE, _CLEAR, _LEGIBLE, _FAINT = 0.7, 0.75, 0.25, 0.03
_GLARE, _ABOVE_GLASS = 205, 30  # grey levels
_ON_ITS_SIDE = 1  # radians
_MOST_ROWS, _FEW_LINES = 6, 20
_LEAST_HEIGHT = 0.04  # of the picture's side
_PRINT_PIXELS = 400_000
# Heights from the row, within which a further digit would show. A 1 lies at the right of its place.
_BEFORE, _BEFORE_A_ONE, _AFTER = 0.3, 0.45, 0.6
_READING = re.compile(
    r"-?\d*\.?\d+(?: \d\d?)?(?:°[CF]?|[CF])?|\d\d?(?::\d\d){1,2}"
    r"|[EFP]-?\d\d?|Err(?:or)?|H1|L[o0]|[o0](?:FF|n)|0L|CAL|-+(?:\.-+)?"
)
_NUMBER = re.compile(r"-?\d+(?:[.:]\d+)?")
_WORDS = {"H1": "HI", "L0": "LO", "0FF": "OFF", "oFF": "OFF", "0n": "On", "0L": "OL"}


@dataclass(frozen=True)
class Readout:
    row: DigitRow
    text: str  # empty if it cannot be read
    clear: bool
    cut_off: bool
    unit: str = ""
    name: str = ""  # printed beside it, such as "SYS"

    @property
    def sure(self) -> bool:
        return self.clear and is_plain(CLEAR_ROW)

    @property
    def strip(self) -> Strip:
        return Strip(*self.row)

    @property
    def value(self) -> str:
        return f"{self.text} {self.unit}".strip()


@dataclass(frozen=True)
class Panel:
    readouts: tuple[Readout, ...] = ()  # from the top down
    printed: tuple[Strip, ...] = ()  # the lines of print, less the units and names of those


def closer_panel(models: Models, picture: Picture, *, printed: bool) -> Panel:
    """Sought at more sizes. With `printed`, figures in ordinary type count if nothing is larger."""
    panel, image = panel_in(models, picture, _CLOSER), picture.image
    if not printed or any(each.text for each in panel.readouts):
        return panel
    strips = find_lines(models, image, min(2, scale_to(image, _PRINT_PIXELS)))
    tallest = max((strip.height for strip in strips), default=0)
    large = sorted((s for s in strips if s.height > _LEAST_PRINTED * tallest), key=lambda s: s.y)
    rows = [
        Readout(DigitRow(*strip), text, clear=False, cut_off=False)
        for strip in large[:_MOST_ROWS]
        if len(text := _as_print(models, image, strip)) > 1
    ]
    return _with_print(models, image, rows) if rows else panel


def panel_in(models: Models, picture: Picture, pixels: Sequence[int] = _GLANCE) -> Panel:
    if isinstance(picture, PdfPage) and not picture.layer.drawings:
        return Panel()
    readouts = _readouts(models, picture.image, pixels)
    if not readouts:
        return Panel()
    if picture.origin == "camera":
        others = picture.others if isinstance(picture, Burst) else ()
        seen = [{each.text for each in _readouts(models, other, pixels)} for other in others]
        readouts = [
            replace(each, clear=each.clear and bool(seen) and all(each.text in s for s in seen))
            for each in readouts
        ]
    panel = _with_print(models, picture.image, readouts)
    if picture.origin == "screen" or any(map(_shows_the_way_up, panel.readouts)):
        return panel
    return replace(panel, readouts=tuple(replace(each, clear=False) for each in panel.readouts))


def _shows_the_way_up(readout: Readout) -> bool:
    """With no print beside it, 186 may be 981 upside down. No 180 is 081, and 88 is still 88."""
    text = readout.text
    turned = text[::-1].translate(str.maketrans("69", "96"))
    two_ways = re.fullmatch(r"[0125689:]+", text) and turned != text and turned[0] != "0"
    return bool(readout.unit or readout.name or (text and not two_ways))


def may_hold_display(strips: Sequence[Strip], size: tuple[int, int]) -> bool:
    """A page that is full of small print is spared the search."""
    tall = _LEAST_HEIGHT * math.sqrt(size[0] * size[1])
    return len(strips) < _FEW_LINES or any(min(s.length, s.height) > tall for s in strips)


def with_readouts(
    panel: Panel, strips: Sequence[Strip], size: tuple[int, int], read: dict[Strip, Transcript]
) -> Sequence[Strip]:
    """A page's lines, with displays in the place of what overlaps them. `read` gains their text."""
    readouts = [x for x in panel.readouts if x.sure or not _is_made_of_print(x, strips, size)]
    if not readouts:
        return strips
    for each in readouts:
        box, doubt = each.strip.box(size), not each.sure
        words = (Word(each.name, box), Word(each.text, box, doubt), Word(each.unit, box))
        line = Transcript(tuple(word for word in words if word.text), exact=True)
        read[each.strip] = line if each.text else Transcript((), 0.0, "unclear", exact=True)
    near = [strip for strip in strips if any(_is_near(r.row, strip) for r in readouts)]
    return [
        *(each.strip for each in readouts),
        *(strip for strip in strips if strip not in near),
        *(s for s in panel.printed if any(s.lies_in(old.box(size)) for old in near)),
    ]


def _is_made_of_print(readout: Readout, strips: Sequence[Strip], size: tuple[int, int]) -> bool:
    """A sparse table can pass for one huge digit, and a few letters of a headline for several."""
    own, box = readout.strip, readout.strip.box(size)
    lines = (x for x in strips if x.length > 2 * own.length and x.height < 2.5 * own.height)
    in_a_line = any(own.lies_in(x.box(size)) and x.height > own.height for x in lines)
    return in_a_line or sum(x.lies_in(box) and 5 * x.height < box.height for x in strips) > 4


def _readouts(models: Models, image: Image.Image, pixels: Sequence[int]) -> list[Readout]:
    rows = sorted(find_rows(models, image, pixels), key=lambda row: -row.height)[:_MOST_ROWS]
    array = np.asarray(image if rows else ())
    spellings = (_right_way_up(models, array, row) for row in sorted(rows, key=lambda row: row.y))
    seen = [_checked(models, array, each) for each in spellings if _is_display(each)]
    return [_judged(_witnessed(models, image, array, each), image) for each in seen]


def _as_print(models: Models, image: Image.Image, strip: Strip, expected: str = "") -> str:
    """What the recogniser of print makes of a row, if that is clearly a number."""
    reading = recognise(models, strip.cut(image))
    text = "".join(letter.text for letter in reading.letters).replace(",", ".")
    # The start of a unit may follow.
    if not (number := re.fullmatch(rf"({_NUMBER.pattern})\D{{0,2}}", text)):
        return ""
    confidence = np.mean([letter.chance for letter in reading.letters[: number.end(1)]])
    least = _LEAST_AGREEING if number[1] == expected else _LEAST_WITNESS
    return number[1] if confidence > least else ""


def _witnessed(models: Models, image: Image.Image, array: Pixels, spelling: Spelling) -> Spelling:
    """The recogniser of print misses points, but errs in other places than ours does."""
    text, chance, row = spelling
    strip = Strip(*row)._replace(length=row.length + 0.6 * row.height, height=1.3 * row.height)
    other = _as_print(models, image, strip, text)
    if other == text:
        return spelling._replace(chance=max(chance, _CLEAR))
    if not other:
        # Words, dashes and degrees are no number to it.
        return spelling._replace(chance=min(chance, _SURE) if _NUMBER.fullmatch(text) else chance)
    if other == re.sub(r"[-.:]", "", text) and _READING.fullmatch(text):
        return spelling._replace(chance=max(chance, _SURE))
    if chance <= _SURE:
        signed = text.startswith("-") and chance > _LEGIBLE and not other.startswith("-")
        text = "-" * signed + (pointed(models, array, row, other) if other.isdecimal() else other)
    return Spelling(text, _SURE, row)


def _checked(models: Models, array: Pixels, first: Spelling) -> Spelling:
    """Spelt again where the first try found its digits. Two spellings are never a sure one."""
    second = spell(models, array, first.row)
    if second.text == first.text:
        return first._replace(chance=(first.chance + second.chance) / 2)
    best = max(first, second, key=lambda each: (bool(_READING.fullmatch(each.text)), each.chance))
    return best._replace(chance=min(best.chance, _SURE))


def _has_glare(row: DigitRow, image: Image.Image) -> bool:
    """A burnt-out patch can hide a segment, a point or a minus, and leave a good-looking number."""
    strip = Strip(*row)._replace(length=row.length + row.height)
    strip = strip.part(0, 1 - 0.5 * row.height / strip.length)
    size = (max(1, round(20 * strip.length / strip.height)), 20)
    grey = strip.cut(image).convert("L").resize(size, Image.Resampling.BOX)
    # Strokes that glow are thinner than this.
    brightest = np.asarray(grey.filter(ImageFilter.MinFilter(5))).max()
    return bool(brightest > max(_GLARE, np.median(np.asarray(grey)) + _ABOVE_GLASS))


def _right_way_up(models: Models, array: Pixels, row: DigitRow) -> Spelling:
    """Upside down, 5 is still 5 and 6 is 9, and only a point or another digit gives it away."""
    first = spell(models, array, row)
    if abs(row.angle) < _ON_ITS_SIDE and not re.fullmatch(r"\?|[0125689]*", first.text):
        return first
    second = spell(models, array, row._replace(angle=row.angle + math.pi))
    telling = second.chance > _LEGIBLE and re.search(r"[347.]", second.text)
    turned = (
        telling
        or first.text == "?"
        # A 1 then lies on the wrong side of its place, which leaves little legible.
        or (second.chance > _CLEAR and _is_display(second) and not _is_display(first))
        or (second.chance > first.chance and abs(row.angle) > _ON_ITS_SIDE)
    )
    return second if turned and second.text not in ("", "?") else first


def _is_display(spelling: Spelling) -> bool:
    """Bars and rules pass for ones and dashes, and a letter of print for a digit."""
    text, chance, _ = spelling
    if re.fullmatch(r"1+[.:]1+|-{3,}|-+\.-+|[02-9]", text):
        return chance > _CLEAR
    signs = len(re.findall(r"\w", text))
    return signs > 1 and chance > _FAINT and bool(text.strip("-1.: ?"))


def _judged(spelling: Spelling, image: Image.Image) -> Readout:
    text, _, row = spelling
    before = row.corners(_BEFORE_A_ONE if text[0] == "1" else _BEFORE)[[0, 3]].mean(0)
    after = row.corners(_AFTER)[[1, 2]].mean(0)
    # A decimal place that is out of the frame makes the value no different, only rougher.
    ends = np.array([before] if re.search(r"\.\d", text) else [before, after])
    cut_off = "?" in text or bool(((ends < 0) | (ends > image.size)).any())
    text = re.sub(r"(?<=\.\d)\?$|(?<=\.\d\d)\?$", "", text)
    legible = spelling.chance > _LEGIBLE and _READING.fullmatch(text)
    turned = abs(row.angle) > _ON_ITS_SIDE
    # Small digits after a space may be tenths or seconds, and a long row may have lost its point.
    odd = " " in text or bool(re.fullmatch(r"-?\d{4,}", text))
    sure = spelling.chance > _SURE and not (cut_off or turned or odd or _has_glare(row, image))
    text = re.sub(r"(?<=\d)°?([CF])$", r" °\1", _WORDS.get(text, text))
    return Readout(row, text if legible else "", sure and bool(legible), cut_off)


def _is_near(row: DigitRow, strip: Strip) -> bool:
    along, down = row.offset(strip.x, strip.y)
    across = abs(along) - (row.length + strip.length) / 2
    return across < 3 * row.height and abs(down) < 1.6 * row.height


def _with_print(models: Models, image: Image.Image, readouts: list[Readout]) -> Panel:
    bare = image.copy()
    for each in readouts:
        glass = np.median(np.asarray(each.strip.cut(image)).reshape(-1, 3), 0).astype(int)
        cover = each.row._replace(height=1.25 * each.row.height).corners(0.05)
        ImageDraw.Draw(bare).polygon(cover.ravel().tolist(), tuple(glass))
    strips = find_lines(models, bare, min(2, scale_to(bare, _PRINT_PIXELS)))
    printed = [s for s in strips if not any(r.row.holds(s.x, s.y) for r in readouts)]
    words = {
        strip: [word.text for word in read_line(models, image, strip).words]
        for strip in printed
        if any(_is_near(each.row, strip) for each in readouts) and strip.length < 8 * strip.height
    }
    owned = [
        {
            strip: line
            for strip, line in words.items()
            if each.text and _owner(strip, readouts) is each
        }
        for each in readouts
    ]
    # A column of words beside several rows is their labels, in any language.
    column = sum(bool(label_among(own, any_word=True)[0]) for own in owned) > 1
    labelled = []
    for each, own in zip(readouts, owned, strict=True):
        unit, with_unit = unit_among(own, each.text)
        name, with_name = label_among(own, any_word=column)
        printed = [strip for strip in printed if strip not in with_unit | with_name]
        labelled.append(replace(each, unit=unit, name=name))
    return Panel(tuple(labelled), tuple(printed))


def _owner(strip: Strip, readouts: list[Readout]) -> Readout | None:
    """The row that a word is level with. Above or below, it may belong to either of two."""
    level = [r for r in readouts if abs(r.row.offset(strip.x, strip.y)[1]) < 0.6 * r.row.height]
    rivals = level or readouts
    return rivals[0] if len(rivals) == 1 and _is_near(rivals[0].row, strip) else None
