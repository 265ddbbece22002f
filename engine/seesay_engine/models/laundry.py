"""The two networks that find the symbols of a care label (ISO 3758), and tell them apart."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.models.loaded import Models
from seesay_engine.models.sessions import Session, open_session
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED

Floats = NDArray[np.float32]

# What each allows, and how far. The first is anything else, or a tub or an iron on its side.
SYMBOLS = (
    "none",
    *(f"wash {each}" for each in ("any", 20, 30, 40, 50, 60, 70, 90, 95, "hand", "no")),
    *(f"bleach {each}" for each in ("any", "oxygen", "no")),
    *(f"tumble {each}" for each in ("any", "cold", "low", "medium", "high", "no")),
    *(f"dry {each}" for each in ("any", "line", "drip", "flat")),
    *(f"iron {each}" for each in ("any", "low", "medium", "high", "no")),
    *(f"clean {each}" for each in ("any", "A", "P", "F", "W", "no")),
    *("wet no", "wring no"),
)
MARKS = ("", "mild", "very mild", "shade", "no steam")
# These differ from what they would be on their side, and so show which way is up.
UPRIGHT = ("wash", "iron", "clean A", "clean P", "clean F", "clean W", "wet")
STRIDE = 4  # pixels to a cell of the detector's maps
SIZES = (14, 30)  # pixels across a symbol, as the detector was taught
SIDE, SYMBOL_SIDE = 48, 31  # pixels across the classifier's cut-out, and the symbol in it

_MOST_PIXELS, _SCALE_STEP, _SCALES = 700_000, 1.6, 5
_MIN_CENTRE = 0.2  # generous, since the classifier turns away the rest
_MOST = 20


class Spot(NamedTuple):
    score: float
    x: float
    y: float
    size: float


class CareSymbol(NamedTuple):
    spot: Spot
    chances: Floats  # of each of SYMBOLS
    marks: Floats  # of each of MARKS


def _networks(_store: Store) -> tuple[Session, Session]:
    folder = SHIPPED / "laundry"
    detector, classifier = folder / "detector.onnx", folder / "classifier.onnx"
    return open_session(detector, arena=False), open_session(classifier, arena=False)


def care_symbols(models: Models, image: Image.Image) -> list[CareSymbol]:
    """Every spot that may hold one, read with the label turned upright."""
    detector, classifier = models.get(_networks)
    grey = image.convert("L")
    spots = _spots(detector, grey)
    if not spots:
        return []
    patches = [_patch(grey, spot) for spot in spots]

    def chances(degrees: float, zoom: float = 1) -> Floats:
        cuts = np.stack([_turned(patch, degrees, zoom) for patch in patches])
        return np.asarray(np.exp(classifier.run(None, {"pixels": cuts})[0]))

    telling = [at for at, name in enumerate(SYMBOLS) if name.startswith(UPRIGHT)]
    angles = np.arange(0, 360, 30)
    fits = np.array([chances(float(angle))[:, telling].sum(1) for angle in angles])
    fit = fits**2 @ [spot.score for spot in spots]
    near = (np.argmax(2 * fit + np.roll(fit, 1) + np.roll(fit, -1)) + np.arange(-1, 2)) % len(fit)
    up = angles[near[1]] + 30 * (fit[near[2]] - fit[near[0]]) / (fit[near].sum() + 1e-6)
    views = ((0, 1), (-10, 0.9), (10, 0.9), (-8, 1.12), (8, 1.12))
    mean = np.mean([chances(up + turn, zoom) for turn, zoom in views], 0)
    return [
        CareSymbol(spot, each[: len(SYMBOLS)], each[len(SYMBOLS) :])
        for spot, each in zip(spots, mean, strict=True)
    ]


def _spots(detector: Session, grey: Image.Image) -> list[Spot]:
    import cv2

    found, largest = [], min(2, (_MOST_PIXELS / (grey.width * grey.height)) ** 0.5)
    for scale in largest / _SCALE_STEP ** np.arange(_SCALES):
        width, height = (max(1, round(side * scale)) for side in grey.size)
        grey_now = np.asarray(grey.resize((width, height), Image.Resampling.BILINEAR))
        pixels = np.pad(grey_now, ((0, -height % 16), (0, -width % 16)), "edge")
        logits, log_size = detector.run(None, {"pixels": pixels[None]})[0][0]
        centre = np.pad(1 / (1 + np.exp(-logits)), 1)
        peaks = (centre == cv2.dilate(centre, np.ones((3, 3)))) & (centre > _MIN_CENTRE)
        for row, column in np.argwhere(peaks):
            near = centre[row - 1 : row + 2, column - 1 : column + 2] ** 2
            y = row - 0.5 + near.sum(1) @ (-1, 0, 1) / near.sum()
            x = column - 0.5 + near.sum(0) @ (-1, 0, 1) / near.sum()
            size = SIZES[0] * np.exp(log_size[row - 1, column - 1])
            found.append(
                Spot(centre[row, column], *np.divide((x * STRIDE, y * STRIDE, size), scale))
            )
    kept: list[Spot] = []
    for spot in sorted(found, reverse=True)[: 10 * _MOST]:
        if all(np.hypot(spot.x - it.x, spot.y - it.y) > 0.55 * it.size for it in kept):
            kept.append(spot)
    return kept[:_MOST]


def _patch(grey: Image.Image, spot: Spot) -> NDArray[np.uint8]:
    """Twice the cut-out's side, which leaves room to turn it."""
    reach = spot.size * SIDE / SYMBOL_SIDE
    box = (spot.x - reach, spot.y - reach, spot.x + reach, spot.y + reach)
    return np.asarray(grey.crop(box).resize((2 * SIDE, 2 * SIDE), Image.Resampling.BICUBIC))


def _turned(patch: NDArray[np.uint8], degrees: float, zoom: float) -> NDArray[np.uint8]:
    import cv2

    turn = cv2.getRotationMatrix2D((SIDE - 0.5, SIDE - 0.5), float(degrees), zoom)
    return np.asarray(cv2.warpAffine(patch, turn - [0, 0, SIDE / 2], (SIDE, SIDE)), np.uint8)
