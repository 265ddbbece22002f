"""How far a screen's progress bars have come."""

from collections.abc import Iterator

from seesay_engine.facts.screen import Control
from seesay_engine.recognisers.screen.controls import named
from seesay_engine.scene.genre import SCREENS, genre_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.screen.marks import marks_of

_MOST_LINES = 25  # on a busier screen, dividers pass for bars, and a true one is not the point
_MOST_BARS = 2  # more are a chart, or a list of levels


def claim(scene: Scene) -> float:
    genre = genre_of(scene)
    screen = kind_of(scene)[0] == "screenshot" and genre and genre.group in (*SCREENS, "")
    return float(bool(screen) and len(scene.strips) <= _MOST_LINES)


def recognise(scene: Scene) -> Iterator[Control]:
    bars = [mark for mark in marks_of(scene) if mark.role == "progress bar"]
    if 0 < len(bars) <= _MOST_BARS:
        yield from (bar for bar in named(scene, bars) if bar.value)
