"""Sets care symbols among print, on cloth, and photographs them badly."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFont

from seesay_engine.models.laundry import MARKS, SIDE, SIZES, STRIDE, SYMBOL_SIDE, SYMBOLS, UPRIGHT
from seesay_training.laundry.symbols import CANVAS, UNIT, Mask, draw, lettering

SCENE = 96
_LABEL = 320  # pixels across the drawing that each sample is cut from
_LETTERS = "AABCDDEEFGHILMNOOOPPQRSTUWX   aabcdeeghilmnoopqrstux  00123456789%®©@&#/-.,()"
# How often each is drawn, against 1 for the rare ones.
_COMMON = {"wash 30": 5, "wash 40": 5, "wash 60": 2, "wash hand": 3, "clean P": 2}
_COMMON |= {f"{shape} no": 3 for shape in ("wash", "bleach", "tumble", "iron", "clean")}
_COMMON |= {f"{shape} {how}": 3 for shape in ("iron", "tumble") for how in ("low", "medium")}


class Labels:
    def __init__(self, photos: Sequence[Path], fonts: Sequence[Path], seed: int) -> None:
        chance = self._chance = Random(seed)
        cv2.setRNGSeed(seed)
        faces = [ImageFont.truetype(font, 48) for font in fonts]
        weights = [_COMMON.get(name, 1) for name in SYMBOLS[1:]]
        names = chance.choices(SYMBOLS[1:], weights, k=12_000)
        self._symbols = [(name, *draw(name, chance, faces)) for name in names]
        texts = ("".join(chance.choices(_LETTERS, k=14)) + "e" for _ in range(500))
        self._print = [
            lettering(chance.choice((t, t.upper())), chance.choice(faces)) for t in texts
        ]
        chosen = chance.sample(list(photos), min(400, len(photos)))
        self._photos = [np.asarray(Image.open(each).convert("L")) for each in chosen]
        self._grain = np.random.default_rng(seed).standard_normal((512, 512), np.float32)

    def cut_out(self) -> tuple[Mask, NDArray[np.int64]]:
        """A symbol as the detector might have placed it, and its places in SYMBOLS and MARKS."""
        chance = self._chance
        ink, placed = self._label(symbols=chance.random() < 0.88)
        name, mark = placed[0][:2] if placed else ("none", "")
        angle, slip = chance.uniform(-24, 24), 1.7
        if name.startswith(UPRIGHT) and chance.random() < 0.17:
            name, angle = "none", chance.uniform(55, 305)
        elif name.startswith(("bleach", "tumble", "clean no")) and not mark:
            angle += chance.choice((0, 0, 0, chance.uniform(0, 360)))
        scale = SYMBOL_SIDE / (2 * UNIT) * np.exp(chance.gauss(0, 0.12))
        middle = (SIDE / 2 + chance.gauss(0, slip), SIDE / 2 + chance.gauss(0, slip))
        pixels = self._photographed(ink, self._view(angle, scale, middle), SIDE, 1.25)
        if not placed and chance.random() < 0.3:
            pixels = self._photo(SIDE)
        return pixels, np.array([SYMBOLS.index(name), MARKS.index(mark)])

    def scene(self) -> tuple[Mask, NDArray[np.float16]]:
        """A part of a label, and its maps: nearness to a symbol's middle, and its log size."""
        chance, maps = self._chance, np.zeros((2, SCENE // STRIDE, SCENE // STRIDE), np.float16)
        if chance.random() < 0.12:
            return self._photo(SCENE), maps
        ink, placed = self._label(symbols=chance.random() < 0.85)
        size = SIZES[0] * (SIZES[1] / SIZES[0]) ** chance.random()
        angle = chance.choice((chance.gauss(0, 10), chance.uniform(0, 360)))
        middle = (chance.uniform(0.3, 0.7) * SCENE, chance.uniform(0.3, 0.7) * SCENE)
        view = self._view(angle, size / (2 * UNIT), middle)
        cells = (np.indices(maps.shape[1:])[::-1] + 0.5) * STRIDE
        for _name, _mark, x, y in placed:
            apart = ((cells - (view @ (x, y, 1))[:, None, None]) ** 2).sum(0)
            maps[0] = np.maximum(maps[0], np.exp(-apart / (2 * (0.17 * size) ** 2)))
        maps[1] = np.log(size / SIZES[0])
        return self._photographed(ink, view, SCENE, 0.8), maps

    def _label(self, *, symbols: bool) -> tuple[Mask, list[tuple[str, str, float, float]]]:
        """A row or a column of symbols with print round it. The first lies in the middle."""
        chance, middle = self._chance, _LABEL // 2
        ink, placed = np.zeros((_LABEL, _LABEL), np.uint8), []
        step, upright = chance.choice((68, 74, 80, 90, 110)), chance.random() < 0.15
        places = range(-chance.choice((0, 1, 2, 2)), 1 + chance.choice((0, 1, 2, 2)))
        for at in sorted(places, key=abs) if symbols else ():
            name, mask, mark = chance.choice(self._symbols)
            x, y = (middle, middle + at * step) if upright else (middle + at * step, middle)
            y += chance.randint(-4, 4) * bool(at)
            _stamp(ink, mask, x - CANVAS // 2, y - CANVAS // 2)
            placed.append((name, mark, float(x), float(y)))
        high = chance.randint(14, 44) if symbols else chance.randint(12, 85)
        clear = chance.choice((40, 48, 60, 200)) if symbols else -high // 2
        tops = range(middle + clear, _LABEL, int(high * chance.uniform(1.1, 1.7)))
        for top in (*tops, *(2 * middle - each - high for each in tops[not symbols :])):
            if chance.random() < 0.8:
                line = chance.choice(self._print)
                size = (int(high * line.shape[1] / line.shape[0] * chance.uniform(0.7, 1.1)), high)
                left = middle + 46 if upright and symbols else chance.randint(-200, 60)
                _stamp(ink, cv2.resize(line, size).astype(np.uint8), left, top)
        for _ in range(chance.choice((0, 0, 1, 2))):  # a hem, a seam or a frame
            level = middle + chance.choice((-1, 1)) * chance.randint(55 * symbols, 150)
            cv2.line(
                ink, (0, level), (_LABEL, level + chance.randint(-9, 9)), 255, chance.randint(1, 24)
            )
        if chance.random() < 0.2:  # woven, so in coarse stitches
            coarse = cv2.resize(
                ink, None, fx=chance.uniform(0.28, 0.5), fy=chance.uniform(0.28, 0.5)
            )
            coarse = np.asarray(coarse, np.uint8)
            coarse[:: chance.randint(2, 4)] //= chance.choice((1, 2))
            ink = cv2.resize(coarse, ink.shape, interpolation=cv2.INTER_NEAREST).astype(np.uint8)
        return ink, placed

    def _view(self, angle: float, scale: float, middle: tuple[float, float]) -> NDArray[np.float64]:
        chance = self._chance
        squash = np.exp(np.clip(chance.gauss(0, 0.22), -0.6, 0.6))
        slant = np.array([[min(squash, 1), chance.gauss(0, 0.13)], [0, min(1 / squash, 1)]])
        turn = cv2.getRotationMatrix2D((0, 0), angle, scale)[:, :2] @ slant
        return np.column_stack([turn, middle - turn @ (_LABEL / 2, _LABEL / 2)])

    def _photographed(self, ink: Mask, view: NDArray[np.float64], side: int, blur: float) -> Mask:
        chance = self._chance
        large = cv2.warpAffine(ink, view * 2, (2 * side, 2 * side))
        share: NDArray[Any] = cv2.resize(
            large, (side, side), interpolation=cv2.INTER_AREA
        ) / np.float32(255)
        ripple = [self._noise(side, chance.uniform(9, 25)) * chance.uniform(0, 0.9) for _ in "xy"]
        down, across = np.indices(share.shape, np.float32)
        share = cv2.remap(share, across + ripple[0], down + ripple[1], cv2.INTER_LINEAR)
        share *= 1 + self._noise(side, chance.uniform(1, 5)) * chance.uniform(0, 0.55) ** 2
        share = cv2.GaussianBlur(share, (0, 0), 0.25 + blur * chance.random() ** 1.5)
        if chance.random() < 0.3:  # ink that has spread
            share = np.minimum(share * chance.uniform(1, 2.5), 1)
        share -= (cv2.blur(share, (5, 5)) - share) * chance.choice((0, 0, 0.7))
        contrast = chance.uniform(40, 190)
        cloth = self._noise(side, chance.uniform(1, 2.5)) * 0.13 * chance.random() ** 2
        folds = self._noise(side, chance.uniform(10, 50)) * 0.17 * chance.random()
        light = chance.uniform(contrast + 10, 245) - contrast * (
            share + cloth * share.max() + folds
        )
        pixels = np.clip(255 - light if chance.random() < 0.22 else light, 0, 255).astype(np.uint8)
        file = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(45, 98)])[1]
        return np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.uint8)

    def _noise(self, side: int, grain: float) -> NDArray[np.float32]:
        count, x, y = (
            int(side / grain) + 1,
            self._chance.randrange(400),
            self._chance.randrange(400),
        )
        coarse = self._grain[y : y + count, x : x + count]
        return np.asarray(cv2.resize(coarse, (side, side)), np.float32)

    def _photo(self, side: int) -> Mask:
        photo = self._chance.choice(self._photos)
        span = self._chance.randint(side // 2, min(*photo.shape, 2 * side))
        y, x = (self._chance.randint(0, each - span) for each in photo.shape)
        return np.asarray(cv2.resize(photo[y : y + span, x : x + span], (side, side)), np.uint8)


def _stamp(ink: Mask, what: Mask, left: int, top: int) -> None:
    what = what[max(0, -top) :, max(0, -left) :]
    place = ink[max(0, top) :, max(0, left) :][: what.shape[0], : what.shape[1]]
    np.maximum(place, what[: place.shape[0], : place.shape[1]], out=place)
