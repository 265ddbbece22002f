"""Euro notes, named where their look and the figures printed on them agree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.models.classifier import Scores
from seesay_engine.models.ocr import scripts
from seesay_engine.pictures.picture import WHOLE, Place
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.finding import find_lines
from seesay_engine.reading.detection.scale import scale_to
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene, shared

_MONEY, _FIT = 0.9, 0.085
_EURO = 0.9
_LOOK_ALONE = 0.8  # enough for a hedged value
_AGREES, _AGREES_CLOSELY = 0.6, 0.85
_PIXELS = 400_000
_MOST_STRIPS, _LONGEST = 24, 7
_LEGIBLE = 0.8
_FIGURES = re.compile(r"(?i)(?:E[UY][RP][OΩ])?(500|200|100|50|20|10|5)(?:E[A-ZΩ]{0,7})?")


@dataclass(frozen=True)
class Banknote:
    euros: int
    hedged: bool
    place: Place = WHOLE


@dataclass(frozen=True)
class Banknotes(Fact):
    """Each value once: notes that overlap cannot be counted."""

    notes: tuple[Banknote, ...]
    euro: bool = True

    def subject(self) -> str:
        return "banknote"

    def details(self) -> list[Detail]:
        return [Detail("banknote", str(note.euros), note.hedged, note.place) for note in self.notes]


def claim(scene: Scene) -> float:
    look = glance(scene)
    chance = look.chance("euro", "money")
    return chance if chance >= _MONEY and look.ranked("euro", "money")[0].fit >= _FIT else 0.0


def recognise(scene: Scene) -> Iterator[Banknotes]:
    look = glance(scene)
    printed, says_euro = _print_on(scene)
    euro = says_euro or look.chance("euro") > _EURO
    chances = _values(look)
    likeliest = max(chances, key=lambda value: chances[value])
    notes = []
    for value, strip in printed.items():
        # Half of 500 reads as 50, so such a pair must also look like two notes.
        clipped = any(
            str(other).startswith(str(value)) for other in {*printed, likeliest} - {value}
        )
        sure = euro and chances[value] > _AGREES and not clipped
        if not sure:
            near = glance(Scene(scene.models, scene.picture.crop(_around(strip).box(_size(scene)))))
            agrees = _values(near)[value] > (_AGREES_CLOSELY if clipped else _AGREES)
            if not (agrees and (euro or near.chance("euro") > _EURO)):
                continue
        notes.append(Banknote(value, clipped, scene.picture.place(strip.box(_size(scene)))))
    if euro and chances[likeliest] > _LOOK_ALONE and all(n.euros != likeliest for n in notes):
        notes.append(Banknote(likeliest, hedged=True))
    notes.sort(key=lambda note: -note.euros)
    yield Banknotes(tuple(notes), euro=euro or bool(notes))


def _size(scene: Scene) -> tuple[int, int]:
    return scene.picture.image.size


def _values(look: Scores) -> dict[int, float]:
    return {int(sight.name): sight.chance for sight in look.ranked("euro")}


def _around(strip: Strip) -> Strip:
    """Enough of the note to show its colour."""
    side = max(strip.length, strip.height) + 3 * min(strip.length, strip.height)
    return Strip(strip.x, strip.y, side, side)


@shared
def _print_on(scene: Scene) -> tuple[dict[int, Strip], bool]:
    """The largest figures of each value, whichever way up, and whether "euro" is printed."""
    image = scene.picture.image
    strips = find_lines(scene.models, image, min(2, scale_to(image, _PIXELS)))
    short = [each for each in strips if 1 / _LONGEST < each.length / each.height < _LONGEST]
    printed: dict[int, Strip] = {}
    says_euro = False
    for strip in sorted(short, key=lambda each: -min(each.length, each.height))[:_MOST_STRIPS]:
        for turned in (strip.turned(quarters) for quarters in (0, 2, 1, 3)):
            if turned.height > 1.8 * turned.length:
                continue
            reading = scripts.recognise(scene.models, turned.cut(image))
            text = "".join(letter.text for word in reading.words for letter in word)
            if reading.confidence > _LEGIBLE:
                says_euro |= "EURO" in text
                if figures := _FIGURES.fullmatch(text):
                    printed.setdefault(int(figures[1]), strip)
                    break
    return printed, says_euro
