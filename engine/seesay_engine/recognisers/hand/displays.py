"""A picture that is of a meter, a scale, an oven or a clock: what its display shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.pictures.picture import Place
from seesay_engine.scene.displays import Readout, closer_panel
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

# The glance's chances, chosen on fuel pumps, meters and one blood pressure monitor.
_LEAST_DISPLAY, _LIKELY_DISPLAY, _LEAST_PRESSURE = 0.02, 0.6, 0.7
_PRESSURE_ROWS = 3  # systolic, diastolic and pulse
_LEAST_VALUE, _MOST_VALUE = 30, 300  # the range of such monitors
_LEAST_MAIN = 0.45  # of the tallest row. The time and the memory's number are smaller.


@dataclass(frozen=True)
class Display(Fact):
    rows: tuple[tuple[Readout, Place], ...]  # the main ones from the top down, and then the rest
    blood_pressure: bool = False
    partial: bool = False  # such a thing has more rows than were found

    def subject(self) -> str:
        return "display"

    def details(self) -> list[Detail]:
        return [
            Detail("display", row.value, not row.sure, place, row.name or None)
            for row, place in self.rows
            if row.text
        ]


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("display")
    return chance if chance >= _LEAST_DISPLAY else 0.0


def recognise(scene: Scene) -> Iterator[Display]:
    look, picture = glance(scene), scene.picture
    likely = look.chance("display") > _LIKELY_DISPLAY
    pressure = likely and look.chances("display")["blood pressure"] > _LEAST_PRESSURE
    wanted, found = _PRESSURE_ROWS if pressure else 1, scene.panel.readouts
    if look.chance("display", "dial") > _LIKELY_DISPLAY and _legible(found) < wanted:
        closer = closer_panel(scene.models, picture, printed=likely).readouts
        found = max(found, closer, key=lambda each: (_legible(each), len(each)))
    if not (any(each.text for each in found) or (found and likely)):
        return
    main = _main(found)
    partial = len(main) < wanted
    main = _as_pressure(main) if pressure else main
    rest = [each for each in found if each.text and each not in _main(found)]
    rows = (
        (
            replace(each, clear=each.clear and not partial),
            picture.place(each.strip.box(picture.image.size)),
        )
        for each in main + rest
    )
    yield Display(tuple(rows), pressure, partial)


def _as_pressure(rows: list[Readout]) -> list[Readout]:
    """Without what no heart gives, where a digit was lost or a speck passed for a point."""
    if len(rows) > 1 and all(re.fullmatch(r"\d+\.\d", row.text) for row in rows[:2]):
        return rows  # in kilopascals
    texts = [row.text.replace(".", "").replace(" ", "") for row in rows]
    texts = [t if not t.isdecimal() or _LEAST_VALUE <= int(t) < _MOST_VALUE else "" for t in texts]
    numbers = [int(text) for text in texts[:2] if text.isdecimal()]
    if len(rows) == _PRESSURE_ROWS and len(numbers) == 2 and numbers[0] <= numbers[1]:
        texts[:2] = "", ""
    return [
        replace(row, text=text, clear=row.clear and text == row.text)
        for row, text in zip(rows, texts, strict=True)
    ]


def _main(rows: tuple[Readout, ...]) -> list[Readout]:
    tallest = max((each.row.height for each in rows), default=0)
    return [each for each in rows if each.row.height > _LEAST_MAIN * tallest]


def _legible(rows: tuple[Readout, ...]) -> int:
    return sum(bool(each.text) for each in _main(rows))
