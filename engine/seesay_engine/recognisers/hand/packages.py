"""The front of a pack or a medicine: its largest words, its strength and its date."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import Glance, Paragraph
from seesay_engine.facts.strengths import strengths_in
from seesay_engine.pictures.picture import WHOLE, Place
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.hand.expiry import Expiry, expiry_in
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared

_PACK, _FIT = 0.9, 0.085
_MEDICINE = 0.45
_LEGIBLE, _CERTAIN = 0.9, 0.97
_TITLE_LINES, _TITLE_SHARE = 4, 0.4


@dataclass(frozen=True)
class Printed:
    text: str
    hedged: bool
    place: Place = WHOLE


@dataclass(frozen=True)
class Label(Fact):
    """A medicine's name is only ever among the words that were read."""

    medicine: bool
    strength: Printed | None
    expiry: Expiry | None
    expiry_print: Printed | None

    def subject(self) -> str:
        return "medicine" if self.medicine else "package"

    def details(self) -> Iterator[Detail]:
        if self.strength:
            yield Detail("dose", self.strength.text, self.strength.hedged, self.strength.place)
        if self.expiry and (seen := self.expiry_print):
            yield Detail("expiry", self.expiry.value, seen.hedged, seen.place)


def is_pack(scene: Scene) -> bool:
    look, groups = glance(scene), ("package", "medicine")
    return look.chance(*groups) > _PACK and max(each.fit for each in look.ranked(*groups)) > _FIT


def is_medicine(scene: Scene) -> bool:
    return glance(scene).chance("medicine") > _MEDICINE


@shared
def front_lines(scene: Scene) -> list[Line]:
    """Those nearest the middle, in reading order. The others are on the shelf behind."""
    return [line for line in scene.page.lines if _nearness(scene, line) > 0.3]


def _nearness(scene: Scene, line: Line) -> float:
    width, height = scene.picture.image.size
    off = math.hypot(line.strip.x / width - 0.5, (line.strip.y / height - 0.5) / 2)
    return math.exp(-((off / 0.3) ** 2))


def paragraph_of(scene: Scene, line: Line) -> Paragraph:
    place = scene.picture.place(line.box)
    return Paragraph(
        line.text, line.box, line.words, line.confidence, line.strip.height, place=place
    )


def claim(scene: Scene) -> float:
    photo = kind_of(scene)[0] == "photo"
    return glance(scene).chance("package", "medicine") if photo and is_pack(scene) else 0.0


def recognise(scene: Scene) -> Iterator[Fact]:
    lines = scene.page.lines
    worded = [
        line
        for line in front_lines(scene)
        if line.confidence > _LEGIBLE and sum(map(str.isalpha, line.text)) > 2
    ]
    weight = {line.index: line.strip.height * _nearness(scene, line) ** 0.5 for line in worded}
    largest = sorted(weight.values(), reverse=True)[:_TITLE_LINES]
    title = {
        line.text.casefold(): paragraph_of(scene, line)
        for line in worded
        if weight[line.index] >= max(largest[-1], _TITLE_SHARE * largest[0])
    }
    if title:
        text = "\n".join(paragraph.text for paragraph in title.values())
        yield Writing(Glance(tuple(title.values()), more=len(lines) > len(title)), text, text)
    label = label_of([paragraph_of(scene, line) for line in lines], medicine=is_medicine(scene))
    if title or label.strength or label.expiry:
        yield label


def label_of(lines: Sequence[Paragraph], *, medicine: bool) -> Label:
    def printed(text: str, line: Paragraph) -> Printed:
        doubt = line.confidence < _CERTAIN or any(word.unsure for word in line.words)
        return Printed(text, doubt, line.place)

    expiry = expiry_in([line.text for line in lines])
    found = [(text, line) for line in lines for text in strengths_in(line.text)]
    # Two strengths are two ingredients or a dose, and either alone would mislead.
    single = medicine and len({text.replace(" ", "").casefold() for text, _ in found}) == 1
    return Label(
        medicine,
        printed(*found[0]) if single else None,
        expiry,
        printed(expiry.printed, lines[expiry.line]) if expiry else None,
    )
