"""Photographs the drawn devices: whole scenes for the finder, and single rows for the reader."""

import cv2
import numpy as np
from numpy.typing import NDArray

from seesay_engine.models.displays.rows import OUTSIDE, SIGNS, STRIDE, DigitRow, Pixels
from seesay_training.displays.devices import Device, Materials
from seesay_training.displays.digits import HEIGHT

SIDE = 96
LONGEST = 14


def _spoilt(materials: Materials, pixels: Pixels, blur: float) -> Pixels:
    """Focus, shake, exposure, noise and compression."""
    chance = materials.chance
    soft = cv2.GaussianBlur(pixels, (0, 0), 0.2 + blur * chance.random() ** 2)
    if chance.random() < 0.15:
        soft = cv2.blur(soft, (chance.randint(1, int(3 * blur)), chance.randint(1, int(3 * blur))))
    gains = np.array([chance.uniform(0.88, 1.12) for _ in range(3)]) * chance.uniform(0.55, 1.2)
    curve = (np.arange(256)[:, None] / 255) ** chance.uniform(0.75, 1.35) * gains * 255
    noise = np.zeros(soft.shape, np.int16)
    cv2.randn(noise, np.zeros(3), np.full(3, 0.3 + 6 * chance.random() ** 3))
    lit = cv2.add(cv2.LUT(soft, curve.clip(0, 255).astype(np.uint8)[None]), noise, dtype=cv2.CV_8U)
    file = cv2.imencode(".jpg", lit, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(45, 98)])[1]
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR), np.uint8)


def _view(materials: Materials, device: Device, scale: float, angle: float) -> NDArray[np.float64]:
    """A perspective that takes the middle of the device to the origin."""
    chance, (high, wide) = materials.chance, device.pixels.shape[:2]
    centred = np.array([[1, 0, -wide / 2], [0, 1, -high / 2], [0, 0, 1]])
    tilt = np.eye(3)
    if not device.clean:
        tilt[0, :2] = chance.uniform(0.72, 1.15), chance.gauss(0, 0.08)
        tilt[2, :2] = chance.uniform(-0.3, 0.3) / wide, chance.uniform(-0.2, 0.2) / high
    turn = np.vstack([cv2.getRotationMatrix2D((0, 0), angle, scale), [0, 0, 1]])
    return np.asarray(turn @ tilt @ centred)


def _seen(
    device: Device, index: int, view: NDArray[np.float64], span: tuple[float, float]
) -> DigitRow:
    drawn, left, top, scale = device.rows[index]
    middle, level = sum(span) / 2, drawn.top + HEIGHT / 2
    points = [(span[0], level), (span[1], level), (middle, drawn.top), (middle, drawn.top + HEIGHT)]
    placed = np.array([points]) * scale + [left, top]
    start, end, above, below = cv2.perspectiveTransform(placed, view)[0]
    (x, y), (run, rise) = (start + end) / 2, end - start
    return DigitRow(x, y, np.hypot(run, rise), np.hypot(*(below - above)), np.arctan2(rise, run))


def _whole(device: Device, index: int, view: NDArray[np.float64]) -> DigitRow:
    spans = device.rows[index][0].spans
    return _seen(device, index, view, (spans[0][0], spans[-1][1]))


def scene(materials: Materials) -> tuple[Pixels, NDArray[np.float16]]:
    """A picture and its maps: a row's core, its log height, its doubled angle's cos and sin."""
    chance = materials.chance
    pixels = materials.photo(SIDE, SIDE)
    if chance.random() < 0.35:  # a page or a plain wall, with print
        words = np.zeros((SIDE, SIDE), np.uint8)
        for _ in range(chance.choice((0, 3, 12))):
            place = (chance.randrange(SIDE - 20), chance.randrange(SIDE - 10))
            materials.stamp(words, materials.some_print(), *place, chance.uniform(0.06, 0.3))
        pixels[:] = ground = chance.choice((20, 200, 235, 255))
        pixels[:] = (ground + words * ((ground < 99) - ground / 255))[..., None].clip(0, 255)
    maps = np.zeros((4, SIDE // STRIDE, SIDE // STRIDE), np.float32)
    if chance.random() < 0.2:
        return pixels, maps.astype(np.float16)
    stacked, count = chance.random() < 0.3, chance.choice((1, 1, 1, 2, 3))
    device = materials.stack() if stacked else materials.device(count, impostors=0.2)
    scale = float(np.exp(chance.uniform(np.log(9), np.log(56)))) / HEIGHT
    angle = chance.uniform(-180, 180) if chance.random() < 0.12 else chance.gauss(0, 7)
    view = _view(materials, device, scale, 0 if device.clean else angle)
    view[0] *= chance.choice((1, 1, chance.uniform(1, 1.4)))  # as when it is seen from below
    first = _whole(device, chance.randrange(len(device.rows)) if stacked else 0, view)
    x, y = (chance.uniform(0.25, 0.75) * SIDE - each for each in (first.x, first.y))
    view = np.array([[1, 0, x], [0, 1, y], [0, 0, 1]]) @ view
    soft = cv2.GaussianBlur(device.pixels, (0, 0), 0.4 / scale) if scale < 0.8 else device.pixels
    border = cv2.BORDER_REPLICATE if chance.random() < 0.3 else cv2.BORDER_TRANSPARENT
    cv2.warpPerspective(soft, view, (SIDE, SIDE), pixels, borderMode=border)
    for index, (drawn, *_) in enumerate(device.rows):
        if drawn.text:
            row = _whole(device, index, view)
            core = row._replace(height=max(row.height / 2, STRIDE), length=max(row.length, 8))
            corners = ((core.corners() / STRIDE - 0.5) * 8).astype(np.int32)
            values = (1, np.log(row.height / 32), np.cos(2 * row.angle), np.sin(2 * row.angle))
            for plane, value in zip(maps, values, strict=True):
                cv2.fillConvexPoly(plane, corners, float(value), shift=3)
    return pixels if device.clean else _spoilt(materials, pixels, 0.8), maps.astype(np.float16)


def row(materials: Materials) -> tuple[Pixels, NDArray[np.int64]]:
    """A row as the finder might have placed it, and its signs, counted from 1 and padded with 0."""
    chance = materials.chance
    device = materials.device(1 + (chance.random() < 0.15), impostors=0.17)
    drawn, scale = device.rows[0][0], chance.choice((0.22, 0.3, 0.4, 0.45, 0.45, 0.45))
    high, wide = (int(side * scale * 1.2) for side in device.pixels.shape[:2])
    view = np.array([[1, 0, wide / 2], [0, 1, high / 2], [0, 0, 1]]) @ _view(
        materials, device, scale, 0
    )
    soft = cv2.blur(device.pixels, (round(0.9 / scale),) * 2)
    warped = cv2.warpPerspective(soft, view, (wide, high), borderMode=cv2.BORDER_REPLICATE)
    pixels = np.asarray(warped, np.uint8)
    if not device.clean:
        pixels = _spoilt(materials, pixels, 0.35 + 1.6 * scale)
    true, text = _whole(device, 0, view), drawn.text
    if text and chance.random() < 0.14:  # the frame ends here
        side = chance.choice((-1, 1))
        edge = int(
            max(0, true.x + side * (true.length / 2 + chance.uniform(-0.7, 0.6) * true.height))
        )
        pixels[:, slice(edge, None) if side > 0 else slice(edge)] = OUTSIDE
        parts = [_seen(device, 0, view, (start, end + 0.1)) for start, end in drawn.spans]
        shown = [side * (edge - part.x) / part.length + 0.5 for part in parts]
        text = "".join(
            sign if share > 0.88 else "?" * bool(share > 0.15 and sign not in ".: ")
            for sign, share in zip(text, shown, strict=True)
        ).strip()
    elif chance.random() < 0.05:
        pixels[: max(0, int(true.y - true.height * chance.uniform(0.44, 0.7)))] = OUTSIDE
    elif not text and chance.random() < 0.25:
        pixels = materials.photo(wide, high)
    turned = bool(set(text) & set("347.")) and chance.random() < 0.05
    guess = DigitRow(
        true.x + chance.gauss(0, 0.17) * true.height,
        true.y + chance.gauss(0, 0.055) * true.height,
        max(2, true.length + chance.gauss(0.1, 0.35) * true.height),
        true.height * np.exp(chance.gauss(0.02, 0.1)),
        true.angle
        + chance.gauss(0, 0.06) / max(1, true.length / true.height / 1.5)
        + np.pi * turned,
    )
    signs = [SIGNS.index(sign) + 1 for sign in ("?" if turned else text)]
    return guess.cut(pixels), np.array(signs + [0] * (LONGEST - len(signs)))
