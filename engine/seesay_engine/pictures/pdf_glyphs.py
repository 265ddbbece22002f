"""Takes the letters that a PDF's page holds as text, and finds out which of them can be seen."""

import ctypes
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from PIL import Image, ImageChops
from pypdfium2 import raw

from seesay_engine.pictures.layer import LINE_HEIGHT, UNKNOWN, Glyph
from seesay_engine.pictures.picture import Box
from seesay_engine.pictures.strips import Strip

_VISIBLE = 14  # shades of 255
_SMALLEST = 2.5  # pixels of font size
_FINE = 1000


class Canvas:
    """A page, and the pixels in which it is drawn."""

    def __init__(self, page: pypdfium2.PdfPage, scale: float) -> None:
        self.page, self._scale = page, scale
        self.objects = list(page.get_objects())
        self.image = self._draw()
        # PDFium maps to whole pixels, so ask it about a far larger device.
        width, height = (side * _FINE for side in self.image.size)
        corners = []
        for point in ((0, 0), (100, 0), (0, 100)):
            x, y = ctypes.c_int(), ctypes.c_int()
            raw.FPDF_PageToDevice(page, 0, 0, width, height, 0, *point, x, y)
            corners.append(complex(x.value, y.value) / _FINE)
        self._origin = corners[0]
        self._axes = [(corner - corners[0]) / 100 for corner in corners[1:]]

    def vector(self, x: float, y: float) -> complex:
        return x * self._axes[0] + y * self._axes[1]

    def point(self, x: float, y: float) -> complex:
        return self._origin + self.vector(x, y)

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        one, other = self.point(left, bottom), self.point(right, top)
        (x0, x1), (y0, y1) = sorted((one.real, other.real)), sorted((one.imag, other.imag))
        return Box(math.floor(x0), math.floor(y0), math.ceil(x1), math.ceil(y1))

    def without(self, turns: Iterable[int]) -> Image.Image:
        """The page with these objects left out."""
        with self.leaving_out(turns) as any_left_out:
            return self._draw() if any_left_out else self.image

    @contextmanager
    def leaving_out(self, turns: Iterable[int]) -> Iterator[bool]:
        left_out = [self.objects[turn] for turn in turns]
        for one in left_out:
            raw.FPDFPageObj_SetIsActive(one, False)
        yield bool(left_out)
        for one in left_out:
            raw.FPDFPageObj_SetIsActive(one, True)

    def _draw(self) -> Image.Image:
        bitmap = self.page.render(scale=self._scale, may_draw_forms=False)
        image: Image.Image = bitmap.to_pil().convert("RGB")
        bitmap.close()
        return image


def _address(handle: object) -> int | None:
    return ctypes.addressof(handle.contents) if handle else None  # type: ignore[attr-defined]


def _glyphs_on(canvas: Canvas, order: int = 0) -> Iterator[Glyph]:
    turns = {_address(one.raw): turn for turn, one in enumerate(canvas.objects)}
    text_page = canvas.page.get_textpage()
    text = text_page.raw
    matrix, cell = raw.FS_MATRIX(), raw.FS_RECTF()
    x, y, left, right, bottom, top = (ctypes.c_double() for _ in range(6))
    spaced: bool | None = None
    for index in range(text_page.count_chars()):
        letter = chr(min(raw.FPDFText_GetUnicode(text, index), 0x10FFFF))
        if letter.isspace():
            spaced = None if letter in "\r\n" or spaced is None else True
            continue
        if raw.FPDFText_IsHyphen(text, index) or letter == "\xad":
            letter = "-"
        elif raw.FPDFText_HasUnicodeMapError(text, index):
            letter = UNKNOWN
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetLooseCharBox(text, index, cell)
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetCharBox(text, index, left, right, bottom, top)
        drawn = raw.FPDFText_GetTextObject(text, index)
        turn = turns.get(_address(drawn))
        font_size = raw.FPDFText_GetFontSize(text, index)
        forward = canvas.vector(matrix.a, matrix.b) * math.copysign(1, font_size)
        diagonal = canvas.vector(cell.right - cell.left, cell.top - cell.bottom)
        origin = canvas.point(x.value, y.value)
        edges = left.value, bottom.value, right.value, top.value
        if turn is None or not forward or not math.isfinite(abs(origin + diagonal) + sum(edges)):
            continue
        forward /= abs(forward)
        length = abs(diagonal.imag if abs(forward.imag) > 0.7 else diagonal.real)
        size = abs(font_size * (canvas.vector(matrix.c, matrix.d) / forward).imag) or length
        ink = [(canvas.point(*corner) - origin) / forward for corner in (edges[:2], edges[2:])]
        # For a ligature, PDFium may give the width of its first letter.
        length = reach if (reach := max(ink[0].real, ink[1].real)) > 1.6 * length > 0 else length
        middle = origin + forward * complex(length / 2, -size / 3)
        angle = round(math.atan2(forward.imag, forward.real), 3)
        strip = Strip(middle.real, middle.imag, length, LINE_HEIGHT * size, angle)
        foot = max(ink[0].imag, ink[1].imag)
        if 0 <= strip.x <= canvas.image.width and 0 <= strip.y <= canvas.image.height:
            font = _address(raw.FPDFTextObj_GetFont(drawn)) or 0
            yield Glyph(letter, strip, canvas.box(*edges), -foot, order, spaced, turn, font)
        spaced, order = False, order + 1
    text_page.close()


def seen_and_hidden(canvas: Canvas, backdrop: Image.Image) -> tuple[list[Glyph], list[Glyph]]:
    glyphs = list(_glyphs_on(canvas))
    seen, hidden = _split_by_sight(canvas, glyphs, backdrop)
    if not (seen and hidden):
        return seen, hidden
    # PDFium drops a letter that lies on its like, as the 0 of 180 does on a covered 960.
    covered = {glyph.drawn_by for glyph in hidden}
    with canvas.leaving_out(covered):
        others = list(_glyphs_on(canvas, glyphs[-1].order + 2))
    kept = [glyph for glyph in glyphs if glyph.drawn_by in covered]
    if len(kept) + len(others) <= len(glyphs):
        return seen, hidden
    return _split_by_sight(canvas, kept + others, backdrop)


def _split_by_sight(
    canvas: Canvas, glyphs: Sequence[Glyph], backdrop: Image.Image
) -> tuple[list[Glyph], list[Glyph]]:
    """Those that can be seen, and the rest. A glyph is seen if the page differs without it.

    That one test covers white, clear, clipped and painted-over text, however it was made.
    """
    painted = {
        turn: raw.FPDFTextObj_GetTextRenderMode(canvas.objects[turn])
        not in (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
        for turn in {glyph.drawn_by for glyph in glyphs}
    }
    shows = _differs(canvas.image, backdrop)
    seen = [
        glyph
        for glyph in glyphs
        if painted[glyph.drawn_by] and glyph.strip.height > LINE_HEIGHT * _SMALLEST and shows(glyph)
    ]
    # Where letters lie on each other, the difference may be the other one's alone.
    for choose in (min, max):
        if suspects := {choose(pair) for pair in _collisions(seen, canvas.image.size)}:
            shows = _differs(canvas.image, canvas.without(suspects))
            seen = [glyph for glyph in seen if glyph.drawn_by not in suspects or shows(glyph)]
    orders = {glyph.order for glyph in seen}
    return seen, [glyph for glyph in glyphs if glyph.order not in orders]


def _core(ink: Box) -> tuple[slice, slice]:
    """Without the edge that a neighbour may touch."""
    edge = int(ink.width > 4)
    return np.s_[max(0, ink.top) : ink.bottom, max(0, ink.left + edge) : ink.right - edge]


def _differs(one: Image.Image, other: Image.Image) -> Callable[[Glyph], bool]:
    change: NDArray[np.uint8] = np.asarray(ImageChops.difference(one, other))
    # A font that this computer lacks draws nothing, though other people see its letters.
    return lambda glyph: (
        max(glyph.ink.width, glyph.ink.height) < 2
        or bool(change[_core(glyph.ink)].max(initial=0) > _VISIBLE)
    )


def _collisions(glyphs: Sequence[Glyph], size: tuple[int, int]) -> set[tuple[int, int]]:
    """Pairs of objects whose letters share pixels."""
    owner = np.full(size[::-1], -1, np.int32)
    pairs = set()
    for index, glyph in enumerate(glyphs):
        area = owner[_core(glyph.ink)]
        if area.max(initial=-1) >= 0:
            for earlier, shared in zip(
                *np.unique(area[area >= 0], return_counts=True), strict=True
            ):
                other = glyphs[earlier]
                least = min(area.size, other.ink.width * other.ink.height)
                if other.drawn_by != glyph.drawn_by and 4 * shared > least:
                    pairs.add((other.drawn_by, glyph.drawn_by))
        area[:] = index
    return pairs
