"""Takes the text that a PDF page holds as text, and orders it as a picture's would be."""

import ctypes
import math
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from seesay_engine.facts.reading import Paragraph, Word
from seesay_engine.pictures.pdf import PDFIUM
from seesay_engine.pictures.picture import Place, around
from seesay_engine.pictures.strips import Rect, Strip
from seesay_engine.recognisers.text.paragraphs import paragraphs_of
from seesay_engine.scene.text.layout import bounds
from seesay_engine.scene.text.lines import Line
from seesay_engine.scene.text.orientation import main_direction
from seesay_engine.scene.text.passages import passages_in_order

_LINE_HEIGHT = 1.4  # of the font's size, as the detector would measure it
_CELL_GAP = 0.65  # line heights
# A scan may hold this much as text, in a stamp or a page number, and the rest as a picture.
_STAMP_LETTERS = 200
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


class _Letter(NamedTuple):
    text: str
    strip: Strip
    starts_word: bool


def text_layer(document: pypdfium2.PdfDocument, index: int) -> list[Paragraph]:
    """Nothing if the page has to be read as a picture. Boxes are in points, before any rotation."""
    with PDFIUM:
        page = document[index]
        left, bottom, right, top = page.get_bbox()
        if raw.FPDFPage_GetAnnotCount(page):
            # Flattening makes a form's answers part of the page, but forgets an inherited size.
            page.set_mediabox(left, bottom, right, top)
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
            page.close()
            page = document[index]
        size = right - left, top - bottom
        letters = [
            letter
            for letter in _letters(page.get_textpage(), left, top)
            if 0 <= letter.strip.x <= size[0] and 0 <= letter.strip.y <= size[1]
        ]
        scanned = len(letters) < _STAMP_LETTERS and _picture_area(page) > size[0] * size[1] / 4
        page.close()
    # Fonts without a table of their letters give private or control codes.
    garbled = sum(not letter.text.isprintable() or letter.text == "\ufffd" for letter in letters)
    if scanned or garbled >= len(letters) / 5:
        return []
    angle = main_direction([x.strip.angle for x in letters], [1] * len(letters), 2 * math.pi)
    runs = _runs(letters)
    places = [bounds([letter.strip.upright(angle) for letter in run]) for run in runs]
    return [
        replace(paragraph, place=Place.of(paragraph.box, size))
        for passage in passages_in_order(places)
        for paragraph in paragraphs_of(passage, lambda line: _line(runs[line], size))
    ]


def _picture_area(page: pypdfium2.PdfPage) -> float:
    pictures = page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    return sum(abs(r.width * r.height) for r in (Rect(*one.get_bounds()) for one in pictures))


def _letters(text: pypdfium2.PdfTextPage, page_left: float, page_top: float) -> Iterator[_Letter]:
    matrix, box = raw.FS_MATRIX(), raw.FS_RECTF()
    x, y = ctypes.c_double(), ctypes.c_double()
    starts_word = True
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        letter = "-" if raw.FPDFText_IsHyphen(text, index) else chr(min(code, 0x10FFFF))
        if letter.isspace():
            starts_word = True
            continue
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetLooseCharBox(text, index, box)
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        angle = math.atan2(-matrix.b, matrix.a)
        size = abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
        across = abs(math.sin(angle)) > 0.7
        length = abs(box.top - box.bottom if across else box.right - box.left)
        size = size or length or 1
        origin = Strip(x.value - page_left, page_top - y.value, length, _LINE_HEIGHT * size, angle)
        middle_x, middle_y = origin.point(length / 2, -size / 3)
        yield _Letter(letter, origin._replace(x=middle_x, y=middle_y), starts_word)
        starts_word = False


def _runs(letters: list[_Letter]) -> list[list[_Letter]]:
    """Letters that follow each other closely along one line."""
    runs = [[letters[0]]]
    for letter in letters[1:]:
        last = runs[-1][-1].strip
        before, after = last.upright(last.angle), letter.strip.upright(last.angle)
        gap = max(after.left - before.right, before.left - after.right)
        level = abs(after.middle - before.middle) < 0.4 * last.height
        if level and gap < _CELL_GAP * last.height:
            runs[-1].append(letter)
        else:
            runs.append([letter])
    return runs


def _line(run: list[_Letter], size: tuple[float, float]) -> Line:
    words: list[list[_Letter]] = []
    for letter in run:
        if letter.starts_word or not words:
            words.append([])
        words[-1].append(letter)
    return Line(tuple(word for letters in words if (word := _word(letters, size)).text))


def _word(letters: list[_Letter], size: tuple[float, float]) -> Word:
    # PDFium gives a letter beyond the first plane as two halves.
    halves = "".join(letter.text for letter in letters).encode("utf-16", "surrogatepass")
    text = "".join(filter(str.isprintable, halves.decode("utf-16", "ignore").translate(_LIGATURES)))
    box = around(letter.strip.box(size) for letter in (letters[0], letters[-1]))
    return Word(unicodedata.normalize("NFC", text), box)
