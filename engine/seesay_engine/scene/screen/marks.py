"""Where a screen's controls are and how they are set, before any word is read."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.facts.screen import TICKS, Role
from seesay_engine.pictures.boxes import area, common, grown, level, share
from seesay_engine.pictures.picture import Box
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.screen.bars import full_length, is_painted_bar
from seesay_engine.scene.screen.networks import STRIDE, Maps, maps_of, softmax

# The network's outputs: no control, these, the selected row, the state, and four distances.
_ROLES: tuple[Role, ...] = (
    *("button", "button", "text field", "drop-down list", "check box", "radio button"),
    *("switch", "tab", "menu item", "link", "slider", "progress bar"),
)
_ICON = 1
_LONG = ("text field", "progress bar")
_USUAL_LINE, _TALL_LINE = 21, 24  # pixels, as the network saw them in training
_MOST_PIXELS = 4_000_000
_SURE, _SURE_WITH_STATE, _SURE_STATE = 0.72, 0.65, 0.9
_LOPSIDED, _MANY_COLOURS = 0.07, 16
_TALLEST_TICK = 1.9  # lines
_SMALLEST = 3  # pixels


@dataclass(frozen=True)
class Mark:
    role: Role
    box: Box
    on: bool | None = None
    icon: bool = False


@shared
def line_height(scene: Scene) -> float:
    return median([min(strip.length, strip.height) for strip in scene.strips] or [_USUAL_LINE])


@shared
def marks_of(scene: Scene) -> list[Mark]:
    image, line = scene.picture.image, line_height(scene)
    whole = Box(0, 0, *image.size)
    if not (part := _busy_part(scene)):
        return []
    part = common(grown(part, 24), whole)
    scale = _USUAL_LINE / round(line) if line > _TALL_LINE else 1
    scale = min(scale, (_MOST_PIXELS / area(part)) ** 0.5)
    maps = maps_of(scene.models, "controls", image.crop(part), scale)
    marks = []
    for role, edges, on, icon in (*_controls(maps), *_rows(maps)):
        box = common(Box(*map(round, edges * STRIDE / scale + part[:2] * 2)), whole)
        if min(box.width, box.height) >= _SMALLEST:
            marks.append(Mark(role, box, on, icon))
    marks = [m for m in marks if m.role != "check box" or not _is_picture(image, m.box)]
    # A dialog's own picture is as round as a radio button, but much taller than its words.
    marks = [m for m in marks if m.role not in TICKS or m.box.height < _TALLEST_TICK * line]
    marks = _at_full_length(scene, marks)
    popup = scene.known.screen and scene.known.screen.popup
    if not (popup and popup.kind == "menu"):
        # Outside a menu, items that are not side by side in a bar are the rows of a list.
        items = [mark.box for mark in marks if mark.role == "menu item"]
        marks = [m for m in marks if m.box not in items or sum(level(m.box, b) for b in items) > 2]
    # A title with a bar of its own looks like one tab.
    tabs = [mark for mark in marks if mark.role == "tab"]
    if len(tabs) == 1 and sum(level(m.box, tabs[0].box) for m in marks if not m.icon) == 1:
        marks.remove(tabs[0])
    # The arrow of a drop-down list, or the picture on a button, is no control of its own.
    holders = [mark.box for mark in marks if mark.role in ("button", "drop-down list", *TICKS)]
    return [
        mark
        for mark in marks
        if not any(area(box) > area(mark.box) and share(mark.box, box) > 0.7 for box in holders)
    ]


def _is_picture(image: Image.Image, box: Box) -> bool:
    """A folder before a name is about as square as a check box, but lopsided and many-coloured."""
    import cv2

    piece = image.crop(common(grown(box, 3), Box(0, 0, *image.size)))
    grey = np.asarray(piece.convert("L"), np.int16)
    apart = np.abs(grey - np.median(np.concatenate([grey[0], grey[-1], grey[:, 0]])))
    ink = (apart >= min(12, apart.max() / 4)).view(np.uint8)
    outlines = cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    outline = max(outlines, key=cv2.contourArea)
    left, top, width, height = cv2.boundingRect(outline)
    shape = np.zeros((height, width), np.uint8)
    cv2.drawContours(shape, [outline], 0, (1,), cv2.FILLED, offset=(-left, -top))
    colours = len(np.unique(np.asarray(piece).reshape(-1, 3) // 16, axis=0))
    return bool((shape != shape[:, ::-1]).mean() > _LOPSIDED and colours > _MANY_COLOURS)


def _at_full_length(scene: Scene, marks: list[Mark]) -> list[Mark]:
    image = scene.picture.image
    grey = np.asarray(image.convert("L"))
    whole = [mark for mark in marks if mark.role not in _LONG]
    for mark in sorted((m for m in marks if m.role in _LONG), key=lambda m: -m.box.width):
        box = full_length(grey, mark.box) or mark.box
        # Controls that touch share their edges.
        others = (m for m in marks if m.role not in ("row", *_LONG))
        if any(not m.icon and share(m.box, box) > 0.5 > share(m.box, mark.box) for m in others):
            box = mark.box
        if not any(m.role in _LONG and share(mark.box, m.box) > 0.7 for m in whole):
            bar = mark.role == "text field" and is_painted_bar(np.asarray(image.crop(box)))
            whole.append(Mark("progress bar" if bar else mark.role, box))
    return whole


def _busy_part(scene: Scene) -> Box | None:
    """Where a dialog has been cut out of a screen, all around it is one colour."""
    import cv2

    grey = np.asarray(scene.picture.image.convert("L"))
    left, top, width, height = cv2.boundingRect((grey != grey[0, 0]).view(np.uint8))
    return Box(left, top, left + width, top + height) if width else None


Found = tuple[Role, Maps, bool | None, bool]  # its edges are in cells


def _cores(mask: NDArray[np.bool_]) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """The rows and columns of each patch of cells."""
    import cv2

    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8), connectivity=4)
    for label in range(1, count):
        left, top, width, height, _cells = stats[label]
        rows, columns = np.nonzero(labels[top : top + height, left : left + width] == label)
        yield rows + top, columns + left


def _controls(maps: Maps) -> Iterator[Found]:
    chances = softmax(maps[: len(_ROLES) + 1])
    anything = 1 - chances[0]
    for rows, columns in _cores(anything > 0.5):
        weights = anything[rows, columns]
        kind = int(chances[1:, rows, columns].sum(1).argmax())
        needed = _SURE_WITH_STATE if _ROLES[kind] in TICKS else _SURE
        if len(rows) < 2 or np.quantile(weights, 0.6) < needed:
            continue
        state, *distances = maps[-5:, rows, columns]
        # Each edge is where the cells nearest to it say that it is.
        edges = []
        for places, distance, way in zip(
            (columns, rows) * 2, distances, (-1, -1, 1, 1), strict=True
        ):
            near = way * places >= (way * places).max() - 2
            edges.append(np.average((places + 0.5 + way * distance)[near], weights=weights[near]))
        on = 1 / (1 + np.exp(-np.average(state, weights=weights)))
        # Themes mark the selected tab in too many ways for the lack of a mark to mean anything.
        sureness = max(on, 1 - on) if _ROLES[kind] in TICKS else on * (_ROLES[kind] == "tab")
        known = sureness > _SURE_STATE
        yield _ROLES[kind], np.array(edges), bool(on > 0.5) if known else None, kind == _ICON


def _rows(maps: Maps) -> Iterator[Found]:
    logits = maps[len(_ROLES) + 1]
    for rows, columns in _cores(logits > 0):
        edges = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
        width, height = edges[2:] - edges[:2]
        if width > 3 * height > 6 and np.median(logits[rows, columns]) > 2:
            yield "row", edges, True, False
