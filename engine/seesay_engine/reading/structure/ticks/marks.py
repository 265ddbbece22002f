"""Finds tick boxes and radio buttons: outlines of a letter's size, judged by a small network."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from seesay_engine.models.loaded import Models
from seesay_engine.models.sessions import Session
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, load_graph
from seesay_engine.pictures.boxes import overlap
from seesay_engine.pictures.picture import Box

NETWORK = SHIPPED / "ticks" / "marks.onnx"
CLASSES = ("other", "box", "ticked box", "radio", "chosen radio")
SIDE = 24

_SMALLEST = 8  # pixels
_VIEW = 1.6  # times the outline's size, so that a letter is seen with its neighbours
_SURE = 0.9
_POSSIBLE = 0.3
_BATCH = 256


@dataclass(frozen=True)
class Mark:
    box: Box
    ticked: bool
    radio: bool
    sure: bool  # that it is a mark at all


def _network(_store: Store) -> Session:
    return load_graph(NETWORK, threads=1)


def find_marks(models: Models, grey: NDArray[np.uint8], line_height: float) -> list[Mark]:
    """Those whose state is clear. A lone letter O can pass for an empty radio button."""
    boxes = outlines(grey, 0.45 * line_height, 2.4 * line_height)
    if not boxes:
        return []
    network = models.get(_network, keep=True)
    batches = (boxes[start : start + _BATCH] for start in range(0, len(boxes), _BATCH))
    views = (np.stack([view(grey, box) for box in batch])[:, None] for batch in batches)
    chances = np.concatenate([network.run(None, {"views": each})[0] for each in views])
    best, kinds = chances[:, 1:].max(axis=1), chances[:, 1:].argmax(axis=1) + 1
    clear = best > np.maximum(_POSSIBLE, _SURE * (1 - chances[:, 0]))
    found = [(boxes[at], int(kinds[at]), bool(best[at] > _SURE)) for at in np.flatnonzero(clear)]
    marks: list[Mark] = []
    # The largest outline of a mark is the whole of it: a ring, and not the dot inside.
    for box, kind, sure in sorted(found, key=lambda one: (one[2], one[0].width), reverse=True):
        if not any(overlap(box, mark.box) for mark in marks):
            marks.append(Mark(box, ticked=kind in (2, 4), radio=kind > 2, sure=sure))
    return marks


def outlines(grey: NDArray[np.uint8], smallest: float, largest: float) -> list[Box]:
    import cv2

    edges = cv2.Canny(grey, 50, 120)
    found = cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    return [
        Box(x, y, x + width, y + height)
        for x, y, width, height in sorted({tuple(cv2.boundingRect(each)) for each in found})
        if max(smallest, _SMALLEST) <= min(width, height)
        and max(width, height) <= min(largest, 1.45 * min(width, height))
    ]


def view(grey: NDArray[np.uint8], box: Box) -> NDArray[np.float32]:
    """What the network sees: ink from 0 to 1, whatever the colours of the ink and the paper."""
    import cv2

    side = round(_VIEW * max(box.width, box.height))
    middle = (box.left + box.right - 1) / 2, (box.top + box.bottom - 1) / 2
    patch = cv2.getRectSubPix(grey, (side, side), middle)
    way = cv2.INTER_AREA if side > SIDE else cv2.INTER_LINEAR
    small = cv2.resize(patch, (SIDE, SIDE), interpolation=way)
    rim = np.sort(np.concatenate([small[0], small[-1], small[:, 0], small[:, -1]]))
    ink = np.abs(small.astype(np.float32) - rim[len(rim) // 2])
    return np.asarray(ink / max(20, ink[3:-3, 3:-3].max()), np.float32).clip(0, 1)
