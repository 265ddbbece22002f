"""The words of a logo or a button, read as print whatever the picture looks like."""

from collections.abc import Iterator

from seesay_engine.facts.picture import Writing
from seesay_engine.recognisers.text.main_words import main_words
from seesay_engine.scene.scene import Scene


def claim(scene: Scene) -> float:
    return 1.0


def recognise(scene: Scene) -> Iterator[Writing]:
    seen = main_words(scene.page)
    text = "\n".join(paragraph.text for paragraph in seen.paragraphs)
    yield Writing(seen, text, text)
