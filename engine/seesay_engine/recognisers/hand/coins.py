"""Counts coins by their rims. What they are worth is left to the words that can be read on them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

COUNT = "count of coins"
# Chosen on 65 pictures of one to thirty coins.
_LEAST_COINS, _SIDE, _LEAST_ROUNDNESS = 0.8, 640, 0.87
_LEAST_RADIUS = 0.45  # of the largest coin's


@dataclass(frozen=True)
class Coins(Fact):
    count: int  # 0 if they lie in a heap
    hedged: bool

    def subject(self) -> str:
        return "coins"


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("coins")
    return chance if chance > _LEAST_COINS else 0.0


def recognise(scene: Scene) -> Iterator[Coins]:
    import cv2

    grey = scene.picture.preview.convert("L")
    width, height = (max(1, round(side * _SIDE / max(grey.size))) for side in grey.size)
    soft = cv2.GaussianBlur(
        np.asarray(grey.resize((width, height), Image.Resampling.BICUBIC)), (0, 0), 1.5
    )
    found = cv2.HoughCircles(
        soft, cv2.HOUGH_GRADIENT_ALT, 1.5, 10, param1=140, param2=_LEAST_ROUNDNESS, minRadius=10
    )
    rims: list[list[float]] = []
    for *middle, radius in sorted([] if found is None else found[0].tolist(), key=lambda c: -c[2]):
        apart = all(math.dist(middle, rim[:2]) > 0.9 * rim[2] for rim in rims)
        if apart and (not rims or radius > _LEAST_RADIUS * rims[0][2]):
            rims.append([*middle, radius])
    yield Coins(len(rims), hedged=not is_plain(COUNT))
