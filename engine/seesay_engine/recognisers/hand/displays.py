"""A picture that is of a meter, a scale, an oven or a clock: what its display shows."""

from collections.abc import Iterator
from dataclasses import dataclass

from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.pictures.picture import Place
from seesay_engine.scene.displays import CLOSER, Readout, panel_in
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

# Chances that the picture is of a display.
_POSSIBLY, _LIKELY = 0.02, 0.6


@dataclass(frozen=True)
class Display(Fact):
    rows: tuple[tuple[Readout, Place], ...]  # from the top down

    def subject(self) -> str:
        return "display"

    def details(self) -> list[Detail]:
        return [Detail("display", r.value, not r.sure, place) for r, place in self.rows if r.text]


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("display")
    return chance if chance >= _POSSIBLY else 0.0


def recognise(scene: Scene) -> Iterator[Display]:
    chance, picture = glance(scene).chance("display"), scene.picture
    readouts = scene.panel.readouts
    if chance > _LIKELY and not readouts:
        readouts = panel_in(scene.models, picture, CLOSER).readouts
    if any(each.text for each in readouts) or (readouts and chance > _LIKELY):
        size = picture.image.size
        yield Display(tuple((each, picture.place(each.strip.box(size))) for each in readouts))
