"""The symbols of a care label: how to wash, bleach, dry, iron and clean."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.models.laundry import MARKS, SYMBOLS, CareSymbol, care_symbols
from seesay_engine.pictures.picture import Place
from seesay_engine.pictures.strips import Strip
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

CLEAR_SYMBOL = "laundry symbol, clear"

# Chosen on 90 real labels.
_LEAST_LABEL, _CLEARLY_A_LABEL = 0.1, 0.8
_LEAST_SYMBOL, _LEAST_NAMED, _LEAST_CLEAR, _LEAST_MARK = 0.6, 0.5, 0.9, 0.6
_MOST_APART = 4  # times a symbol's size
# Like an empty circle, square or triangle, these may be a letter or a logo.
_LIKE_PRINT = ("clean A", "clean W", "tumble cold", "wring no")


@dataclass(frozen=True)
class Care:
    symbol: str  # one of SYMBOLS
    mark: str  # one of MARKS
    clear: bool
    hedged: bool
    place: Place


@dataclass(frozen=True)
class CareLabel(Fact):
    care: tuple[Care, ...]  # in the order of the standard
    unread: bool  # whether it has further symbols

    def subject(self) -> str:
        return "care label"

    def details(self) -> list[Detail]:
        return [
            Detail("care", f"{each.symbol}, {each.mark}".strip(", "), each.hedged, each.place)
            for each in self.care
        ]


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("laundry")
    return chance if chance > _LEAST_LABEL else 0.0


def recognise(scene: Scene) -> Iterator[CareLabel]:
    seen = care_symbols(scene.models, scene.picture.image)
    seen = [each for each in seen if 1 - each.chances[0] > _LEAST_SYMBOL]
    anchors = [each for each in seen if each.chances.max() > _LEAST_CLEAR and not _is_bare(each)]
    seen = [each for each in seen if any(_are_in_row(each, anchor) for anchor in anchors)]
    shapes: dict[str, list[Care]] = {}
    for each in sorted(seen, key=lambda each: -each.chances.max()):
        # A bare shape allows anything, and may only have lost its cross.
        if each.chances[1:].max() > (_LEAST_CLEAR if _is_bare(each) else _LEAST_NAMED):
            care = _care(scene, each)
            shapes.setdefault(care.symbol.split()[0], []).append(care)
    # A crossed W goes beside another circle. Alone, it is more likely a crossed P.
    if "wet" in shapes and "clean" not in shapes:
        crossed = shapes.pop("wet")
        shapes["clean"] = [replace(c, symbol="clean no", clear=False, hedged=True) for c in crossed]
    # A label for two fabrics has two of a shape, and nothing shows which is which.
    agreed = [
        first
        for first, *rest in shapes.values()
        if all(each.symbol == first.symbol or not each.clear for each in rest)
    ]
    if sum(each.clear for each in agreed) > 1 or claim(scene) > _CLEARLY_A_LABEL:
        unread = len(seen) > sum(len(shapes[each.symbol.split()[0]]) for each in agreed)
        yield CareLabel(tuple(sorted(agreed, key=lambda each: SYMBOLS.index(each.symbol))), unread)


def _is_bare(symbol: CareSymbol) -> bool:
    name = SYMBOLS[symbol.chances.argmax()]
    return name.endswith(" any") or name in _LIKE_PRINT


def _are_in_row(one: CareSymbol, other: CareSymbol) -> bool:
    (_, x, y, size), it = one.spot, other.spot
    return math.hypot(x - it.x, y - it.y) < _MOST_APART * size and 0.75 < size / it.size < 1.33


def _care(scene: Scene, symbol: CareSymbol) -> Care:
    _, x, y, size = symbol.spot
    clear = bool(symbol.chances.max() > _LEAST_CLEAR)
    return Care(
        SYMBOLS[symbol.chances.argmax()],
        MARKS[symbol.marks.argmax()] if symbol.marks.max() > _LEAST_MARK else "",
        clear,
        not (clear and is_plain(CLEAR_SYMBOL)),
        scene.picture.place(Strip(x, y, size, size).box(scene.picture.image.size)),
    )
