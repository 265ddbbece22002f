"""Puts rows of digits behind glass, in a case with print on it, under a real room's light."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from seesay_engine.models.displays.rows import Pixels
from seesay_training.displays.digits import HEIGHT, Drawn, Mask, draw, some_text

Light = NDArray[np.float32]

_UNITS = "kg g lb mmol/L mg/dL °C °F % mmHg SYS DIA PULSE kWh V mA AM PM min ml bpm MEM SET £ $ €"
_LETTERS = "ABCDEEFGHIILLMNOOPRSSTUabcdeeghiillmnoorstu 0123456789"
_GLASS = ((165, 175, 155), (150, 150, 150), (190, 200, 180), (110, 170, 240), (240, 170, 70))
_GLOW = ((255, 40, 30), (60, 255, 80), (90, 170, 255), (255, 255, 255), (255, 180, 40))


@dataclass(frozen=True)
class Device:
    pixels: Pixels
    rows: list[tuple[Drawn, int, int, float]]  # each with its left, top and scale
    clean: bool  # as a program would draw it


class Materials:
    def __init__(self, photos: Sequence[Path], fonts: Sequence[Path], seed: int) -> None:
        self.chance = Random(seed)
        self._photos = photos
        self._fonts = [ImageFont.truetype(font, 80) for font in fonts]
        self._prints: list[Mask] = []
        self._last: Device | None = None

    def photo(self, width: int, height: int) -> Pixels:
        with Image.open(self.chance.choice(self._photos)) as file:
            pixels = np.asarray(file.convert("RGB"))
        side = self.chance.randint(60, min(pixels.shape[:2]))
        x, y = (self.chance.randint(0, each - side) for each in pixels.shape[1::-1])
        return np.array(cv2.resize(pixels[y : y + side, x : x + side], (width, height)), np.uint8)

    def printed(self, text: str) -> Mask:
        """Ordinary type, which is not ours to read, with figures about as high as a row's."""
        font = self.chance.choice(self._fonts)
        image = Image.new("L", (int(font.getlength(text)) + 48, HEIGHT + 32))
        ImageDraw.Draw(image).text((24, 78), text, 255, font, anchor="ls")
        return np.asarray(image)

    def some_print(self) -> Mask:
        chance = self.chance
        if len(self._prints) < 20 or chance.random() < 0.05:
            letters = "".join(chance.choices(_LETTERS, k=chance.randint(1, 12)))
            text = chance.choice((letters, chance.choice(_UNITS.split()), some_text(chance)))
            self._prints.append(self.printed(text))
        return chance.choice(self._prints)

    def stamp(self, mask: Mask, what: Mask, x: float, y: float, scale: float) -> None:
        small = cv2.resize(what, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        place = mask[max(0, int(y)) :, max(0, int(x)) :][: small.shape[0], : small.shape[1]]
        np.maximum(place, small[: place.shape[0], : place.shape[1]], out=place)

    def _impostor(self) -> Drawn:
        chance = self.chance
        mask = self.printed(some_text(chance)) if chance.random() < 0.6 else self.some_print()
        if chance.random() < 0.25:  # bars, boxes and rules
            mask, step = np.zeros_like(mask), chance.randint(5, 50)
            for x in range(20, mask.shape[1] - 20, step):
                far = (x + chance.randint(1, step), 16 + HEIGHT)
                cv2.rectangle(mask, (x, chance.choice((16, 16, 50))), far, 255, step % 4 - 1)
        return Drawn("", mask, np.zeros_like(mask), [(24, mask.shape[1] - 24)])

    def device(self, count: int, impostors: float) -> Device:
        """Often the last one again, since drawing costs more than photographing."""
        if not self._last or self.chance.random() < 0.5:
            self._last = self._new_device(count, impostors)
        return self._last

    def _new_device(self, count: int, impostors: float) -> Device:
        chance = self.chance
        clean, border = chance.random() < 0.12, chance.randint(40, 70)
        y, rows = border + chance.choice((-10, -5, 0, 10, 30)), []
        for index in range(count):
            drawn = self._impostor() if chance.random() < impostors else None
            scale = chance.uniform(0.4, 1) if index else 1.0
            left = border + chance.choice((-15, 0, 20, 60))
            rows.append((drawn or draw(some_text(chance), chance), left, y, scale))
            y += int(scale * (HEIGHT + 16)) + chance.randint(0, 20)
        return self._cased(rows, y, border, clean=clean)

    def stack(self) -> Device:
        """Close rows in one style that end level, as a blood pressure monitor has them."""
        chance, border, style = self.chance, self.chance.randint(40, 70), self.chance.random()
        texts = [str(chance.randint(*chance.choice(((40, 99), (100, 199))))) for _ in range(3)]
        scales = [1, chance.choice((1, 1, 0.8)), chance.uniform(0.45, 1)]
        if chance.random() < 0.4:  # the time, or a memory's number
            at = chance.choice((0, 3))
            texts.insert(at, some_text(chance))
            scales.insert(at, chance.uniform(0.3, 0.5))
        drawn = [draw(text, Random(style)) for text in texts]
        ends = [each.spans[-1][1] * scale for each, scale in zip(drawn, scales, strict=True)]
        y, rows = border + chance.randint(3, 20), []
        for each, scale, end in zip(drawn, scales, ends, strict=True):
            rows.append((each, int(border + max(ends) - end), int(y - each.top * scale), scale))
            y += int(scale * HEIGHT) + chance.choice((5, 8, 12, 18, 28))
        return self._cased(rows, y + 5, border, clean=False)

    def _cased(
        self, rows: list[tuple[Drawn, int, int, float]], y: int, border: int, *, clean: bool
    ) -> Device:
        chance = self.chance
        right = max(left + int(drawn.lit.shape[1] * scale) for drawn, left, _, scale in rows)
        wide, high = right + chance.choice((-10, 0, 30, 110)), y + chance.choice((0, 5, 15, 45))
        lit, unlit, words = np.zeros((3, high + border + 20, wide + border), np.uint8)
        for drawn, left, top, scale in rows:
            self.stamp(lit, drawn.lit, left, top, scale)
            self.stamp(unlit, drawn.unlit, left, top, scale)
            if chance.random() < 0.6:
                unit = self.printed(chance.choice(_UNITS.split()))
                place = (left + scale * (drawn.lit.shape[1] - 20), top + chance.randint(8, 55))
                self.stamp(lit, unit, *place, scale * chance.uniform(0.2, 0.5))
        for top in (0, high + 5):
            if chance.random() < 0.7:
                size = chance.uniform(0.2, 0.75 if top else 0.4)
                self.stamp(words, self.some_print(), chance.uniform(0, wide * 0.6), top, size)
        inside = np.s_[border:high, border:wide]
        case = self._colour((chance.choice((30, 128, 200, 235, 245)),) * 3, chance.choice((8, 50)))
        light = _mixed(case, (case < 110) * np.float32(220), words / np.float32(255))
        light[inside] = glass = self._glass(lit[inside], unlit[inside], clean=clean)
        if chance.random() < 0.3:  # no window: the digits shine through the case
            light = _mixed(np.median(glass[::8, ::8], (0, 1)), case, words / np.float32(255))
            light[inside] = glass
        elif chance.random() < 0.8:
            edge = [chance.uniform(0, 70)] * 3
            cv2.rectangle(light, (border, border), (wide, high), edge, chance.randint(1, 7))
        return Device(np.clip(light, 0, 255).astype(np.uint8), rows, clean)

    def _colour(self, near: Sequence[int], spread: float) -> Light:
        return np.clip([self.chance.gauss(each, spread) for each in near], 0, 255).astype("f")

    def _field(self, shape: tuple[int, ...], low: float, high: float, depth: int = 1) -> Light:
        """Values that drift smoothly across the glass."""
        size = (self.chance.randint(1, 3), self.chance.randint(2, 9), depth)
        coarse = np.reshape([self.chance.uniform(low, high) for _ in range(np.prod(size))], size)
        return np.asarray(cv2.resize(coarse.astype("f"), shape[1::-1]), np.float32)

    def _glass(self, lit: Mask, unlit: Mask, *, clean: bool) -> Light:
        chance, (high, wide) = self.chance, lit.shape
        ghost = chance.choice((0, 0, 0.1, 0.22)) * chance.random()
        ink = (np.maximum(lit, unlit * np.float32(ghost)) / 255).astype("f")
        if chance.random() < 0.3:
            ground, colour = self._colour((25, 22, 22), 14), self._colour(chance.choice(_GLOW), 25)
            halo = cv2.GaussianBlur(ink, (0, 0), chance.uniform(1, 5)) * chance.uniform(0, 1.4)
            ink = np.maximum(ink, halo * (not clean)) * chance.uniform(0.6, 1.3)
        else:
            ground = self._colour(chance.choice(_GLASS + _GLASS[:2] * 2), 10)
            ground = ground * chance.uniform(*((0.8, 1.5) if clean else (0.15, 1.3)))
            colour = ground * chance.uniform(0, 0.25 if clean else 0.65)
            shadow = np.roll(ink, (chance.randint(0, 4), chance.randint(-4, 4)), (0, 1))
            ink = np.maximum(ink, cv2.blur(shadow, (3, 3)) * chance.choice((0, 0, 0.2, 0.35)))
        if clean:
            return _mixed(ground, colour, ink)
        light = _mixed(ground, colour, ink * self._field(lit.shape, chance.uniform(0.5, 1), 1))
        light *= self._field(lit.shape, chance.uniform(0.35, 1), 1.1)[..., None]
        level = float(max(ground.mean(), 45))
        if chance.random() < 0.3:  # a polariser's rainbow, or a red coat seen in the glass
            tint = np.maximum(self._field(lit.shape, -0.4, 0.45, 3), 0) * level
            light += tint * (ink[..., None] if chance.random() < 0.4 else 0.6)
        if chance.random() < 0.7:
            room = cv2.blur(self.photo(wide, high), (chance.choice((1, 3, 7, 15)),) * 2)
            light += room * np.float32(
                level / 255 * chance.choice((0.3, 0.6, 1.3)) * chance.random()
            )
        for wall in (light, light[:, ::-1], light.swapaxes(0, 1)):  # of a sunken window
            if chance.random() < 0.3:
                depth = chance.randint(3, 18)
                wall[:, :depth] *= chance.uniform(0.3, 1.3)
                wall[:, depth : depth + chance.randint(1, 4)] *= chance.uniform(0.3, 1)
        marks = np.zeros(lit.shape, np.uint8)
        for _ in range(chance.choice((0, 0, 3, 25))):  # scratches and dust
            x, y, reach = chance.randrange(wide), chance.randrange(high), chance.choice((1, 8, 30))
            far = (x + chance.randint(-reach, reach), y + chance.randint(-reach, reach))
            cv2.line(marks, (x, y), far, chance.randint(15, 90), 1, cv2.LINE_AA)
        if chance.random() < 0.3:  # glare
            glare, middle = np.zeros_like(marks), (chance.randrange(wide), chance.randrange(high))
            axes = (chance.randint(3, 70), chance.randint(3, 40))
            cv2.ellipse(
                glare, middle, axes, chance.uniform(0, 180), 0, 360, chance.randint(40, 240), -1
            )
            marks = np.maximum(marks, cv2.blur(glare, (chance.choice((3, 9, 25)),) * 2))
        mark = np.float32(chance.choice((255, 255, min(255, 2.5 * level))))
        light += (mark - light) * (marks / np.float32(255))[..., None]
        return light


def _mixed(ground: Light, colour: Light, share: NDArray[np.floating]) -> Light:
    planes = [
        share * np.float32(ink - bare) + np.float32(bare)
        for bare, ink in zip(ground, colour, strict=True)
    ]
    return np.asarray(cv2.merge(planes), np.float32)
