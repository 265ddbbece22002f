"""Puts panels together into training pictures: crowded windows, whole desktops and lone icons."""

import io
import json
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from seesay_training.screens.sheet import is_plain, read_icons

Pixels = NDArray[Any]
SIDE, STRIDE = 192, 4
# In the order of the network's outputs, after one for none. "row" has an output of its own.
KINDS = "button icon field combo check radio switch tab menu link slider progress".split()
_STRESS = {"icon": 0.5, "menu": 0.5, "check": 1.5, "radio": 1.5, "progress": 2, "row": 2}


class Panel(NamedTuple):
    pixels: Pixels
    marks: list[list[Any]]
    purpose: str = ""


def _decoded(data: bytes) -> Pixels:
    return np.asarray(cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR))[
        ..., ::-1
    ].copy()


def _colour(light: float | None = None) -> tuple[int, ...]:
    light = random.uniform(0, 255) if light is None else light
    spread = random.choice((0, 8, 70))
    return tuple(int(min(255, max(0, light + random.uniform(-spread, spread)))) for _ in range(3))


def _ground_and_ink() -> tuple[tuple[int, ...], tuple[int, ...]]:
    light = random.choice((random.uniform(200, 270), random.uniform(0, 255)))
    return _colour(light), _colour(
        random.uniform(0, light - 100) if light > 135 else random.uniform(light + 100, 275)
    )


def _paste(canvas: Pixels, pixels: Pixels, left: int, top: int) -> None:
    part = pixels[
        max(0, -top) : max(0, len(canvas) - top), max(0, -left) : max(0, canvas.shape[1] - left)
    ]
    canvas[max(0, top) :, max(0, left) :][: part.shape[0], : part.shape[1]] = part


def _scaled(pixels: Pixels, scale: float) -> Pixels:
    way = cv2.INTER_AREA if scale < 0.8 else random.choice((cv2.INTER_LINEAR, cv2.INTER_CUBIC))
    return pixels if scale == 1 else cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=way)


def _spoilt(pixels: Pixels) -> Pixels:
    """As another palette, a remote desktop or a JPEG file would show it."""
    if random.random() < 0.3:
        pixels = cv2.merge(random.sample(cv2.split(pixels), 3))
    if random.random() < 0.2:
        pixels = 255 - pixels
    if random.random() < 0.4:
        gain = random.uniform(0.6, 1.1)
        pixels = cv2.convertScaleAbs(
            pixels, alpha=gain, beta=random.uniform(0, max(0, 255 * (1 - gain)))
        )
    if random.random() < 0.25:
        packed = cv2.imencode(".jpg", pixels, (cv2.IMWRITE_JPEG_QUALITY, random.randint(40, 95)))[1]
        pixels = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return pixels


class Composer:
    def __init__(self, work: Path) -> None:
        self.icons = read_icons(work / "icons")
        self.names = sorted({name for name, _ in self.icons})
        self._named: dict[str, list[tuple[Pixels, bool]]] = {name: [] for name in self.names}
        for name, icon in self.icons:
            self._named[name].append((np.asarray(icon), is_plain(icon)))
        self._pictures = [each for icons in self._named.values() for each in icons]
        self.panels: list[Panel] = []
        with ThreadPoolExecutor() as pool:
            for path in sorted((work / "panels").glob("*.zip")):
                archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
                labels = json.loads(archive.read("labels.json"))
                images = pool.map(_decoded, [archive.read(f"{n}.webp") for n in range(len(labels))])
                self.panels += [
                    Panel(image, marks, use)
                    for image, (use, marks) in zip(images, labels, strict=True)
                ]
            photos = zipfile.ZipFile(work / "photos.zip")
            self.photos = [_decoded(photos.read(name)) for name in photos.namelist()]
            self.pages = [self._page() for _ in range(len(self.panels) // 20 + 1)]
            self._thirds: dict[str, list[Pixels]] = {"window": [], "dialog": [], "menu": [], "": []}
            every = self.panels + self.pages
            for panel, third in zip(
                every, pool.map(lambda each: _scaled(each.pixels, 1 / 3), every), strict=True
            ):
                self._thirds[panel.purpose].append(third)

    def _page(self) -> Panel:
        """What programs show that cannot be pressed: prose, code, a grid of cells or a chart."""
        (ground, ink), size = _ground_and_ink(), random.randint(11, 22)
        image = Image.new("RGB", (500, 400), ground)
        draw, font = ImageDraw.Draw(image), ImageFont.load_default(size)
        cell, step = (
            random.choice((500, 500, random.randint(60, 160))),
            int(size * random.uniform(1.3, 2.2)),
        )
        line, full = _colour(0.75 * ground[1] + 0.25 * ink[1]), random.uniform(0.2, 1)
        letters = random.choice(
            ("etaoinshrdlucmpOoDx     .,", "0123456789. ", "abcdefgo0O[](){}=+x*#   ")
        )
        for top in range(0, 400, step):
            for left in range(0, 500, cell):
                if cell < 500:
                    draw.rectangle((left, top, left + cell, top + step), ground, line)
                if random.random() < full:
                    text = "".join(random.choices(letters, k=random.randint(1, 2 * cell // size)))
                    draw.text((left + 4, top + 1), text, ink, font)
        if random.random() < 0.5:  # a list of files or of settings
            draw.rectangle((0, 0, 250, 400), ground)
            kinds = random.sample(self._pictures, 12)
            kinds = sorted(kinds, key=lambda each: each[1])[: random.choice((1, 1, 3, 12))]
            for top in range(4, 380, max(step, size + 6)):
                icon, plain = random.choice(kinds)
                small = Image.fromarray(icon).resize((size + 3, size + 3))
                image.paste(ink if plain else small, (60, top, 63 + size, top + size + 3), small)
                text = "".join(
                    random.choices("etaoinshrdlu ", k=random.randint(3, 14))
                ).capitalize()
                draw.text((70 + size, top), text, ink, font)
        elif random.random() < 0.3:
            for left in range(20, 480, 60):
                draw.rectangle((left, random.randint(100, 350), left + 40, 380), line)
        return Panel(np.asarray(image), [])

    def _icon(self, name: str, size: int, ground: Pixels, ink: tuple[int, ...]) -> None:
        """Draw one at the middle of `ground`."""
        icon, plain = random.choice(self._named[name])
        small = cv2.resize(icon, (size, size), interpolation=cv2.INTER_AREA)
        top, left = (max(0, (side - size) // 2) for side in ground.shape[:2])
        part = ground[top : top + size, left : left + size]
        small = small[: part.shape[0], : part.shape[1]]
        alpha = small[..., 3:] / 255
        part[:] = part * (1 - alpha) + alpha * (np.array(ink) if plain else small[..., :3])

    def _titled(self, panel: Panel, scale: float = 1) -> Panel:
        """With a title bar, and its buttons."""
        (ground, ink), height = _ground_and_ink(), round(random.randint(20, 52) * scale)
        if random.random() < 0.3:
            ground = tuple(map(int, panel.pixels[2, 2]))
            ink = _colour(30 if ground[1] > 128 else 230)
        width = panel.pixels.shape[1]
        bar = np.full((height, width, 3), ground, np.uint8)
        title = "".join(random.choices("etaoinshrdlu  ", k=random.randint(4, 14))).title()
        start = (random.choice((round(40 * scale), width // 3)), round(height / 2 + 5 * scale))
        cv2.putText(bar, title, start, cv2.FONT_HERSHEY_SIMPLEX, 0.45 * scale, ink, 1, cv2.LINE_AA)
        marks = [[role, a, b + height, c, d + height, on] for role, a, b, c, d, on in panel.marks]
        size = max(2, round(height * random.uniform(0.42, 0.62)))
        names = random.choice(
            (["close"], ["close", "", "minus"], ["more", *random.sample(self.names, 2)], [])
        )
        for index, name in enumerate(names[: width // height - 1]):
            left = width - (index + 1) * height
            self._icon(name, size, bar[:, left : left + height], ink)
            inset = (height - size) // 2
            marks.append(["icon", left + inset, inset, left + inset + size, inset + size, -1])
        if random.random() < 0.3 and width > 4 * height:
            self._icon(random.choice(("back", "menu")), size, bar[:, :height], ink)
            marks.append(["icon", *[(height - size) // 2] * 2, *[(height + size) // 2] * 2, -1])
        return Panel(np.concatenate([bar, panel.pixels]), marks)

    def _any_panel(self) -> Panel:
        if (draw := random.random()) < 0.03:
            return Panel(_scaled(random.choice(self.photos), random.uniform(0.5, 2)), [])
        panel = random.choice(self.pages if draw < 0.13 else self.panels)
        return self._titled(panel) if random.random() < 0.15 else panel

    def controls(self) -> tuple[Pixels, Pixels]:
        """The maps are of kind, weight, row, state and the distance to each of four edges."""
        scale = random.choice((1, random.uniform(0.7, 1.1), random.uniform(0.8, 1.3)))
        side = round(SIDE / scale)
        canvas, placed = np.zeros((side, side, 3), np.uint8), []
        top = None
        while top is None or top < side:
            panel = self._any_panel()
            height, width = panel.pixels.shape[:2]
            gap = random.choice((0, 0, 0, random.randint(0, 40), random.randint(0, 120)))
            left = random.randint(min(0, side - width) - 30, max(0, side - width) + 30)
            start = -random.randint(0, max(0, height - side // 2))
            if panel.marks and random.random() < 0.85:  # or most pictures would be of bare ground
                weights = [_STRESS.get(mark[0], 1) for mark in panel.marks]
                _, a, b, c, d, _ = random.choices(panel.marks, weights)[0]
                spot = random.uniform(0.15, 0.85), random.uniform(0.15, 0.85)
                left = round(side * spot[0] - random.choice((a, c, (a + c) / 2)))
                left = min(side // 3, max(left, 2 * side // 3 - width))
                start = min(0, round(side * spot[1] - (b + d) / 2))
            top = start if top is None else top
            ground = panel.pixels[-1, 0] if random.random() < 0.75 else np.array(_colour())
            cv2.rectangle(canvas, (0, top), (side, side), ground.tolist(), -1)
            _paste(canvas, panel.pixels, left, top)
            placed += [
                (role, np.add(box, (left, top) * 2) * SIDE / side / STRIDE, on)
                for role, *box, on in panel.marks
            ]
            top += height + gap
        way = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        return _spoilt(cv2.resize(canvas, (SIDE, SIDE), interpolation=way)), _targets(placed)

    def popups(self) -> tuple[Pixels, Pixels]:
        """A small desktop. Its map is 1 over a dialog and 2 over a menu."""
        scale = random.choice((random.uniform(0.5, 1.0), random.uniform(0.5, 1.5)))  # of the thirds
        side = round(SIDE / scale)
        behind = self._thirds["window"] if random.random() < 0.7 else self._thirds[""]
        canvas: Pixels = np.zeros((side, side, 3), np.uint8)
        top, sparse = -random.randint(0, 40), random.choice((0, 0, 0.5, 0.9))
        ground = random.choice(behind)[-1, 0].astype(int)
        canvas[:] = ground
        while top < side:
            left, height = -random.randint(0, 70), 14
            while left < side:
                tile = random.choice(
                    random.choice((behind,) * 8 + (self.photos, self._thirds["dialog"]))
                )
                if random.random() > sparse:
                    # Parts of one program share a ground, and only their content sets them apart.
                    shift = [*map(float, ground - tile[-1, 0]), 0.0]
                    alike = abs(shift[1]) < 70 and random.random() < 0.8
                    _paste(canvas, cv2.add(tile, np.array(shift)) if alike else tile, left, top)
                left, height = left + tile.shape[1], max(height, len(tile))
            top += height
        if random.random() < 0.12:
            canvas = cv2.resize(random.choice(self.photos), (side, side))
        labels = np.zeros((side, side), np.uint8)
        front = random.choices(("dialog", "menu", ""), (6, 2, 2))[0]
        for purpose in ["window"] * random.choice((0, 0, 1, 2)) + [front] * bool(front):
            dimmed = purpose == "dialog" and random.random() < 0.35
            if dimmed:
                canvas = cv2.convertScaleAbs(canvas, alpha=random.uniform(0.25, 0.8))
            self._float(canvas, labels, purpose, dimmed=dimmed)
        pixels = cv2.resize(
            canvas, (SIDE, SIDE), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        )
        return _spoilt(pixels), cv2.resize(
            labels, (SIDE // STRIDE,) * 2, interpolation=cv2.INTER_NEAREST_EXACT
        )

    def _float(self, canvas: Pixels, labels: Pixels, purpose: str, *, dimmed: bool) -> None:
        pixels = random.choice(
            self._thirds["window" if dimmed and random.random() < 0.25 else purpose]
        )
        if purpose == "dialog" and random.random() < 0.3:  # a roomier one
            up, down, before, after = (random.randint(0, 12) for _ in range(4))
            pixels = cv2.copyMakeBorder(pixels, up, down, before, after, cv2.BORDER_REPLICATE)
        if purpose == "dialog" and random.random() < 0.25:  # its buttons on a band of their own
            band = random.randint(14, 23)
            pixels = np.concatenate(
                [pixels[:-band], cv2.convertScaleAbs(pixels[-band:], alpha=0.92)]
            )
        if purpose != "menu" and random.random() < (0.35 if dimmed else 0.8):
            pixels = self._titled(Panel(pixels, []), 0.27).pixels
        height, width = pixels.shape[:2]
        left, top = (
            random.randint(min(0, len(canvas) - size), max(0, len(canvas) - size))
            for size in (width, height)
        )
        shadow = random.random() < 0.5
        for spread in range(1, random.randint(2, 6) * shadow):
            near = np.s_[
                max(0, top - spread + 1) : top + height + spread + 1,
                max(0, left - spread) : left + width + spread,
            ]
            canvas[near] = cv2.convertScaleAbs(canvas[near], alpha=0.95)
        if not (shadow or dimmed) or random.random() < 0.4:
            edge = pixels.copy()
            cv2.rectangle(edge, (0, 0), (width - 1, height - 1), _colour(random.uniform(0, 170)))
            pixels = cv2.addWeighted(edge, 0.6, pixels, 0.4, 0)
        _paste(canvas, pixels, left, top)
        _paste(
            labels, np.full((height, width), ("window", "dialog", "menu").index(purpose)), left, top
        )

    def icon(self) -> tuple[Pixels, Pixels]:
        name = random.choice(self.names) if random.random() < 0.62 else ""
        (ground, ink), size = (
            _ground_and_ink(),
            random.choice((random.randint(12, 20), random.randint(16, 36))),
        )
        pixels = np.full((2 * size, 2 * size, 3), ground, np.uint8)
        if (draw := random.random()) < 0.4:  # the button's own face
            reach, face = (
                round(size * random.uniform(0.55, 0.95)),
                _colour(0.8 * ground[1] + 0.2 * ink[1]),
            )
            if draw < 0.13:
                cv2.circle(pixels, (size, size), reach, face, -1, cv2.LINE_AA)
            else:
                cv2.rectangle(
                    pixels, (size - reach,) * 2, (size + reach,) * 2, face, random.choice((1, -1))
                )
        self._icon(name, size, pixels, ink)
        half = size * random.uniform(0.5, 0.88)
        x, y = (size - 0.5 + size * random.gauss(0, 0.05) for _ in range(2))
        cut = cv2.getRectSubPix(
            pixels, (round(2 * half), round(2 * half * random.uniform(0.93, 1.07))), (x, y)
        )
        way = cv2.INTER_AREA if len(cut) > 32 else cv2.INTER_CUBIC
        return _spoilt(cv2.resize(cut, (32, 32), interpolation=way)), np.array(
            self.names.index(name)
        )


def _targets(placed: list[tuple[str, Pixels, int]]) -> Pixels:
    """Each control marks its core alone, so that neighbours which touch stay apart."""
    cells = SIDE // STRIDE
    maps = np.zeros((8, cells, cells), np.float16)
    maps[1], maps[3] = 1, -1
    middles = np.arange(cells) + 0.5
    for role, (left, top, right, bottom), on in placed:
        if right < 0 or bottom < 0 or left > cells or top > cells:
            continue
        inset = 0 if role == "row" else min(0.25 * min(right - left, bottom - top), 2)
        spans = []
        for start, stop in ((top, bottom), (left, right)):
            reach = max(0.75, (stop - start) / 2 - inset)
            spans.append(
                slice(*(max(0, round((start + stop) / 2 + way * reach)) for way in (-1, 1)))
            )
        rows, columns = spans
        core = maps[:, rows, columns]
        if role == "row":
            core[2] = 1
        elif core.size:
            sliver = min(right, bottom, cells - left, cells - top) < 2.5
            small = min(12.0, max(1.0, 30 / ((right - left) * (bottom - top) / 4 + 1) ** 0.6))
            core[0], core[1], core[3] = (
                KINDS.index(role) + 1,
                0 if sliver else small,
                -1 if sliver else on,
            )
            core[4], core[6] = middles[columns] - left, right - middles[columns]
            core[5], core[7] = middles[rows, None] - top, bottom - middles[rows, None]
    return maps
