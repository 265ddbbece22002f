"""The large words in a photograph, for live narration."""

from collections.abc import Iterator

from seesay_engine.facts.reading import Doubt, Paragraph
from seesay_engine.reading.doubts import Doubts
from seesay_engine.recognisers.text.main_words import read_signs
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene


def claim(scene: Scene) -> float:
    return float(kind_of(scene)[0] in ("photo", "blank"))


def recognise(scene: Scene) -> Iterator[Paragraph | Doubt]:
    doubts = Doubts(sparse=True)
    for paragraph in read_signs(scene).paragraphs:
        yield paragraph
        yield from doubts.about(paragraph.words)
